#include "techniques/character.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "playground.h"

namespace tinyworlds::test {
namespace {

constexpr double kHeldJumpHeight = 3.6 * 3.6 / (2 * 9.5);
constexpr CharacterControls kHeldPress{.jumpPressed = true, .jumpHeld = true};

// Every case runs at four tick rates, as it is written and with the whole world turned at random.
class Character : public testing::TestWithParam<std::tuple<int, std::uint32_t>> {
 protected:
  [[nodiscard]] static Playground fresh() {
    return Playground(std::get<0>(GetParam()), std::get<1>(GetParam()));
  }
  Playground p = fresh();
};

INSTANTIATE_TEST_SUITE_P(TicksAndTurns, Character,
                         testing::Combine(testing::Values(30, 60, 120, 240), testing::Values(0U, 1U, 2U)));

// The normal of a slope that rises toward +x.
glm::dvec3 slopeNormal(double degrees) {
  return {-std::sin(glm::radians(degrees)), std::cos(glm::radians(degrees)), 0};
}

// Jumps, and returns the greatest height before the landing.
double jumpAndMeasure(Playground& p, bool hold, const std::function<double()>& height) {
  p.tick({.jumpPressed = true, .jumpHeld = hold});
  double apex = 0;
  for (int i = 0; i < 2000 && !p.state.grounded(); ++i) {
    apex = std::max(apex, height());
    p.tick({.jumpHeld = hold});
  }
  return apex;
}

// An egg of 8 by 5 by 5 m with lumps on it.
std::vector<Triangle> lumpyAsteroid() {
  return gridOfTriangles(96, [](double u, double v) {
    const double round = 2 * std::numbers::pi * u;
    const double along = std::numbers::pi * v;
    const glm::dvec3 d(std::cos(along), std::sin(along) * std::cos(round), std::sin(along) * std::sin(round));
    return d * glm::dvec3(4, 2.5, 2.5) * (1 + 0.07 * valueNoise(d * 1.8, 5));
  });
}

TEST_P(Character, WalksRoundBallCubeRingAndAsteroidAtTheSetSpeed) {
  const std::array shapes{sphereShape({0, -0.5, 0}, 3), boxShape({}, glm::dvec3(2.5), 0.8),
                          torusShape({0, -2, 0}, kZ, 3.4, 1.1), torusShape({0, 1.4, 3.4}, kY, 3.4, 1.1),
                          capsuleShape(kX * -1.6, kX * 1.6, 2.4)};
  for (const Shape& shape : shapes) {
    SCOPED_TRACE(&shape - shapes.data());
    p = fresh();
    p.addField({.shape = shape});
    const bool asteroid = &shape == &shapes.back();
    asteroid ? p.add(lumpyAsteroid()) : p.add(shape);
    p.place({0, 2.7, 0}, kY, &shape == &shapes[3] ? kZ : kX);
    for (int i = 0; i * p.dt < 0.5; ++i) p.tick({.move = p.forward()});
    double lowest = 1;
    for (int i = 0; i * p.dt < 13; ++i) {
      const glm::dvec3 up = p.up();
      p.tick({.move = p.forward()});
      ASSERT_TRUE(p.state.grounded()) << p.time;
      ASSERT_NEAR(glm::length(p.events.worldVelocity), 2.1, 0.05 * 2.1) << p.time;
      ASSERT_LT(glm::degrees(angleBetween(up, p.up())) / p.dt, 720);
      ASSERT_LT(glm::degrees(angleBetween(p.state.up, p.state.gravityUp)), 10);
      lowest = std::min(lowest, p.up().y);
    }
    EXPECT_LT(lowest, -0.9) << "it has been underneath";
  }
}

TEST_P(Character, StaysOnACubeWithSharpEdges) {
  const Shape cube = boxShape({}, glm::dvec3(2));
  p.add(cube);
  p.addField({.shape = cube});
  p.place({0, 2, 0});
  double lowest = 1;
  for (int i = 0; i * p.dt < 9; ++i) {
    p.tick({.move = p.forward()});
    ASSERT_TRUE(p.state.grounded()) << p.time;
    lowest = std::min(lowest, p.up().y);
  }
  EXPECT_LT(lowest, -0.99);
}

TEST_P(Character, TurnsOverSmoothlyBetweenTwoPlanets) {
  for (const Shape& planet : {sphereShape({0, 0, 0}, 5), sphereShape({0, 11, 0}, 3)}) {
    p.add(planet);
    p.addField({.shape = planet});
  }
  p.settings.jumpSpeed = 8;
  p.place({0, 5, 0});
  p.tick(kHeldPress);
  glm::dvec3 up = p.up();
  p.run(2, {.jumpHeld = true}, [&] {
    ASSERT_LT(glm::degrees(angleBetween(std::exchange(up, p.up()), p.up())) / p.dt, 720);
    ASSERT_LT(p.depth(), kTouchDistance);
  });
  EXPECT_TRUE(p.state.grounded());
  EXPECT_LT(glm::distance(p.feet(), {0, 8, 0}), 1e-3);
  EXPECT_LT(glm::distance(p.forward(), kX), 1e-3);
}

TEST_P(Character, AJumpsHeightFollowsTheButton) {
  p.addFloor();
  const auto height = [&] { return p.feet().y; };
  EXPECT_NEAR(jumpAndMeasure(p, true, height), kHeldJumpHeight, 0.003 * kHeldJumpHeight);
  EXPECT_NEAR(p.events.landingSpeed.value_or(0), 3.6, 9.5 * p.dt);
  EXPECT_NEAR(jumpAndMeasure(p, false, height), kHeldJumpHeight / 2.5, 0.004);
}

TEST_P(Character, KeepsItsMomentumInTheAirAndCanSteerThere) {
  p.addFloor();
  p.settings.airDrag = 0;
  p.run(1, {.move = kX});
  EXPECT_NEAR(p.feet().x, 2.1 - 2.1 * 2.1 / (2 * 30), 2.1 * p.dt) << "it took time to get up to speed";
  const double from = p.feet().x;
  jumpAndMeasure(p, true, [] { return 0; });
  EXPECT_NEAR(p.feet().x - from, 2.1 * 2 * 3.6 / 9.5, 2.1 * p.dt);

  p.tick({.move = kX, .jumpPressed = true, .jumpHeld = true});
  const double before = p.local(p.state.velocity).x;
  p.run(0.2, {.move = -kX, .jumpHeld = true});
  EXPECT_NEAR(p.local(p.state.velocity).x, before - 9 * 0.2, 1e-6);
}

TEST_P(Character, DoubleJumpsOnceAndThenGlides) {
  p.addFloor();
  p.place({0, 5, 0});
  p.run(0.2);
  EXPECT_TRUE(p.tick(kHeldPress).jumped);
  EXPECT_FALSE(p.tick(kHeldPress).jumped);
  p.run(1, {.jumpHeld = true});
  EXPECT_TRUE(p.state.gliding);
  EXPECT_NEAR(p.local(p.events.worldVelocity).y, -0.5, 1e-9);
  p.run(0.2);
  EXPECT_NEAR(p.local(p.state.velocity).y, -0.5 - 9.5 * 0.2, 1e-9);
}

TEST_P(Character, ForgivesALatePressAndAnEarlyOne) {
  for (const double late : {0.06, 0.2}) {
    p = fresh();
    p.settings.doubleJump = false;
    p.addBox({-1, -1, -1}, {1, 0, 1});
    for (int i = 0; i < 500 && p.state.grounded(); ++i) p.tick({.move = kX});
    p.run(late);
    EXPECT_EQ(p.tick(kHeldPress).jumped, late < 0.1);
  }
  for (const double early : {0.06, 0.25}) {
    p = fresh();
    p.settings.doubleJump = false;
    p.addFloor();
    p.place({0, 2, 0});
    p.run(std::sqrt(2 * 2 / 9.5) - early);
    int jumps = p.tick(kHeldPress).jumped ? 1 : 0;
    p.run(1.5, {}, [&] { jumps += p.events.jumped ? 1 : 0; });
    EXPECT_EQ(jumps, early < 0.12 ? 1 : 0);
  }
}

TEST_P(Character, AKnockBackThrowsItAndTakesTheControlsForATime) {
  p.addFloor();
  p.settings.airDrag = 0;
  p.knock({-4, 5, 0}, 0.5);
  p.run(0.4, {.move = kX, .jumpPressed = true});
  EXPECT_LT(glm::distance(p.feet(), {-4 * 0.4, 5 * 0.4 - 9.5 * 0.4 * 0.4 / 2, 0}), 1e-9);
  p.run(2, {.move = kX});
  EXPECT_NEAR(p.local(p.state.velocity).x, 2.1, 1e-9);
}

TEST_P(Character, ACeilingEndsAJump) {
  p.addFloor();
  p.addBox({-2, 1.3, -2}, {2, 1.31, 2});
  const double apex = jumpAndMeasure(p, true, [&] { return p.feet().y; });
  EXPECT_NEAR(apex, 0.3, 1e-6);
  EXPECT_LT(p.time, 0.45) << "it does not hang there";
}

TEST_P(Character, ACliffStopsItAndALedgeDropsIt) {
  p.addFloor();
  p.addBox({1, 0, -5}, {5, 5, 5});
  p.run(2, {.move = kX});
  EXPECT_LT(glm::distance(p.feet(), {0.7, 0, 0}), 1e-6);

  p.place({2, 5, 0});
  double biggestDrop = 0;
  p.run(0.8, {.move = -kX}, [&] { biggestDrop = std::max(biggestDrop, -p.local(p.events.worldVelocity).y); });
  EXPECT_FALSE(p.state.grounded());
  EXPECT_LT(biggestDrop, 4);
  p.run(1.5);
  EXPECT_NEAR(p.feet().y, 0, 1e-4);
}

TEST_P(Character, ClimbsAGentleSlopeAndStandsStillOnIt) {
  p.addFloor();
  p.add(planeShape({1, 0, 0}, slopeNormal(45)));
  p.run(2, {.move = kX}, [&] { ASSERT_TRUE(p.state.grounded()); });
  EXPECT_NEAR(glm::length(p.events.worldVelocity), 2.1, 1e-6);
  EXPECT_GT(p.feet().y, 2);
  p.run(0.5);
  const glm::dvec3 stood = p.feet();
  p.run(5);
  EXPECT_LT(glm::distance(p.feet(), stood), 1e-9);
}

TEST_P(Character, NeitherWalksNorHopsUpASteepSlope) {
  p.addFloor();
  p.add(planeShape({1, 0, 0}, slopeNormal(55)));
  p.run(2, {.move = kX}, [&] { ASSERT_NEAR(p.feet().y, 0, kTouchDistance); });
  p.settings.glide = false;
  for (int hop = 0; hop < 12; ++hop) {
    p.tick({.move = kX, .jumpPressed = true, .jumpHeld = true});
    p.run(0.4, {.move = kX, .jumpHeld = true}, [&] { ASSERT_LT(p.feet().y, 2 * kHeldJumpHeight + 0.1); });
  }
  p.run(2, {.move = kX});
  EXPECT_TRUE(p.state.grounded());
  EXPECT_NEAR(p.feet().y, 0, kTouchDistance);
}

TEST_P(Character, StaysGroundedDownhill) {
  p.settings.walkSpeed = 6;
  p.addBox({-3, -1, -2}, {0, 0, 2});
  p.add(gridOfTriangles(1, [](double u, double v) { return glm::dvec3(8 * u, -6 * u, 4 * v - 2); }));
  p.add(planeShape({0, -6, 0}, kY));
  p.place({-2, 0, 0});
  p.run(3, {.move = kX}, [&] { ASSERT_TRUE(p.state.grounded()) << p.time; });
  EXPECT_NEAR(p.feet().y, -6, 1e-4);
}

TEST_P(Character, TakesStairsAtNearlyFullSpeedAlsoAlongAWall) {
  for (const glm::dvec3& way : {kX, glm::normalize(glm::dvec3(1, 0, 0.4))}) {
    p = fresh();
    p.addFloor();
    for (int i = 0; i < 20; ++i) p.addBox({1 + 0.35 * i, 0, -3}, {12, 0.2 * (i + 1), 3});
    p.addBox({-3, 0, 0.3}, {12, 8, 1});
    p.run(4.5, {.move = way}, [&] { ASSERT_TRUE(p.state.grounded()) << p.time; });
    EXPECT_NEAR(p.feet().y, 4, 1e-4);
    EXPECT_GT(p.feet().x, 0.88 * 4.5 * 2.1 * way.x);
    p.run(5.5, {.move = -kX}, [&] { ASSERT_TRUE(p.state.grounded()) << p.time; });
    EXPECT_NEAR(p.feet().y, 0, 1e-4);
  }
}

TEST_P(Character, StepsUpToTheSetHeightAndNoHigherAtAnySpeed) {
  for (const double limit : {0.2, 0.45}) {
    for (const double speed : {0.2, 2.1, 6.0}) {
      for (const double extra : {-0.01, 0.02}) {
        p = fresh();
        p.settings.stepHeight = limit;
        p.settings.walkSpeed = speed;
        p.addFloor();
        p.addBox({0.5, 0, -2}, {9, limit + extra, 2});
        p.run(1.5 / speed, {.move = kX});
        EXPECT_NEAR(p.feet().y, extra < 0 ? limit + extra : 0, 1e-4) << limit << " " << speed;
      }
    }
  }
}

TEST_P(Character, RestsInAnAcuteCorner) {
  for (const double degrees : {5.0, 15.0, 40.0}) {
    p = fresh();
    p.addFloor();
    const double half = glm::radians(degrees);
    for (const double side : {-1, 1})
      p.add(planeShape({5, 0, 0}, {-std::sin(half), 0, side * std::cos(half)}));
    const CharacterControls push{.move = {1, 0, 0.05}};
    p.run(4, push);
    p.run(1, push, [&] {
      ASSERT_TRUE(p.state.grounded() && !p.events.crushed);
      ASSERT_LT(glm::distance(p.feet(), {5 - 0.3 / std::sin(half), 0, 0}), 1e-5) << degrees;
    });
  }
}

TEST_P(Character, SlidesAlongASteepCreaseAndCanLeaveALevelOne) {
  for (const double dip : {60.0, 0.0}) {
    p = fresh();
    const glm::dquat tilt = glm::angleAxis(glm::radians(-dip), kZ);
    for (const double side : {-1, 1})
      p.add(planeShape({0, -1.5, 0}, tilt * glm::dvec3(0, 0.5, side * 0.866)));
    p.place({0, 0, 0.05});
    p.run(1.5);
    double lastX = p.feet().x;
    p.run(1, {.move = dip > 0 ? glm::dvec3(0) : glm::dvec3(1, 0, 0.2)}, [&] {
      ASSERT_NEAR(p.feet().z, 0, kTouchDistance);
      ASSERT_GT(p.feet().x, std::exchange(lastX, p.feet().x) - 1e-9);
      ASSERT_EQ(p.state.grounded(), dip == 0);
    });
    EXPECT_GT(glm::length(p.events.worldVelocity), 2);
  }
}

TEST_P(Character, IsFreedFromInsideAWall) {
  for (const double thickness : {0.01, 0.6, 4.0}) {
    p = fresh();
    p.addFloor();
    p.addBox({-thickness * 0.4, 0, -5}, {thickness * 0.6, 6, 5});
    p.run(1.5, {}, [&] { ASSERT_FALSE(p.events.crushed) << thickness; });
    EXPECT_LT(p.depth(), 1e-6);
    EXPECT_TRUE(p.state.grounded());
    EXPECT_LT(glm::length(p.feet()), thickness + 0.4);
  }
}

TEST_P(Character, NeverCatchesOnTheSeamsOfSmallTriangles) {
  p.add(gridOfTriangles(60, [](double u, double v) { return glm::dvec3(6 * u - 1, 0, 6 * v - 3); }));
  p.add(gridOfTriangles(60, [](double u, double v) { return glm::dvec3(6 * u - 1, 3 * v, 0.3); }));
  for (const glm::dvec3& way : {glm::dvec3(0.8, 0, -0.6), glm::dvec3(0.8, 0, 0.6)}) {
    p.place({0, 0, 0});
    p.run(0.6, {.move = way});
    p.run(1.4, {.move = way}, [&] {
      ASSERT_TRUE(p.state.grounded());
      ASSERT_NEAR(p.feet().y, 0, 1e-6);
      ASSERT_NEAR(p.local(p.events.worldVelocity).x, 0.8 * 2.1, 0.01) << p.time;
    });
  }
}

TEST_P(Character, DoesNotTunnelThroughAThinWallAtFiftyMetresASecond) {
  Random random(3);
  for (int shot = 0; shot < 40; ++shot) {
    p = fresh();
    if (shot % 2 == 0) p.addBox({3, -99, -99}, {3.01, 99, 99});
    if (shot % 2 == 1)
      p.add(gridOfTriangles(1, [](double u, double v) { return glm::dvec3(3, 198 * u - 99, 198 * v - 99); }));
    p.place({random.between(0.0, 2.0), 0, 0});
    p.knock(glm::normalize(kX + random.direction() * 0.5) * 50.0);
    p.run(0.3, {}, [&] { ASSERT_LT(p.feet().x, 2.7 + 1e-6); });
    EXPECT_GT(p.feet().x, 2.69);
  }
}

TEST_P(Character, StandsOnALiftAndJumpsAsHighAtAnySpeed) {
  for (const double speed : {-9.0, -2.0, 0.0, 2.0, 4.0, 8.0}) {
    p = fresh();
    const int lift = p.addPlatform({2, 0.1, 2}, [=](double t) { return RigidPose{{0, speed * t - 0.1, 0}}; });
    p.state.carry = {.floor = lift, .carrier = lift};
    const auto height = [&] { return p.feetOn(lift).y - 0.1; };
    p.run(1, {}, [&] {
      ASSERT_TRUE(p.state.grounded());
      ASSERT_NEAR(height(), 0, 1e-9);
    });
    EXPECT_NEAR(jumpAndMeasure(p, true, height), kHeldJumpHeight, 0.003 * kHeldJumpHeight) << speed;
    EXPECT_NEAR(p.local(p.events.worldVelocity).y, speed, 3.7);
  }
}

TEST_P(Character, LeavesAFerryByEachOfTheFiveRules) {
  const double flight = 2 * 3.6 / 9.5;
  const std::array<std::pair<LeaveRule, double>, 5> behind{{{LeaveRule::carry, 0},
                                                            {LeaveRule::timed, flight - 0.3},
                                                            {LeaveRule::fade, flight * flight / (2 * 1.2)},
                                                            {LeaveRule::velocity, 0},
                                                            {LeaveRule::none, flight}}};
  for (const auto& [rule, seconds] : behind) {
    p = fresh();
    p.settings.carry.leave = rule;
    const int ferry = p.addPlatform({9, 0.1, 2}, [](double t) { return RigidPose{{3 * t, -0.1, 0}}; });
    p.run(0.2);
    const double from = p.feetOn(ferry).x;
    jumpAndMeasure(p, true, [] { return 0; });
    EXPECT_NEAR(from - p.feetOn(ferry).x, 3 * seconds, 3 * 1.5 * p.dt) << static_cast<int>(rule);
  }
}

TEST_P(Character, IsNotFlungByAPlatformThatWraps) {
  for (const LeaveRule rule : {LeaveRule::carry, LeaveRule::velocity}) {
    for (const double jumpAt : {9.0, 0.8, 1 - p.dt, 1.0}) {
      p = fresh();
      p.settings.carry.leave = rule;
      p.addPlatform({1, 0.1, 1}, [](double t) { return RigidPose{{3 * std::fmod(t + 1e-9, 1.0), -0.1, 0}}; });
      while (p.time < 1.3) {
        p.tick({.jumpPressed = std::abs(p.time - jumpAt) < p.dt / 2, .jumpHeld = true});
        const double speed = p.local(p.events.worldVelocity).x;
        ASSERT_TRUE(speed > -1e-6 && speed < 3 + 1e-6) << speed;
      }
    }
  }
}

TEST_P(Character, RidesASeeSawUprightUntilItIsTooSteep) {
  const auto tilt = [](double t) { return 0.1 * t; };
  const int deck = p.addPlatform({6, 0.1, 2}, [&](double t) {
    return RigidPose{{0, -0.1, 0}, glm::angleAxis(tilt(t), kZ)};
  });
  const glm::dvec3 heading = glm::normalize(kX + kZ);
  p.place({2, 0, 0}, kY, heading);
  const auto centreOnDeck = [&] { return p.world.poseOf(deck).toLocal(capsuleOf(p.state, p.settings).a).x; };
  p.run(3);
  const double spot = centreOnDeck();
  EXPECT_GT(jumpAndMeasure(p, true, [&] { return p.feetOn(deck).y; }), 0.6);
  // The deck turns under the jump, which moves the spot by the tilt's rate times the integral of the height.
  EXPECT_NEAR(centreOnDeck(), spot - 0.1 * kHeldJumpHeight * (2.0 / 3) * (2 * 3.6 / 9.5), 1.5 * p.dt);
  const double landed = centreOnDeck();
  while (tilt(p.time) < p.settings.slopeLimit - 0.01) {
    p.tick();
    ASSERT_TRUE(p.state.grounded());
    ASSERT_NEAR(centreOnDeck(), landed, 1e-6);
    ASSERT_LT(glm::distance(p.up(), kY) + glm::distance(p.forward(), heading), 1e-9);
  }
  p.run(0.8);
  EXPECT_FALSE(p.state.grounded());
  EXPECT_LT(centreOnDeck(), landed - 1);
}

TEST_P(Character, IsPushedByAPlatformAndReportsBeingCrushed) {
  // A piston from the side, a press from above, and a lift into the ceiling.
  for (int way = 0; way < 3; ++way) {
    p = fresh();
    if (way != 2) p.addFloor();
    p.addBox({1, -1, -3}, {1.01, 3, 3});
    p.addBox({-3, 2, -3}, {3, 2.01, 3});
    p.addPlatform({0.5, 0.5, 2}, [=](double t) {
      return RigidPose{
          std::array{glm::dvec3(t - 1.2, 0.5, 0), glm::dvec3(0, 2.6 - t, 0), glm::dvec3(0, t - 0.6, 0)}[way]};
    });
    p.run(1.05, {}, [&] { ASSERT_FALSE(p.events.crushed) << way; });
    p.run(0.1);
    p.run(0.2, {}, [&] {
      ASSERT_TRUE(p.events.crushed) << way;
      ASSERT_LT(glm::distance(p.feet(), std::array{kX * 0.7, glm::dvec3(0), kY}[way]), 0.04) << way;
    });
  }
}

// Seeded running, jumping and being thrown about a walled yard full of things.
std::vector<glm::dvec3> romp(Playground& p, double seconds, std::uint32_t seed) {
  Random random(seed);
  p.addFloor();
  for (const glm::dvec3& side : {kX, -kX, kZ, -kZ}) p.add(planeShape(side * 6.0, -side));
  for (int i = 0; i < 5; ++i) p.addBox({2 + 0.35 * i, 0, 3}, {6, 0.2 * (i + 1), 6});
  for (int i = 0; i < 12; ++i) {
    const glm::dvec3 at(random.between(-6.0, 6.0), random.between(-0.3, 1.2), random.between(-6.0, -1.0));
    const glm::dvec3 axis = random.direction();
    const glm::dquat turn = glm::angleAxis(random.between(0.0, 3.0), axis);
    p.add(i % 3 == 0 ? capsuleShape(at, at + axis, 0.4) : boxShape({at, turn}, {0.9, 0.05 * i, 0.6}));
  }
  p.add(gridOfTriangles(8, [](double u, double v) {
    return glm::dvec3(4 * u - 6, 20 * u * (1 - u) * v * (1 - v) * (1 + valueNoise({4 * u, 4 * v, 0}, 1)),
                      4 * v + 2);
  }));
  p.addPlatform({1, 0.2, 1}, [](double t) { return RigidPose{{0, 0, 3.5}, glm::angleAxis(t, kY)}; });
  p.place({0, 0, 1});

  std::vector<glm::dvec3> path;
  glm::dvec3 lastPlace = p.feet();
  double leftAt = 0;
  while (p.time < seconds && !testing::Test::HasFailure()) {
    CharacterControls controls{.move = random.direction() * 1.5};
    controls.jumpHeld = random.uniform() < 0.5;
    controls.jumpPressed = random.uniform() < 0.4;
    if (random.uniform() < 0.03) p.knock(random.direction() * 12.0, 0.2);
    p.tick(controls);
    controls.jumpPressed = false;
    p.run(0.5, controls, [&] {
      ASSERT_TRUE(std::isfinite(glm::length(p.state.position + p.state.velocity + p.state.forward)));
      ASSERT_LT(p.depth(), kTouchDistance) << p.time;
      ASSERT_FALSE(p.events.crushed) << p.time;
    });
    path.push_back(p.feet());
    if (glm::distance(p.feet(), lastPlace) > 1) {
      lastPlace = p.feet();
      leftAt = p.time;
    }
    EXPECT_LT(p.time - leftAt, 45) << "stuck since " << leftAt;
  }
  return path;
}

TEST_P(Character, SurvivesRandomInput) { romp(p, 60, 10 + std::get<1>(GetParam())); }

TEST(CharacterForAnHour, RandomInputNeverLeavesItInsideStuckOrNotFinite) {
  Playground p(60, 4);
  romp(p, 3600, 1);
}

TEST(CharacterForAnHour, DriftsUnderAMillimetreOnAnyPlatform) {
  // It rises, travels, spins and rocks all at once, and is level again on each whole second.
  Playground p(60, 5);
  const int deck = p.addPlatform({3, 0.1, 3}, [](double t) {
    const double rock = 0.1 * std::sin(std::numbers::pi * t);
    return RigidPose{{9 * std::sin(t / 3), 2 * std::sin(t) - 0.1, t},
                     glm::angleAxis(rock, kZ) * glm::angleAxis(1.3 * t, kY)};
  });
  p.place({2, 0, 1});
  p.run(2);
  const glm::dvec3 spot = p.feetOn(deck);
  p.run(3600, {}, [&] { ASSERT_TRUE(p.state.grounded()); });
  EXPECT_LT(glm::distance(p.feetOn(deck), spot), 1e-6);
}

// For ten seconds: each bump magnifies the rounding errors, as in billiards.
TEST(CharacterTurned, TakesTheSamePathTurned) {
  Playground plain(120, 0);
  const std::vector<glm::dvec3> expected = romp(plain, 10, 7);
  for (std::uint32_t seed = 1; seed <= 3; ++seed) {
    Playground turned(120, seed);
    const std::vector<glm::dvec3> path = romp(turned, 10, 7);
    for (std::size_t i = 0; i < path.size(); ++i) ASSERT_LT(glm::distance(path[i], expected[i]), 1e-4) << i;
  }
}

}  // namespace
}  // namespace tinyworlds::test

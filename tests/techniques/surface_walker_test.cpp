#include "techniques/surface_walker.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <functional>
#include <numbers>

#include "techniques/noise.h"

namespace tinyworlds {
namespace {

class Stroll : public Ground {
 public:
  static constexpr double kDt = 1.0 / 120;

  [[nodiscard]] Floor floorAt(const glm::dvec3& up, double /*feetRadius*/) const override {
    return floor(up);
  }
  [[nodiscard]] std::optional<Overlap> overlapAt(const glm::dvec3& up, double /*feetRadius*/) const override {
    const double depth = postRadius - 10 * angleBetween(up, post);
    return depth > 0 ? std::optional(Overlap{-tangentAt(up, post), depth}) : std::nullopt;
  }

  void stand() { walker = standingWalker({}, *this); }
  WalkerEvents step(const WalkerControls& controls = {}) {
    return stepWalker(walker, settings, controls, *this, kDt);
  }
  void wait(double seconds, const WalkerControls& controls = {}) {
    for (int i = 0; i < std::lround(seconds / kDt); ++i) step(controls);
  }

  std::function<Floor(const glm::dvec3&)> floor = [](const glm::dvec3&) { return Floor{10}; };
  glm::dvec3 post{0, -1, 0};
  double postRadius = 0;
  WalkerSettings settings;
  WalkerState walker = standingWalker({}, *this);
};

Floor cliff(const glm::dvec3& up) { return up.z < 0.01 ? Floor{12, 1} : Floor{10, 0}; }

RC_GTEST_PROP(SurfaceWalker, KeepsToItsGreatCircleAtAnEvenSpeed, (std::uint32_t seed)) {
  Random random(seed);
  Stroll stroll;
  stroll.settings.walkSpeed = random.between(0.05, 6.0);
  const glm::dvec3 up = random.direction();
  const SurfacePose start{up, tangentAt(up, random.direction())};
  stroll.walker.pose = start;
  stroll.wait(10, {.go = 1});
  const double angle = stroll.settings.walkSpeed;  // ten seconds on a radius of ten
  RC_ASSERT(glm::distance(stroll.walker.feet(),
                          10.0 * (start.up * std::cos(angle) + start.forward * std::sin(angle))) < 1e-10);
}

RC_GTEST_PROP(SurfaceWalker, JumpFollowsTheParabolaWhateverTheGroundDoes, (std::uint32_t seed)) {
  Random random(seed);
  Stroll stroll;
  stroll.floor = [](const glm::dvec3& up) { return Floor{10 - std::abs(up.z) + 0.02 * std::cos(90 * up.z)}; };
  stroll.stand();
  const double speed = stroll.settings.jumpSpeed = random.between(2.0, 8.0);
  const double gravity = stroll.settings.gravity = random.between(5.0, 25.0);
  stroll.step({.go = 1, .jumpPressed = true});
  double t = Stroll::kDt;
  for (; !stroll.walker.grounded; t += Stroll::kDt) {
    RC_ASSERT(std::abs(stroll.walker.feetRadius() - (10.02 + speed * t - gravity * t * t / 2)) < 1e-10);
    stroll.step({.go = 1});
  }
  RC_ASSERT(t >= 2 * speed / gravity);
}

RC_GTEST_PROP(SurfaceWalker, SteeringReachesNearTargetsWithoutOrbiting, (std::uint32_t seed)) {
  Random random(seed);
  Stroll stroll;
  stroll.settings.walkSpeed = random.between(0.5, 6.0);
  stroll.settings.turnSpeed = random.between(0.5, 6.0);
  const double distance = random.between(0.01, 2.0);
  const glm::dvec3 target = stepTowards(stroll.walker.pose.up, random.direction(), distance / 10);
  double walked = 0;
  for (int tick = 0; tick < 1800; ++tick) {
    walked += stroll.step(steerTowards(stroll.walker, stroll.settings, target, Stroll::kDt)).walked;
  }
  RC_ASSERT(10 * angleBetween(stroll.walker.pose.up, target) < 1e-6);
  RC_ASSERT(walked < 1.25 * distance);
}

TEST(SurfaceWalker, FollowsASlopeDownWithoutLeavingIt) {
  Stroll stroll;
  stroll.floor = [](const glm::dvec3& up) { return Floor{10 - 10 * up.z}; };
  for (int tick = 0; tick < 100; ++tick) {
    stroll.step({.go = 1});
    ASSERT_TRUE(stroll.walker.grounded);
  }
  EXPECT_LT(stroll.walker.feetRadius(), 8.5);
}

TEST(SurfaceWalker, SlidesRoundAPost) {
  Stroll stroll;
  stroll.post = glm::normalize(glm::dvec3(0.05, 10, 1));
  stroll.postRadius = 0.4;
  for (int tick = 0; tick < 240; ++tick) {
    stroll.step({.go = 1});
    ASSERT_GE(10 * angleBetween(stroll.walker.pose.up, stroll.post), 0.4);
  }
  EXPECT_GT(stroll.walker.feet().z, 2.5);
}

TEST(SurfaceWalker, CoyoteTimeAllowsALateJumpAndNoLaterOne) {
  for (const double delay : {0.05, 0.15}) {
    Stroll stroll;
    stroll.floor = cliff;
    stroll.settings.doubleJump = false;
    stroll.stand();
    while (stroll.walker.grounded) stroll.step({.go = 1});
    stroll.wait(delay);
    EXPECT_EQ(stroll.step({.jumpPressed = true}).jumped, delay < stroll.settings.coyoteTime);
  }
}

TEST(SurfaceWalker, APressJustBeforeLandingJumpsFromTheFloor) {
  for (const bool doubleJump : {false, true}) {
    Stroll stroll;
    stroll.settings.doubleJump = doubleJump;
    stroll.step({.jumpPressed = true});
    stroll.wait(0.68);  // of 0.758 in the air
    EXPECT_FALSE(stroll.step({.jumpPressed = true}).jumped);
    stroll.wait(0.1);
    EXPECT_GT(stroll.walker.verticalSpeed, 3);
    EXPECT_EQ(stroll.walker.jumps, 1);
  }
}

TEST(SurfaceWalker, HasOneJumpInTheAirAndThenGlides) {
  Stroll stroll;
  for (const bool jumps : {true, true, false}) {
    EXPECT_EQ(stroll.step({.jumpPressed = true}).jumped, jumps);
    stroll.wait(0.3);
  }
  stroll.wait(0.5, {.jumpHeld = true});
  EXPECT_TRUE(stroll.walker.gliding);
  EXPECT_DOUBLE_EQ(stroll.walker.verticalSpeed, -stroll.settings.glideFallSpeed);
  stroll.settings.glide = false;
  stroll.wait(0.1, {.jumpHeld = true});
  EXPECT_NEAR(stroll.walker.verticalSpeed, -stroll.settings.glideFallSpeed - 0.95, 1e-9);
}

TEST(SurfaceWalker, IgnoresTheGroundForATenthOfASecond) {
  Stroll stroll;
  stroll.settings.jumpSpeed = 1;
  stroll.settings.gravity = 25;  // back down after 0.08 s
  stroll.step({.jumpPressed = true});
  stroll.wait(0.085);
  EXPECT_FALSE(stroll.walker.grounded);
  EXPECT_EQ(stroll.walker.height, 0);
  stroll.wait(0.02);
  EXPECT_TRUE(stroll.walker.grounded);
}

// Rides a floor at this speed for two seconds, with the feet on it at every tick.
void expectToStayOnALift(Stroll& stroll, double speed, const WalkerControls& controls) {
  double deck = 50;
  stroll.floor = [&deck](const glm::dvec3&) { return Floor{deck, 1}; };
  stroll.stand();
  for (int tick = 0; tick < 240; ++tick) {
    deck += speed * Stroll::kDt;
    stroll.step(controls);
    ASSERT_TRUE(stroll.walker.grounded);
    ASSERT_EQ(stroll.walker.feetRadius(), deck);
  }
  EXPECT_NEAR(stroll.walker.feetRadius(), 50 + 2 * speed, 1e-9);
}

TEST(SurfaceWalker, StaysOnAFloorThatMovesUpOrDown) {
  for (const double speed : {-2.0, 2.0}) {
    for (const double go : {0.0, 1.0}) {
      Stroll stroll;
      expectToStayOnALift(stroll, speed, {.go = go});
    }
  }
}

TEST(SurfaceWalker, StaysOnAFloorThatMovesUpOrDownWhileItIsBlocked) {
  for (const double speed : {-2.0, 2.0}) {
    Stroll stroll;
    stroll.post = {0, 1, 0};  // it stands in the post, too deep to slide out
    stroll.postRadius = 1;
    expectToStayOnALift(stroll, speed, {.go = 1});
    EXPECT_EQ(stroll.walker.pose.up, stroll.post);
  }
}

}  // namespace
}  // namespace tinyworlds

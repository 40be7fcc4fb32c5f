#include <gtest/gtest.h>

#include <algorithm>
#include <numbers>

#include "scenes/planet/planet_run.h"
#include "scenes/planet/view/animator.h"

namespace tinyworlds::planet {
namespace {

using test::Row;

double jumpOnTurntable(const std::string& settings, double heading, bool running) {
  PlanetRun run(fmt::format("{}\n0 do platform.place 1.9 180 {}\n0.5 tap jump\n{}", settings, heading,
                            running ? "0.5 press forward" : ""));
  const glm::dvec3 mark = onTurntable(run.at(0.45), "");
  run.at(0.6);
  while (run.row()["grounded"] == 0) run.runner.tick();
  EXPECT_EQ(run.row()["floor"], 0);
  return glm::distance(onTurntable(run.row(), ""), mark);
}

// Stands behind a crate, on the far side from a place, and takes hold of it.
void grabFacing(WorldRun& run, int crate, const glm::dvec3& towards) {
  const glm::dvec3 place = run.world.crates()[crate].pose.up;
  run.world.teleport(stepTowards(place, towards, -0.066), place);
  run.world.tick(holding(Button::grab, true));
  ASSERT_TRUE(run.world.hands().holding());
}

// Leaves the first crate on the still turntable, overhanging the rim on the side of the start.
void pushToRim(WorldRun& run) {
  run.settings.spin = 0;
  grabFacing(run, 0, run.fromAxis(0, Geography::start(), 2.6).up);
  while (run.world.landscape().beyondRim(0, run.world.crates()[0].pose.up) < -0.03)
    run.world.tick(holding(Button::forward));
  run.world.tick(holding(Button::grab, true));
}

TEST(Platforms, AnHourBesideACrateAtTheRimLeavesNoDrift) {
  WorldRun run;
  pushToRim(run);
  run.stand(run.fromAxis(
      0, run.world.crates()[0].pose.up + 0.07 * run.fromAxis(0, run.world.crates()[0].pose.up, 2.6).left(),
      2.58));
  ASSERT_EQ(run.world.carry().floor, 0);
  const SurfacePose walker = run.world.walker().pose;
  const SurfacePose crate = run.world.crates()[0].pose;
  run.settings.spin = 0.6;
  run.settings.wander = true;
  run.wait(3600);
  const glm::dquat turn = glm::angleAxis(0.6 * 3600, run.world.turntables().sites()[0].axis);
  for (const auto& [before, after] :
       {std::pair(walker, run.world.walker().pose), std::pair(crate, run.world.crates()[0].pose)}) {
    EXPECT_LT(angleBetween(turn * before.up, after.up) * kSeaRadius, 1e-6);
    EXPECT_LT(glm::degrees(angleBetween(turn * before.forward, after.forward)), 1e-4);
  }
}

TEST(Platforms, AChangeOfSpinLeavesNoSlipInTheStateOrThePicture) {
  WorldRun run(kDefaultSeed, 30 * 86400.0);
  run.stand(run.fromAxis(0, -run.world.crates()[0].pose.up, 2));
  Animator animator;
  animator.cut(run.world);
  const glm::dvec3 mark = run.world.turntables().anchor(run.world.feet(), 0).local;
  const glm::dvec3 crateMark = run.world.turntables().anchor(run.world.crates()[0].centre(), 0).local;
  for (const double spin : {0.6, 3.0, -3.0, 0.0, 1e-5, 2.0}) {
    run.settings.spin = spin;
    run.world.tick({});
    animator.follow(run.world);
    EXPECT_LT(glm::distance(run.world.turntables().locate({mark, 0}), run.world.feet()), 1e-12);
    for (const double blend : {0.0, 0.3, 1.0}) {
      const Turntables drawn = run.world.turntables().partWay(blend);
      EXPECT_LT(glm::distance(drawn.locate({mark, 0}), animator.walker(blend).feet), 2e-4);
      EXPECT_LT(glm::distance(drawn.locate({crateMark, 0}), animator.crate(run.world, 0, blend).centre),
                2e-4);
    }
  }
}

TEST(Platforms, TheCameraRidesWithoutJudder) {
  PlanetRun run("0 do platform.place 2 180 90");
  const glm::dvec3 camera = onTurntable(run.at(5), "cam_");
  run.eachTickUntil(
      16, [&](const Row& row) { ASSERT_LT(glm::distance(onTurntable(row, "cam_"), camera), 1e-6); });
}

TEST(Platforms, AJumpLandsOnItsMarkAndGoesEquallyFarBothWays) {
  EXPECT_LT(jumpOnTurntable("", 90, false), 1e-9);
  EXPECT_LT(jumpOnTurntable("set platform.spin=-3", 0, false), 1e-9);
  EXPECT_NEAR(jumpOnTurntable("", 90, true) / jumpOnTurntable("", -90, true), 1, 1e-6);
}

TEST(Platforms, TheOtherLeaveRulesMissAsOnAFlatDisc) {
  constexpr double kScale = 1.9 / 2;
  EXPECT_NEAR(jumpOnTurntable("set platform.leave=none", 0, false), 0.90 * kScale, 0.02);
  EXPECT_NEAR(jumpOnTurntable("set platform.leave=velocity", 0, false), 0.21 * kScale, 0.02);
  EXPECT_NEAR(jumpOnTurntable("set platform.leave=timed", 0, false), 0.55 * kScale, 0.02);
  EXPECT_NEAR(jumpOnTurntable("set platform.leave=fade", 0, false), 0.29 * kScale, 0.02);
  EXPECT_NEAR(jumpOnTurntable("set platform.cut_off=1", 0, false), 0.90 * kScale, 0.02);
}

TEST(Platforms, WalkingOffTheRimKeepsTheCarrierUntilLanding) {
  PlanetRun run("0 do platform.place 2.3 180 0\n0 press forward\n0.2 release forward");
  int carriedTicks = 0;
  run.eachTickUntil(0.6, [&](const Row& row) {
    if (row["grounded"] == 1) return;
    EXPECT_EQ(row["floor"], -1);
    EXPECT_EQ(row["carrier"], 0);
    ++carriedTicks;
  });
  EXPECT_GT(carriedTicks, 10);
  EXPECT_EQ(run.row()["carrier"], -1);
}

TEST(Platforms, AJumpAcrossTheGapChangesCarrierOnLanding) {
  WorldRun run;
  // The jump is made a little early, as the first turntable swings it round.
  const std::span<const TurntableSite> sites = run.world.turntables().sites();
  run.stand(run.fromAxis(0, glm::angleAxis(-0.3, sites[0].axis) * sites[1].axis, 2.4));
  run.world.tick(holding(Button::jump, true));
  while (!run.world.walker().grounded) {
    ASSERT_EQ(run.world.carry().carrier, 0);
    run.world.tick(holding(Button::forward));
  }
  EXPECT_EQ(run.world.carry().floor, 1);
  EXPECT_EQ(run.world.carry().carrier, 1);
  EXPECT_EQ(run.world.turntables().angle(1), -run.world.turntables().angle(0));
}

TEST(CratePlay, TouchingOneNeitherAddsALandingNorLosesTheFloor) {
  PlanetRun run(
      "set planet.jump_speed=3\n0 do platform.place 2 0 180\n0 press forward\n0.4 tap jump\n"
      "1.3 release forward\n1.3 press back\n1.6 release back");
  int changes = 0;
  double grounded = 1;
  run.eachTickUntil(2, [&](const Row& row) {
    changes += std::exchange(grounded, row["grounded"]) != row["grounded"] ? 1 : 0;
    ASSERT_EQ(row["carrier"], 0);
  });
  EXPECT_EQ(changes, 2);
}

TEST(CratePlay, TheWalkerCanStandOnOneAndRide) {
  PlanetRun run("0 do platform.place 1.9 0 180\n0.1 tap jump\n0.3 press forward\n0.65 release forward");
  const Row landed = run.at(1);
  EXPECT_NEAR(landed["ground"], glm::length(landed.vec("crate_")) + Crate::kHalfSize, 1e-9);
  EXPECT_EQ(landed["floor"], 0);
  EXPECT_LT(glm::distance(onTurntable(run.at(6), ""), onTurntable(landed, "")), 1e-9);
}

TEST(CratePlay, PushAndPullGoStraightOnTheDeckWhetherTheButtonIsHeldOrTapped) {
  for (const std::string grab : {"press", "tap"}) {
    PlanetRun run("set platform.spin=2\n0 do platform.place 1.9 10 160\n0.1 " + grab +
                  " grab\n0.5 press forward\n2.5 release forward\n2.5 press back");
    const Row start = run.at(0.4);
    const glm::dvec3 side = glm::normalize(glm::cross(onTurntable(start, ""), onTurntable(start, "crate_")));
    const auto goesStraight = [&](const Row& row) {
      ASSERT_NEAR(glm::dot(onTurntable(row, "crate_"), side), 0, 1e-9);
      ASSERT_NEAR(glm::distance(row.vec(""), row.vec("crate_")),
                  glm::distance(start.vec(""), start.vec("crate_")), 1e-9);
    };
    const auto moved = [&] {
      return glm::distance(onTurntable(run.row(), "crate_"), onTurntable(start, "crate_"));
    };
    run.eachTickUntil(2.5, goesStraight);
    EXPECT_GT(moved(), 2);
    run.eachTickUntil(5, goesStraight);
    EXPECT_LT(moved(), 0.6);
  }
}

TEST(CratePlay, ACarriedOnePushesTheWalkerAside) {
  for (const double spin : {0.6, -3.0}) {
    WorldRun run;
    pushToRim(run);
    const SurfacePose inTheWay = run.fromAxis(0, -run.world.crates()[0].pose.up, 2.75);
    run.stand(inTheWay);
    run.settings.spin = spin;
    for (int tick = 0; tick < 1200; ++tick) {
      run.world.tick({});
      ASSERT_FALSE(run.world.crates()[0].overlap(run.world.walker().pose.up, kWalkerRadius - 1e-9));
    }
    EXPECT_GT(run.distanceTo(inTheWay.up), 0.2);
  }
}

// Pushes for a time, and checks that the crate never jumps. Returns the floors that it was on.
std::vector<int> pushFor(WorldRun& run, int crate, double seconds) {
  std::vector<int> floors{run.world.crates()[crate].floor};
  for (int tick = 0; tick < seconds * kTicksPerSecond; ++tick) {
    const glm::dvec3 before = run.world.crates()[crate].centre();
    run.world.tick(holding(Button::forward));
    const Crate& after = run.world.crates()[crate];
    EXPECT_LT(glm::distance(after.centre(), before), 0.03);
    if (after.floor != floors.back()) floors.push_back(after.floor);
  }
  return floors;
}

TEST(CratePlay, OneCrossesBothRimsAndStopsAtAnother) {
  WorldRun run;
  run.settings.spin = 0;
  const Crates& crates = run.world.crates();
  grabFacing(run, 0, crates[1].pose.up);
  EXPECT_EQ(pushFor(run, 0, 10), (std::vector{0, kNoPlatform, 1}));
  const double apart = glm::distance(crates[0].pose.up, crates[1].pose.up) * crates[0].base;
  EXPECT_GE(apart, 2 * Crate::kHalfSize);
  EXPECT_LT(apart, 2 * Crate::kCornerReach);

  run.world.resetCrates();
  EXPECT_NEAR(run.world.landscape().beyondRim(0, crates[0].pose.up), -1.4, 1e-9);
  EXPECT_FALSE(run.world.hands().holding());
}

TEST(CratePlay, OneStopsAtATree) {
  WorldRun run;
  run.settings.spin = 0;
  const Crate& crate = run.world.crates()[0];
  const std::span<const Prop> props = run.world.landscape().geography().props();
  const Prop& tree = *std::ranges::max_element(
      props, {}, [&](const Prop& prop) { return isTree(prop.kind) ? glm::dot(prop.up, crate.pose.up) : -1; });
  grabFacing(run, 0, tree.up);
  EXPECT_EQ(pushFor(run, 0, 8), (std::vector{0, kNoPlatform}));
  const double gap = glm::distance(crate.pose.up, tree.up) * crate.base - tree.radius;
  EXPECT_GE(gap, Crate::kHalfSize);
  EXPECT_LT(gap, Crate::kCornerReach + 0.02);
}

}  // namespace
}  // namespace tinyworlds::planet

#include "techniques/platform_walker.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <cmath>

#include "techniques/noise.h"

namespace tinyworlds {
namespace {

// A ball of radius 10 whose surface turns about an axis, except beyond `firmFrom`. It may have a fixed fence.
class TurningShell : public MovingGround {
 public:
  static constexpr double kDt = 1.0 / 120;

  [[nodiscard]] Floor floorAt(const glm::dvec3& up, double /*feetRadius*/) const override {
    return {10, up.z < firmFrom ? 1 : 0};
  }
  [[nodiscard]] std::optional<Overlap> overlapAt(const glm::dvec3& up, double /*feetRadius*/) const override {
    const double depth = 10 * std::asin(up.z) - fence;
    return depth > 0 ? std::optional(Overlap{tangentAt(up, {0, 0, -1}), depth}) : std::nullopt;
  }
  [[nodiscard]] int platformOf(const Floor& floor) const override { return floor.id == 1 ? 4 : kNoPlatform; }
  [[nodiscard]] PlatformMotion motionOf(int platform) const override {
    EXPECT_EQ(platform, 4);
    return motion;
  }

  void stand(const SurfacePose& pose = {}) {
    walker = standingWalker(pose, *this);
    trackFloor(walker, carry, carrySettings, *this, kDt);
  }
  // Returns whether there was room.
  bool tick(const WalkerControls& controls = {}) {
    angle += spin * kDt;
    motion = {motion.after, {glm::dvec3(0), glm::angleAxis(angle, axis)}};
    const bool room = carryWalker(walker, carry, carrySettings, *this, kDt);
    stepWalker(walker, settings, controls, *this, kDt);
    trackFloor(walker, carry, carrySettings, *this, kDt);
    return room;
  }
  // Jumps and lands, and returns the number of ticks after the one of take-off.
  int jump() {
    tick({.jumpPressed = true});
    int ticks = 0;
    for (; !walker.grounded && ticks < 10000; ++ticks) tick();
    return ticks;
  }

  glm::dvec3 axis{1, 0, 0};  // this one takes the north pole toward +z
  double spin = 0.2;         // rad/s
  double firmFrom = 2;       // z of a place
  double fence = 100;        // m from the plane z = 0
  double angle = 0;
  PlatformMotion motion;
  WalkerSettings settings;
  CarrySettings carrySettings;
  WalkerState walker;
  CarryState carry;
};

RC_GTEST_PROP(PlatformWalker, AJumpLandsOnItsMarkFacingTheSameWayOnTheDeck, (std::uint32_t seed)) {
  Random random(seed);
  TurningShell shell;
  shell.axis = random.direction();
  shell.spin = random.between(-2.0, 2.0);
  const glm::dvec3 up = random.direction();
  const SurfacePose start{up, tangentAt(up, random.direction())};
  shell.stand(start);
  RC_ASSERT(shell.jump() == 90);  // 2 v / g is 90.9 ticks
  const glm::dquat turn = glm::angleAxis(shell.spin * 91 * TurningShell::kDt, shell.axis);
  RC_ASSERT(glm::distance(shell.walker.feet(), turn * (10.0 * start.up)) < 1e-10);
  RC_ASSERT(glm::distance(shell.walker.pose.forward, turn * start.forward) < 1e-10);
}

TEST(PlatformWalker, WithNoCarryAJumpMissesByTheChordThatTheDeckTurned) {
  TurningShell shell;
  shell.axis = {0, 1, 0};
  shell.spin = 0.6;
  shell.carrySettings.leave = LeaveRule::none;
  shell.stand(advanced({}, std::asin(0.2)));  // 2 m from the axis
  const glm::dvec3 mark = shell.walker.feet();
  const double time = shell.jump() * TurningShell::kDt;
  EXPECT_NEAR(glm::distance(shell.motion.after.toLocal(shell.walker.feet()), mark),
              4 * std::sin(0.6 * time / 2), 1e-10);
}

// A velocity that is not transported leaves a speed of v / cosh(v t / R): here 27% of it at the end.
TEST(PlatformWalker, TheVelocityRuleKeepsItsSpeedRoundThePlanet) {
  TurningShell shell;
  shell.carrySettings.leave = LeaveRule::velocity;
  shell.settings.jumpSpeed = 0.0051;  // a flat jump of just over 10 s
  shell.settings.gravity = 0.001;
  shell.stand();
  shell.tick({.jumpPressed = true});
  double speed = 0;
  for (int tick = 0; tick < 1200; ++tick) {
    const WalkerState before = shell.walker;
    shell.tick();
    speed = angleBetween(before.pose.up, shell.walker.pose.up) * before.feetRadius() / TurningShell::kDt;
  }
  ASSERT_FALSE(shell.walker.grounded);
  EXPECT_NEAR(speed, 2, 1e-5);
  EXPECT_NEAR(10 * angleBetween({0, 1, 0}, shell.walker.pose.up), 20, 0.02);
}

TEST(PlatformWalker, LandingOnFirmGroundEndsTheCarry) {
  for (const LeaveRule rule : {LeaveRule::carry, LeaveRule::velocity}) {
    TurningShell shell;
    shell.carrySettings.leave = rule;
    shell.firmFrom = 0.05;
    shell.stand();
    shell.jump();
    const glm::dvec3 landed = shell.walker.feet();
    EXPECT_GT(landed.z, 1.4);  // carried on past the edge, at 2 m/s for 0.76 s
    for (int tick = 0; tick < 10; ++tick) shell.tick();
    EXPECT_EQ(shell.walker.feet(), landed);
  }
}

TEST(PlatformWalker, AFenceHoldsBackAWalkerWhoseFloorMovesOn) {
  TurningShell shell;
  shell.fence = 1;
  shell.stand();
  for (int tick = 0; tick < 120; ++tick) ASSERT_TRUE(shell.tick());
  EXPECT_NEAR(10 * std::asin(shell.walker.pose.up.z), 1, 1e-4);
}

TEST(PlatformWalker, ReportsAnObstacleThatLeavesNoRoom) {
  TurningShell shell;
  shell.stand();
  shell.fence = -1;
  EXPECT_FALSE(shell.tick());
  EXPECT_EQ(shell.walker.feet(), glm::dvec3(0, 10, 0));
}

}  // namespace
}  // namespace tinyworlds

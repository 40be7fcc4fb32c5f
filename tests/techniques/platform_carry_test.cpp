#include "techniques/platform_carry.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <cmath>

#include "techniques/noise.h"

namespace tinyworlds {
namespace {

// A rider on a flat disc that turns about the y axis and may rise.
struct DiscRide {
  static constexpr double kDt = 1.0 / 120;

  void run(int ticks) {
    for (int i = 0; i < ticks; ++i) {
      angle += spin * kDt;
      motion = {
          motion.after,
          {motion.after.position + glm::dvec3(0, lift * kDt, 0), glm::angleAxis(angle, glm::dvec3(0, 1, 0))}};
      const Carried carried = carryRider(state, settings, motion, position, kDt);
      position = carried.position;
      heading = carried.turn * heading;
    }
  }
  void jump() { takeOff(state, settings, motion, position, kDt); }
  [[nodiscard]] double offMark() const {
    return glm::distance(motion.after.toLocal(position), glm::dvec3(2, 0, 0));
  }

  CarrySettings settings;
  CarryState state{.floor = 0, .carrier = 0};
  double spin = 0.6;
  double lift = 0;
  double angle = 0;
  PlatformMotion motion;
  glm::dvec3 position{2, 0, 0};
  glm::dvec3 heading{0, 0, 1};
};

double missWith(LeaveRule rule) {
  DiscRide ride;
  ride.settings.leave = rule;
  ride.run(10);
  ride.jump();
  ride.run(91);  // 2 v / g for the default jump
  return ride.offMark();
}

RC_GTEST_PROP(PlatformCarry, KeepsAPointFixedUnderAnyRigidMotion, (std::uint32_t seed)) {
  Random random(seed);
  const glm::dvec3 local = random.direction() * 3.0;
  PlatformMotion motion;
  CarryState state;
  standOn(state, 0);
  glm::dvec3 position = local;
  glm::dvec3 heading(1, 0, 0);
  for (int tick = 0; tick < 200; ++tick) {
    motion = {motion.after,
              {random.direction() * 5.0, glm::angleAxis(random.between(-3.0, 3.0), random.direction())}};
    const Carried carried = carryRider(state, {}, motion, position, DiscRide::kDt);
    position = carried.position;
    heading = carried.turn * heading;
  }
  RC_ASSERT(glm::distance(position, motion.after.toWorld(local)) < 1e-10);
  RC_ASSERT(glm::distance(heading, motion.after.orientation * glm::dvec3(1, 0, 0)) < 1e-10);
}

TEST(PlatformCarry, NoSpinIsTooSlowToCarry) {
  DiscRide ride;
  ride.spin = 1e-7;
  ride.run(1200);
  EXPECT_NEAR(ride.position.z, -2e-6, 1e-13);
  EXPECT_NEAR(ride.heading.x, 1e-6, 1e-13);
}

TEST(PlatformCarry, EachLeaveRuleMissesByItsClosedForm) {
  const double time = 91 * DiscRide::kDt;
  const auto chord = [](double angle) { return 4 * std::sin(angle / 2); };
  const double angle = 0.6 * time;
  EXPECT_LT(missWith(LeaveRule::carry), 1e-12);
  EXPECT_NEAR(missWith(LeaveRule::none), chord(angle), 1e-12);
  EXPECT_NEAR(missWith(LeaveRule::none), 0.90, 0.005);
  EXPECT_NEAR(missWith(LeaveRule::timed), chord(0.6 * (time - 0.3)), 1e-12);
  EXPECT_NEAR(missWith(LeaveRule::fade), chord(0.6 * time * time / 2.4), 1e-3);
  EXPECT_NEAR(missWith(LeaveRule::velocity), 2 * std::hypot(1 - std::cos(angle), angle - std::sin(angle)),
              1e-5);
  EXPECT_NEAR(missWith(LeaveRule::velocity), 0.21, 0.005);
}

TEST(PlatformCarry, ALiftTakesItsRiderAlongOnTheFloorAndInTheAir) {
  for (const LeaveRule rule : {LeaveRule::carry, LeaveRule::velocity, LeaveRule::none}) {
    DiscRide ride;
    ride.settings.leave = rule;
    ride.spin = 0;
    ride.lift = 1.5;
    ride.run(120);
    EXPECT_NEAR(ride.position.y, 1.5, 1e-12);
    ride.jump();
    ride.run(120);
    EXPECT_NEAR(ride.position.y, rule == LeaveRule::none ? 1.5 : 3.0, 1e-10);
  }
}

TEST(PlatformCarry, TheCarrierOutlastsTheFloorUntilAnotherIsLandedOn) {
  DiscRide ride;
  ride.jump();
  ride.run(30);
  ride.jump();  // a double jump must not forget it
  EXPECT_EQ(ride.state.floor, kNoPlatform);
  EXPECT_EQ(ride.state.carrier, 0);
  standOn(ride.state, 1);
  EXPECT_EQ(ride.state.carrier, 1);
}

TEST(PlatformCarry, TheCutOffLetsGoOnlyInTheAir) {
  DiscRide ride;
  ride.settings.cutOffDistance = 1.5;
  ride.run(5);
  EXPECT_EQ(ride.state.carrier, 0);
  ride.jump();
  ride.run(1);
  EXPECT_EQ(ride.state.carrier, kNoPlatform);
}

}  // namespace
}  // namespace tinyworlds

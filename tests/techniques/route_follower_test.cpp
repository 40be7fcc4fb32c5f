#include "techniques/route_follower.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <cmath>
#include <numbers>
#include <vector>

#include "techniques/noise.h"

namespace tinyworlds {
namespace {

// A walker that follows corners from the north pole of a ball of radius 10, which may have a fence.
class Errand : public Ground {
 public:
  static constexpr double kDt = 1.0 / 120;

  [[nodiscard]] Floor floorAt(const glm::dvec3& /*up*/, double /*feetRadius*/) const override { return {10}; }
  [[nodiscard]] std::optional<Overlap> overlapAt(const glm::dvec3& up, double /*feetRadius*/) const override {
    const double depth = 10 * std::asin(up.z) - fence;
    return depth > 0 ? std::optional(Overlap{tangentAt(up, {0, 0, -1}), depth}) : std::nullopt;
  }

  RouteStep tick(bool jump = false) {
    RouteStep step = followRoute(state, settings, corners, walker, walkerSettings, kDt);
    step.controls.jumpPressed = jump;
    walked += stepWalker(walker, walkerSettings, step.controls, *this, kDt).walked;
    time += kDt;
    return step;
  }
  // Goes on until it has arrived or is stuck, for at most a minute.
  RouteStep run() {
    RouteStep step;
    while (!step.arrived && !step.stuck && time < 60) step = tick();
    return step;
  }

  double fence = 100;  // m ahead of the start
  std::vector<glm::dvec3> corners;
  RouteFollowerSettings settings;
  RouteFollowerState state;
  WalkerSettings walkerSettings;
  WalkerState walker = standingWalker({}, *this);
  double walked = 0;  // m
  double time = 0;    // s
};

glm::dvec3 metresAhead(double length) { return {0, std::cos(length / 10), std::sin(length / 10)}; }

RC_GTEST_PROP(RouteFollower, WalksTheLengthOfItsLegsAndEndsOnTheLastCorner, (std::uint32_t seed)) {
  Random random(seed);
  Errand errand;
  errand.walkerSettings.walkSpeed = random.between(0.5, 6.0);
  errand.walkerSettings.turnSpeed = random.between(0.5, 6.0);
  errand.corners = {{0, 1, 0}};
  double length = 0;
  for (int leg = 0; leg < 4; ++leg) {
    const double metres = random.between(0.5, 2.0);
    errand.corners.push_back(stepTowards(errand.corners.back(), random.direction(), metres / 10));
    length += metres;
  }
  RC_ASSERT(errand.run().arrived);
  RC_ASSERT(10 * angleBetween(errand.walker.pose.up, errand.corners.back()) < 1e-4);
  // Each of the three corners between may be cut on both of its sides.
  RC_ASSERT(std::abs(errand.walked - length) < 3 * 2 * errand.settings.cornerRadius);
}

TEST(RouteFollower, DoesNotSlowDownAtCornersOnAStraightLine) {
  Errand errand;
  for (int i = 0; i <= 420; ++i) errand.corners.push_back(metresAhead(i * 0.01));  // closer than one step
  EXPECT_TRUE(errand.run().arrived);
  EXPECT_NEAR(errand.time, 4.2 / 2.1, 2 * Errand::kDt);
}

TEST(RouteFollower, WithNoCornerRadiusItVisitsEveryCorner) {
  Errand errand;
  errand.settings.cornerRadius = 0;
  errand.corners = {metresAhead(0), metresAhead(2), metresAhead(1)};
  EXPECT_TRUE(errand.run().arrived);
  EXPECT_NEAR(errand.walked, 3.03, 0.03);  // 3 m, and the turn back swings up to 3 cm wide
}

TEST(RouteFollower, AnEmptyRouteHasArrived) {
  Errand errand;
  EXPECT_TRUE(errand.tick().arrived);
  EXPECT_EQ(errand.walked, 0);
}

TEST(RouteFollower, IsStuckAtAFenceAfterTheTimeToTurnRoundAndTheStuckTime) {
  Errand errand;
  errand.fence = 2.1;
  errand.corners = {metresAhead(5)};
  EXPECT_TRUE(errand.run().stuck);
  EXPECT_NEAR(errand.time, 1 + std::numbers::pi / 2.6 + 0.6, 3 * Errand::kDt);
}

TEST(RouteFollower, CreepingIsNotProgress) {
  Errand errand;
  errand.walkerSettings.walkSpeed = 1e-6;
  errand.corners = {metresAhead(5)};
  EXPECT_TRUE(errand.run().stuck);
  EXPECT_NEAR(errand.time, std::numbers::pi / 2.6 + 0.6, 3 * Errand::kDt);
}

TEST(RouteFollower, ASlowTurnIsNotAStall) {
  Errand errand;
  errand.walkerSettings.turnSpeed = 0.3;  // 10 s to turn round
  errand.corners = {metresAhead(-2)};
  EXPECT_TRUE(errand.run().arrived);
}

TEST(RouteFollower, TimeInTheAirIsNotAStall) {
  Errand errand;
  errand.fence = 0;
  errand.walkerSettings.gravity = 2;  // a jump of 3.6 s
  errand.corners = {metresAhead(5)};
  errand.tick(true);
  EXPECT_TRUE(errand.run().stuck);
  EXPECT_NEAR(errand.time, 3.6 + std::numbers::pi / 2.6 + 0.6, 3 * Errand::kDt);
}

TEST(RouteFollower, CatchesACornerThatMoves) {
  Errand errand;
  errand.settings.arrivalRadius = 0.02;  // more than the corner moves in a tick
  do {
    errand.corners = {metresAhead(2.2 + errand.time)};
  } while (!errand.tick().arrived && errand.time < 10);
  EXPECT_NEAR(errand.time, 2.2 / (2.1 - 1), 0.02);
}

}  // namespace
}  // namespace tinyworlds

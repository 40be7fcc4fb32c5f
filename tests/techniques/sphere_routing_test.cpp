#include "techniques/sphere_routing.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>
#include <numbers>

#include "techniques/noise.h"
#include "techniques/sphere_geometry.h"

namespace tinyworlds {
namespace {

constexpr RoutingSettings kCoarseMap{.radius = 10, .cellsPerEdge = 48};

double lengthOf(const Route& route) {
  double length = 0;
  for (std::size_t i = 1; i < route.corners.size(); ++i)
    length += 10 * angleBetween(route.corners[i - 1], route.corners[i]);
  return length;
}

double leastDistanceAlong(const Route& route, const SignedDistanceField& field) {
  double least = 1e9;
  for (std::size_t i = 1; i < route.corners.size(); ++i) {
    const double angle = angleBetween(route.corners[i - 1], route.corners[i]);
    for (int part = 0; part <= 500; ++part) {
      least = std::min(least, field(stepTowards(route.corners[i - 1], route.corners[i], angle * part / 500)));
    }
  }
  return least;
}

class SphereRouting : public testing::Test {
 protected:
  const RouteMap bare_{kCoarseMap, [](const glm::dvec3&) { return 9.0; }};
  RoutePlanner planner_{bare_};
};

TEST_F(SphereRouting, CellsAreLinkedBothWaysIntoOneRegion) {
  const std::span<const RouteMap::Cell> cells = bare_.cells();
  EXPECT_EQ(bare_.regionSize(0), std::ssize(cells));
  for (int i = 0; i < std::ssize(cells); ++i) {
    for (const int next : cells[i].neighbours) {
      if (next == RouteMap::kNone) continue;
      ASSERT_EQ(std::ranges::count(cells[next].neighbours, i), 1);
      ASSERT_LT(glm::distance(cells[i].place, cells[next].place), 0.06);
    }
  }
}

TEST_F(SphereRouting, ReachesTheExactAntipodeByHalfAGreatCircle) {
  for (const glm::dvec3& start : {glm::dvec3(0, 1, 0), glm::normalize(glm::dvec3(1, 1, 1))}) {
    const Route& route = planner_.plan(start, -start);
    EXPECT_TRUE(route.reachesGoal);
    EXPECT_NEAR(lengthOf(route), 10 * std::numbers::pi, 0.1);
  }
}

TEST_F(SphereRouting, GoesRoundACapWithinThreePercentOfTheShortestWay) {
  Random random(1);
  for (int trial = 0; trial < 30; ++trial) {
    const SphereCap cap{random.direction(), 0.3};
    const glm::dvec3 heading = tangentAt(cap.centre, random.direction());
    const Route& route = planner_.plan(stepTowards(cap.centre, heading, 0.6),
                                       stepTowards(cap.centre, heading, -0.6), {&cap, 1});
    // Two tangents and the arc between them, by Napier's rules.
    const double tangent = std::acos(std::cos(0.6) / std::cos(0.3));
    const double arc = std::sin(0.3) * (std::numbers::pi - 2 * std::acos(std::tan(0.3) / std::tan(0.6)));
    EXPECT_TRUE(route.reachesGoal);
    EXPECT_NEAR(lengthOf(route) / (10 * (2 * tangent + arc)), 1.015, 0.015);
    EXPECT_LT(route.corners.size(), 9U);
  }
}

TEST_F(SphereRouting, StaysPutWhenEverythingIsCovered) {
  const SphereCap everything{{0, 1, 0}, std::numbers::pi + 1};
  const Route& route = planner_.plan({1, 0, 0}, {0, 0, 1}, {&everything, 1});
  EXPECT_FALSE(route.reachesGoal);
  EXPECT_EQ(lengthOf(route), 0);
}

TEST(SphereRoutingToAnIsland, EndsOnTheNearestShore) {
  // A moat from 2 to 4 round the north pole.
  const RouteMap map(kCoarseMap, [](const glm::dvec3& place) {
    return std::abs(10 * angleBetween(place, {0, 1, 0}) - 3) - 1;
  });
  RoutePlanner planner(map);
  const glm::dvec3 goal = stepTowards({0, 1, 0}, {1, 0, 0}, 0.15);
  const Route& route = planner.plan({-1, 0, 0}, goal);
  EXPECT_FALSE(route.reachesGoal);
  EXPECT_NEAR(10 * angleBetween(route.corners.back(), goal), 2.55, 0.05);
}

TEST(SphereRoutingOnNoise, NoLegLeavesTheLand) {
  const SignedDistanceField field = [](const glm::dvec3& place) {
    return 0.6 + 2.5 * fractalNoise(place * 4.0, 3, 2);
  };
  const RouteMap map(kCoarseMap, field);
  RoutePlanner planner(map);
  int reached = 0;
  EXPECT_TRUE(rc::check([&](std::uint32_t seed) {
    Random random(seed);
    const glm::dvec3 start = random.direction();
    const glm::dvec3 goal = random.direction();
    RC_PRE(field(start) > 0.3);
    const Route& route = planner.plan(start, goal);
    RC_ASSERT(route.corners.front() == start);
    RC_ASSERT(route.reachesGoal == (route.corners.back() == goal));
    RC_ASSERT(leastDistanceAlong(route, field) >= 0);
    reached += route.reachesGoal ? 1 : 0;
  }));
  EXPECT_GT(reached, 40);
}

TEST(SphereRoutingNames, ThoseOfTheFirstReleaseStillWork) {
  const RoomField room = [](const glm::dvec3& place) { return 3 * place.y; };
  const RouteMap map({.cellsPerEdge = 4}, room);
  EXPECT_EQ(map.roomAt({0, -1, 0}), -3);
  EXPECT_EQ(map.signedDistanceAt({0, -1, 0}), -3);
}

}  // namespace
}  // namespace tinyworlds

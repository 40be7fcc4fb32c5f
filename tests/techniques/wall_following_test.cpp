#include "techniques/wall_following.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "techniques/noise.h"
#include "techniques/route_follower.h"

namespace tinyworlds {
namespace {

// Water from 2 to 4 m round an island, on a ball of radius 10. A straight neck of land may cross it.
struct Moat : Ground {
  Moat(const SurfacePose& pose, double width) : island(pose), neckWidth(width) {}

  double operator()(const glm::dvec3& place) const {
    const double shore = std::abs(10 * angleBetween(place, island.up) - 3) - 1;
    if (neckWidth == 0 || glm::dot(place, island.forward) < 0) return shore;
    return std::max(shore, neckWidth / 2 - 10 * std::abs(glm::dot(place, island.left())));
  }
  [[nodiscard]] Floor floorAt(const glm::dvec3& /*up*/, double /*feetRadius*/) const override { return {10}; }
  [[nodiscard]] std::optional<Overlap> overlapAt(const glm::dvec3& up, double /*feetRadius*/) const override {
    const double depth = -(*this)(up);
    if (depth <= 0) return std::nullopt;
    glm::dvec3 gradient(0);
    for (int axis = 0; axis < 3; ++axis) {
      gradient[axis] = (*this)(glm::normalize(up + glm::dmat3(1e-7)[axis])) + depth;
    }
    return Overlap{tangentAt(up, gradient), depth};
  }
  // The place so many metres from the island's centre, and so far round from the neck.
  [[nodiscard]] glm::dvec3 at(double metres, double bearing) const {
    return advanced(turned(island, bearing), metres / 10).up;
  }

  SurfacePose island;  // its forward is along the neck
  double neckWidth;    // m
};

SurfacePose anyIsland(Random& random) {
  const glm::dvec3 up = random.direction();
  return {up, tangentAt(up, random.direction())};
}

double metresAlong(const std::vector<glm::dvec3>& path) {
  double length = 0;
  for (std::size_t i = 1; i < path.size(); ++i) length += 10 * angleBetween(path[i - 1], path[i]);
  return length;
}

TEST(WallFollowing, GoesRoundALakeByItsShore) {
  const glm::dvec3 lake = glm::normalize(glm::dvec3(1, 0, 1));
  const auto toLake = [&](const glm::dvec3& place) { return 10 * angleBetween(place, lake) - 4; };
  const std::vector<glm::dvec3> path = followWalls({1, 0, 0}, {0, 0, 1}, 10, toLake);
  ASSERT_FALSE(path.empty());
  // The straight way, with half of the shore in place of the lake's diameter.
  EXPECT_NEAR(metresAlong(path), 10 * (std::numbers::pi / 2 - 0.8 + std::numbers::pi * std::sin(0.4)), 0.05);
}

TEST(WallFollowing, FindsANeckOfOneOrTwoCentimetresFromEitherSide) {
  Random random(1);
  for (int trial = 0; trial < 40; ++trial) {
    SCOPED_TRACE(trial);
    const SurfacePose island = anyIsland(random);
    const Moat moat(island, random.between(0.01, 0.02));
    glm::dvec3 start = moat.at(6, random.between(-3.0, 3.0));
    glm::dvec3 goal = moat.at(1, random.between(-3.0, 3.0));
    if (trial % 2 == 1) std::swap(start, goal);
    const std::vector<glm::dvec3> path = followWalls(start, goal, 10, moat);
    ASSERT_FALSE(path.empty());
    EXPECT_LT(metresAlong(path), 3 * 25);  // the outer coast is 24.5 m long: no lap after lap
    EXPECT_EQ(path.front(), start);
    EXPECT_EQ(path.back(), goal);
    for (std::size_t i = 1; i < path.size(); ++i) {
      ASSERT_GE(moat(path[i]), 0);
      ASSERT_LT(10 * angleBetween(path[i - 1], path[i]), WallFollowingSettings{}.step + 1e-9);
    }
  }
}

TEST(WallFollowing, RulesOutAnIslandInOneLapOfTheCoast) {
  Random random(2);
  for (int trial = 0; trial < 10; ++trial) {
    const Moat moat(anyIsland(random), 0);
    double swept = 0;  // rad round the island, over all the places that are asked about
    double last = 0;
    const auto watched = [&](const glm::dvec3& place) {
      const double bearing = bearingOf(moat.island, place);
      swept += std::remainder(bearing - last, 2 * std::numbers::pi);
      last = bearing;
      return moat(place);
    };
    const bool inward = trial % 2 == 0;
    EXPECT_TRUE(followWalls(moat.at(inward ? 6 : 1, 0), moat.at(inward ? 1 : 6, 0), 10, watched).empty());
    EXPECT_NEAR(std::abs(swept), 2 * std::numbers::pi, 0.05);
  }
}

TEST(WallFollowing, GivesUpAtItsLongestLength) {
  const auto open = [](const glm::dvec3& /*place*/) { return 1.0; };  // the way is 15.7 m
  EXPECT_TRUE(followWalls({1, 0, 0}, {0, 0, 1}, 10, open, {.maxLength = 15.6}).empty());
  EXPECT_FALSE(followWalls({1, 0, 0}, {0, 0, 1}, 10, open, {.maxLength = 15.8}).empty());
}

TEST(WallFollowing, AWalkerCrossesANeckThatTheGridCloses) {
  Random random(3);
  for (int trial = 0; trial < 12; ++trial) {
    SCOPED_TRACE(trial);
    const SurfacePose island = anyIsland(random);
    const Moat moat(island, random.between(0.01, 0.02));
    const RouteMap map({.radius = 10, .cellsPerEdge = 48}, moat);
    RoutePlanner planner(map);
    const double side = trial % 2 == 0 ? 0.5 : -0.5;  // from one of these, the wall leads the long way round
    const glm::dvec3 start = moat.at(6, side);
    const glm::dvec3 goal = moat.at(1, 2 * side);
    ASSERT_FALSE(planner.plan(start, goal).reachesGoal);
    const Route route = planThroughGaps(planner, map, start, goal);
    ASSERT_TRUE(route.reachesGoal);

    const double shortest = metresAlong({start, moat.at(4, 0), moat.at(2, 0), goal});  // 6.8 m
    EXPECT_GT(metresAlong(route.corners), shortest - 0.05);
    EXPECT_LT(metresAlong(route.corners), 2 * shortest);  // the long way round is over 25 m

    WalkerState walker = standingWalker({start, tangentAt(start, goal)}, moat);
    RouteFollowerState follower;
    RouteStep step;
    for (int tick = 0; tick < 30 * 120 && !step.arrived && !step.stuck; ++tick) {
      step = followRoute(follower, {}, route.corners, walker, {}, 1.0 / 120);
      stepWalker(walker, {}, step.controls, moat, 1.0 / 120);
    }
    EXPECT_LT(10 * angleBetween(walker.pose.up, goal), 1e-3);
  }
}

TEST(WallFollowing, EndsAtTheShoreIfThereIsNoNeckOrSomethingStandsOnIt) {
  for (const double width : {0.0, 0.02}) {
    const Moat moat({}, width);
    const RouteMap map({.radius = 10, .cellsPerEdge = 48}, moat);
    RoutePlanner planner(map);
    const SphereCap crate{moat.at(3, 0), 0.03};
    const Route route = planThroughGaps(planner, map, moat.at(6, 1), moat.at(1, 1), {&crate, 1});
    EXPECT_FALSE(route.reachesGoal);
    EXPECT_NEAR(10 * angleBetween(route.corners.back(), moat.island.up), 4.05, 0.05);
  }
}

TEST(WallFollowing, KeepsThePlannersRouteWhereThatArrives) {
  const Moat moat({}, 1);
  const RouteMap map({.radius = 10, .cellsPerEdge = 48}, moat);
  RoutePlanner planner(map);
  const Route planned = planner.plan(moat.at(6, 2), moat.at(1, 2));
  ASSERT_TRUE(planned.reachesGoal);
  EXPECT_EQ(planThroughGaps(planner, map, moat.at(6, 2), moat.at(1, 2)).corners, planned.corners);
}

}  // namespace
}  // namespace tinyworlds

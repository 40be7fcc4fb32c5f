// A bridge 2 cm wide leads to an island. The grid cannot see it, but wall following finds it.
#include "techniques/wall_following.h"

#include <algorithm>
#include <cmath>
#include <cstdio>

#include "techniques/sphere_geometry.h"

int main() {
  using namespace tinyworlds;
  const glm::dvec3 island(0, 1, 0);
  const SignedDistanceField land = [&](const glm::dvec3& place) {
    const double moat = std::abs(10 * angleBetween(place, island) - 3) - 1;  // water from 2 to 4 m
    const double bridge = place.z > 0 ? 0.01 - 10 * std::abs(place.x) : -1;
    return std::max(moat, bridge);
  };
  const RouteMap map({.radius = 10}, land);
  RoutePlanner planner(map);

  const glm::dvec3 start(1, 0, 0);
  const bool byGrid = planner.plan(start, island).reachesGoal;
  const Route route = planThroughGaps(planner, map, start, island);
  std::printf("grid alone: %d; with wall following: %d, in %zu corners\n", byGrid, route.reachesGoal,
              route.corners.size());
  return !byGrid && route.reachesGoal ? 0 : 1;
}

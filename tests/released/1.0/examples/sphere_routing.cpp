// A route goes round a lake that lies between the start and the goal.
#include "techniques/sphere_routing.h"

#include <cstdio>

#include "techniques/sphere_geometry.h"

int main() {
  using namespace tinyworlds;
  const glm::dvec3 lake = glm::normalize(glm::dvec3(1, 0, 1));
  const RoomField room = [&](const glm::dvec3& place) { return 10 * angleBetween(place, lake) - 4; };
  const RouteMap map({.radius = 10}, room);  // once for each planet
  RoutePlanner planner(map);

  const Route& route = planner.plan({1, 0, 0}, {0, 0, 1});
  for (const glm::dvec3& corner : route.corners) {
    std::printf("%6.3f %6.3f %6.3f\n", corner.x, corner.y, corner.z);  // steer for each in turn
    if (room(corner) < 0) return 1;
  }
  return route.reachesGoal && route.corners.size() > 2 ? 0 : 1;
}

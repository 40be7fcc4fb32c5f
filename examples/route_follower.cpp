// A walker follows three corners over a ball, and stops on the last.
#include "techniques/route_follower.h"

#include <array>
#include <cstdio>

using namespace tinyworlds;

struct Ball : Ground {
  [[nodiscard]] Floor floorAt(const glm::dvec3& /*up*/, double /*feetRadius*/) const override {
    return {.radius = 10};
  }
};

int main() {
  constexpr double kDt = 1.0 / 120;
  const std::array<glm::dvec3, 3> corners{
      {{0, 1, 0}, {0, 0, 1}, {1, 0, 0}}};  // or a planner's Route::corners
  const Ball ball;
  const WalkerSettings settings;
  WalkerState walker = standingWalker({}, ball);
  RouteFollowerState follower;

  for (int tick = 0; tick < 20 * 120; ++tick) {
    const RouteStep step = followRoute(follower, {}, corners, walker, settings, kDt);
    if (step.arrived || step.stuck) break;  // if it is stuck, plan a new route from walker.pose.up
    stepWalker(walker, settings, step.controls, ball, kDt);
  }
  const double miss = 10 * angleBetween(walker.pose.up, corners.back());
  std::printf("stopped %.4f m from the last corner\n", miss);
  return miss < 1e-3 ? 0 : 1;
}

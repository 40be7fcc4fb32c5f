#include "route_follower.h"

#include <algorithm>
#include <numbers>

namespace tinyworlds {

RouteStep followRoute(RouteFollowerState& state, const RouteFollowerSettings& settings,
                      std::span<const glm::dvec3> corners, const WalkerState& walker,
                      const WalkerSettings& walkerSettings, double dt) {
  if (state.next >= corners.size()) return {.controls = {}, .arrived = true};
  const auto distanceToNext = [&] {
    return angleBetween(walker.pose.up, corners[state.next]) * walker.floor.radius;
  };

  // 1. Pass every corner that is close, except the last.
  const double passRadius = std::max(settings.cornerRadius, settings.arrivalRadius);
  while (state.next + 1 < corners.size() && distanceToNext() < passRadius) {
    state = {.next = state.next + 1};
  }
  const double distance = distanceToNext();

  // 2. Time how long it has come no nearer. A jump is not a stall.
  if (distance < state.closest - settings.leastProgress) {
    state.closest = distance;
    state.sinceProgress = 0;
  } else if (walker.grounded) {
    state.sinceProgress += dt;
  }
  const double timeToTurnRound = std::numbers::pi / walkerSettings.turnSpeed;
  const bool stuck = state.sinceProgress > timeToTurnRound + settings.stuckTime;

  // 3. Steer for the corner.
  return {.controls = steerTowards(walker, walkerSettings, corners[state.next], dt),
          .arrived = distance < settings.arrivalRadius,
          .stuck = stuck};
}

}  // namespace tinyworlds

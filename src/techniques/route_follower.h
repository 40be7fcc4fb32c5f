// 경로의 웨이포인트를 차례로 따라가는 스티어링. 웨이포인트에 가까워지면 다음으로 넘어간다.
// 한동안 가까워지지 않으면 끼였다고 알려 주므로, 그때 경로를 다시 찾으면 된다.
//
// Waypoint following for the walker of surface_walker.h, with stuck detection. Places are unit vectors,
// lengths are in metres and times in seconds. It avoids nothing itself: plan the corners with
// sphere_routing.h, and plan again when it reports that the walker is stuck.
#pragma once

#include <cstddef>
#include <glm/vec3.hpp>
#include <span>

#include "surface_walker.h"

namespace tinyworlds {

struct RouteFollowerSettings {
  // m. This near a corner, it goes on to the next. At 0 it stops at each; over the route's margin it bumps.
  double cornerRadius = 0.06;
  // m from the last corner that count as there. At 0 rounding may never end it; too large stops it short.
  double arrivalRadius = 1e-4;
  // m nearer that count as progress. At 0 creeping hides a stall; too large takes a slow walk for one.
  double leastProgress = 0.01;
  // s without progress, after the time to turn round. Too short gives up at a bump; too long pushes at walls.
  double stuckTime = 0.6;
};

// Start each new route with a new state.
struct RouteFollowerState {
  std::size_t next = 0;                  // the corner ahead
  double closest = WalkerState::kNever;  // m to it, at best so far
  double sinceProgress = 0;              // s
};

struct RouteStep {
  WalkerControls controls;  // for stepWalker()
  bool arrived = false;
  bool stuck = false;
};

// One tick of steering. The corners may move from tick to tick, as on a turning floor.
RouteStep followRoute(RouteFollowerState& state, const RouteFollowerSettings& settings,
                      std::span<const glm::dvec3> corners, const WalkerState& walker,
                      const WalkerSettings& walkerSettings, double dt);

}  // namespace tinyworlds

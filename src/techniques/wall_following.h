// 그리드가 놓친 좁은 길목을 벽 따라가기(Bug2 알고리즘)로 지난다. 목표로 곧장 가다가 막히면 벽을 따라 돌고,
// 목표로 가던 직선을 다시 만나면 벽을 떠난다. 한 바퀴를 다 돌면 갈 수 없는 곳이다.
//
// Gets through gaps that are too narrow for the grid of sphere_routing.h, by wall following (a bug
// algorithm). It has no grid, so it passes wherever a walker that slides along walls can. Places are unit
// vectors and lengths are in metres. Ruling out an island takes one lap of the coast, and it allocates, so
// call it once for an order and not on every tick.
#pragma once

#include <glm/vec3.hpp>
#include <span>
#include <vector>

#include "sphere_routing.h"

namespace tinyworlds {

struct WallFollowingSettings {
  // m a step. It can jump over a wall, or past a gap, narrower than this; the time grows as it gets shorter.
  double step = 0.005;
  // m walked before it gives up. Less than the longest coast misses gaps; more only bounds the worst time.
  double maxLength = 1000;
};

// Every step of a way from a free start to the goal on a sphere of this radius, or none if there is no way.
std::vector<glm::dvec3> followWalls(const glm::dvec3& start, const glm::dvec3& goal, double radius,
                                    const SignedDistanceField& signedDistance,
                                    const WallFollowingSettings& settings = {});

// The planner's route, if that reaches the goal. Otherwise one that follows the walls through narrow gaps and
// uses the planner between them; and if there is none, the planner's route to the nearest place.
Route planThroughGaps(RoutePlanner& planner, const RouteMap& map, const glm::dvec3& start,
                      const glm::dvec3& goal, std::span<const SphereCap> obstacles = {});

}  // namespace tinyworlds

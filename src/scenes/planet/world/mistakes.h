// The wrong ways, for the comparisons. Do not copy from this file: the right ways are in techniques/.
#pragma once

#include <glm/vec3.hpp>

#include "core/camera.h"
#include "techniques/platform_grab.h"
#include "techniques/platform_walker.h"
#include "techniques/sphere_routing.h"

namespace tinyworlds::planet::mistake {

// camera-up: the camera keeps the world's y axis for its up.
Camera withWorldUp(Camera camera);

// transport: after a step, the walker faces the same compass heading as before it.
SurfacePose keepCompassHeading(const SurfacePose& before, const glm::dvec3& newUp);

// reprojection: straight steps are added to the position, which is never put back on the ground.
// At 120 steps a second that takes minutes to show, so a step here keeps its direction for half a second.
class SummedSteps {
 public:
  // In place of stepWalker(), for a walker that stands.
  WalkerEvents step(WalkerState& state, const WalkerSettings& settings, const WalkerControls& controls,
                    const Ground& ground);

 private:
  glm::dvec3 upAtStepStart_{0, 1, 0};
  int ticksLeft_ = 0;
};

// upright-props: in place of uprightBasis(). Every prop points along the world's y axis.
glm::dmat3 worldUpBasis(const glm::dvec3& position, const glm::dvec3& facing);

// routing: in place of RoutePlanner::plan().
Route straightRoute(const glm::dvec3& start, const glm::dvec3& goal);

// air-carry: in place of trackFloor(). The carrier is forgotten with the floor, which is LeaveRule::none.
void trackFloorOnly(const WalkerState& walker, CarryState& carry, const MovingGround& ground);

// spin-jump: in place of carryWalker(). Only a walker that stands is carried.
bool carryOnlyOnGround(WalkerState& walker, CarryState& carry, const CarrySettings& settings,
                       const MovingGround& ground, double dt);

// false-landing: in place of trackFloor(). It trusts a probe that reaches below the feet.
void trackFloorByProbe(const WalkerState& state, bool jumped, CarryState& carry,
                       const CarrySettings& settings, const MovingGround& ground, double dt);

// platform-arc: the rider moves by the floor's velocity, along the tangent, in steps of a quarter second.
class TangentCarry {
 public:
  glm::dvec3 carry(const PlatformMotion& motion, const glm::dvec3& point);
  void reset() { ticksLeft_ = 0; }

 private:
  glm::dvec3 velocity_{0};  // m a tick
  int ticksLeft_ = 0;
};

// grab-axis: the load goes round with its floor, but the axis keeps its direction in the world.
void carryLoadOnly(GrabState& grab, const glm::dquat& floorRotation);

}  // namespace tinyworlds::planet::mistake

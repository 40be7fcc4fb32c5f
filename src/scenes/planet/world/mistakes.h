// The wrong ways, for the comparisons. Do not copy from this file: the right ways are in techniques/.
#pragma once

#include <glm/vec3.hpp>
#include <optional>

#include "core/camera.h"
#include "techniques/platform_carry.h"
#include "techniques/platform_grab.h"
#include "techniques/sphere_geometry.h"

namespace tinyworlds::planet::mistake {

// camera-up: the camera keeps the world's y axis for its up.
Camera withWorldUp(Camera camera);

// transport: after a step, the walker faces the same compass heading as before it.
SurfacePose keepCompassHeading(const SurfacePose& before, const glm::dvec3& newUp);

// upright-props: every prop points this way.
inline constexpr glm::dvec3 kWorldUp{0, 1, 0};

// reprojection: straight steps are added to the position, which is never put back on the ground.
// At 120 steps a second that takes minutes to show, so a step here lasts half a second.
class SummedSteps {
 public:
  // Returns the height that this tick's part of the step gains.
  double rise(const SurfacePose& pose, double radius, double length);

 private:
  glm::dvec3 upAtStepStart_{0, 1, 0};
  int ticksLeft_ = 0;
};

// platform-arc: the rider moves by the floor's velocity, along the tangent, in steps of a quarter second.
class TangentCarry {
 public:
  glm::dvec3 carry(const PlatformMotion& motion, const glm::dvec3& position);
  void reset() { ticksLeft_ = 0; }

 private:
  glm::dvec3 movePerTick_{0};
  int ticksLeft_ = 0;
};

// grab-axis: the load goes round with its floor, but the axis keeps its direction in the world.
void carryLoadOnly(GrabState& grab, const glm::dquat& floorRotation);

}  // namespace tinyworlds::planet::mistake

#include "scenes/planet/world/mistakes.h"

#include "core/input.h"

namespace tinyworlds::planet::mistake {

Camera withWorldUp(Camera camera) {
  // Looking straight along the y axis there is no answer, and lookAt gives NaN. This picks any.
  camera.up = tangentAt(camera.forward, kWorldUp);
  return camera;
}

SurfacePose keepCompassHeading(const SurfacePose& before, const glm::dvec3& newUp) {
  const auto facingNorth = [](const glm::dvec3& up) { return SurfacePose{up, tangentAt(up, kWorldUp)}; };
  return turned(facingNorth(newUp), bearingOf(facingNorth(before.up), before.forward));
}

double SummedSteps::rise(const SurfacePose& pose, double radius, double length) {
  if (ticksLeft_-- == 0) {
    ticksLeft_ = kTicksPerSecond / 2 - 1;
    upAtStepStart_ = pose.up;
  }
  return glm::length(pose.up * radius + tangentAt(upAtStepStart_, pose.forward) * length) - radius;
}

glm::dvec3 TangentCarry::carry(const PlatformMotion& motion, const glm::dvec3& position) {
  if (ticksLeft_-- == 0) {
    ticksLeft_ = kTicksPerSecond / 4 - 1;
    const glm::dquat turn = motion.rotation();
    const glm::dvec3 spinPerTick = 2.0 * glm::dvec3(turn.x, turn.y, turn.z);  // as the angle is small
    movePerTick_ = glm::cross(spinPerTick, position - motion.before.position);
  }
  return position + movePerTick_;
}

void carryLoadOnly(GrabState& grab, const glm::dquat& floorRotation) {
  const glm::dvec3 up = glm::normalize(floorRotation * grab.load.up);
  grab.load = {up, tangentAt(up, grab.load.forward)};
}

}  // namespace tinyworlds::planet::mistake

#include "platform_grab.h"

namespace tinyworlds {

GrabState beginGrab(const glm::dvec3& holder, const glm::dvec3& load) {
  return {.load = {load, -tangentAt(load, holder)}, .distance = angleBetween(holder, load)};
}

//! [turn the grab axis]
void carryGrab(GrabState& grab, const glm::dquat& floorRotation) {
  const glm::dvec3 up = glm::normalize(floorRotation * grab.load.up);
  // The push axis turns with the floor.
  const glm::dvec3 axis = floorRotation * grab.load.forward;
  grab.load = {up, tangentAt(up, axis)};
}
//! [turn the grab axis]

glm::dquat pushGrab(GrabState& grab, double angle) {
  const glm::dquat rotation = glm::angleAxis(angle, grab.load.left());
  grab.load = rotated(grab.load, rotation);
  return rotation;
}

SurfacePose holderPose(const GrabState& grab) { return advanced(grab.load, -grab.distance); }

}  // namespace tinyworlds

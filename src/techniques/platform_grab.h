// 상자를 잡은 순간의 축과 간격을 기억하고, 그 축을 플랫폼과 함께 돌린다.
// 그래서 회전 플랫폼 위에서 밀고 당겨도 상자가 대각선으로 새지 않고 플랫폼 기준으로 곧게 간다.
//
// Pushing and pulling a load along one line, on a sphere centred on the origin whose floor may turn. The load
// leads and the holder's pose follows from it. Distances are angles in radians. The load keeps to one axis
// and cannot be steered; mass, friction and collisions are left to the caller.
#pragma once

#include <glm/gtc/quaternion.hpp>
#include <glm/vec3.hpp>

#include "sphere_geometry.h"

namespace tinyworlds {

struct GrabState {
  SurfacePose load;     // where the load is; its forward is the grab axis, away from the holder
  double distance = 0;  // rad from the holder to the load
};

// Takes hold. The line between the two places becomes the grab axis.
GrabState beginGrab(const glm::dvec3& holder, const glm::dvec3& load);

// Call on each tick with the rotation that the load's floor gave it. The axis turns too.
void carryGrab(GrabState& grab, const glm::dquat& floorRotation);

// Positive pushes, negative pulls. Returns the rotation that moves the load without turning it.
glm::dquat pushGrab(GrabState& grab, double angle);

// Where the holder stands, facing the load.
SurfacePose holderPose(const GrabState& grab);

}  // namespace tinyworlds

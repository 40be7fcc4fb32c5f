// What moves on the moons, interpolated between two ticks.
#pragma once

#include <array>
#include <optional>
#include <span>

#include "scenes/planet/view/picture.h"
#include "scenes/planet/world/moons/layout.h"

namespace tinyworlds::planet::moons {

struct Picture {
  double time = 0;
  Camera camera;
  glm::dvec3 viewUp = kFlatUp;  // the walker's up, as the camera has smoothed it
  planet::Picture::Walker walker;
  std::array<RigidPose, kPerch + 1> poses;  // by solid
  std::optional<planet::Picture::Target> target;
  std::span<const glm::vec3> trail;
  double apex = 0;  // m, of the last jump
  double heldJumpHeight = 0;
};

inline glm::mat4 matrixOf(const RigidPose& pose) {
  glm::dmat4 matrix = glm::mat4_cast(pose.orientation);
  matrix[3] = glm::dvec4(pose.position, 1);
  return matrix;
}

}  // namespace tinyworlds::planet::moons

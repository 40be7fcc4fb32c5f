// A sphere as six square faces. A point on a face runs from 0 to 1 in even angles, so cells are near one
// size.
#pragma once

#include <cmath>
#include <glm/geometric.hpp>
#include <glm/gtc/constants.hpp>
#include <glm/mat3x3.hpp>
#include <glm/trigonometric.hpp>
#include <glm/vec2.hpp>

namespace tinyworlds::planet {

inline constexpr int kCubeFaces = 6;

// Right, up and outward; right-handed.
inline glm::mat3 faceAxes(int face) {
  const glm::mat3 axes(1);
  const float sign = face < 3 ? 1 : -1;
  return {axes[(face + 1) % 3] * sign, axes[(face + 2) % 3], axes[face % 3] * sign};
}

// This also works a little way beyond the face's edges.
inline glm::vec3 faceToSphere(int face, const glm::vec2& point) {
  return glm::normalize(faceAxes(face) * glm::vec3(glm::tan((point - 0.5F) * glm::half_pi<float>()), 1));
}

}  // namespace tinyworlds::planet

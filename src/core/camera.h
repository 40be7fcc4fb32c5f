// A camera's pose and lens, and the maps between the world and the view.
#pragma once

#include <glm/mat4x4.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <optional>

#include "core/input.h"

namespace tinyworlds {

struct Ray {
  glm::dvec3 origin;
  glm::dvec3 direction;  // unit
};

struct Camera {
  glm::dvec3 position{0};
  glm::dvec3 forward{0, 0, -1};  // forward and up are orthonormal
  glm::dvec3 up{0, 1, 0};
  double fieldOfView = 0.8;  // vertical, in radians
  double minAspect = 1;      // in a narrower view the lens widens, to keep this much width in sight

  // Half the width and height that a view of this shape takes in, one unit ahead.
  [[nodiscard]] glm::dvec2 halfExtent(double aspect) const;
  [[nodiscard]] Ray rayThrough(const Click& click) const;
  // In fractions of the view from the top left; nothing for a point behind the camera.
  [[nodiscard]] std::optional<glm::dvec2> project(const glm::dvec3& point, double aspect) const;
  [[nodiscard]] glm::mat4 view() const;
};

// The camera between two ticks. Two equal cameras give that same camera, bit for bit.
Camera interpolate(const Camera& from, const Camera& to, double blend);

}  // namespace tinyworlds

#include "core/frame.h"

#include <glm/gtc/matrix_transform.hpp>

namespace tinyworlds {

glm::mat4 Frame::projection(const Camera& camera, double nearPlane, double farPlane) const {
  const glm::dvec2 half = camera.halfExtent(aspect()) * nearPlane;
  return glm::mat4(glm::frustum(-half.x, half.x, -half.y, half.y, nearPlane, farPlane));
}

std::optional<glm::vec2> Frame::onScreen(const Camera& camera, const glm::dvec3& point) const {
  const std::optional<glm::dvec2> at = camera.project(point, aspect());
  if (!at) return std::nullopt;
  return glm::vec2(*at);
}

}  // namespace tinyworlds

#include "core/camera.h"

#include <algorithm>
#include <cmath>
#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>

namespace tinyworlds {
namespace {

glm::dquat orientationOf(const Camera& camera) {
  return glm::quat_cast(glm::dmat3(glm::cross(camera.forward, camera.up), camera.up, -camera.forward));
}

}  // namespace

glm::dvec2 Camera::halfExtent(double aspect) const {
  const double halfHeight = std::tan(fieldOfView / 2) * std::max(1.0, minAspect / aspect);
  return {halfHeight * aspect, halfHeight};
}

Ray Camera::rayThrough(const Click& click) const {
  const glm::dvec2 offset = (click.at * 2.0 - 1.0) * halfExtent(click.aspect);
  return {position, glm::normalize(forward + glm::cross(forward, up) * offset.x - up * offset.y)};
}

std::optional<glm::dvec2> Camera::project(const glm::dvec3& point, double aspect) const {
  const glm::dvec3 offset = point - position;
  const double depth = glm::dot(offset, forward);
  if (depth <= 0) return std::nullopt;
  const glm::dvec2 across(glm::dot(offset, glm::cross(forward, up)), -glm::dot(offset, up));
  return across / (depth * halfExtent(aspect)) * 0.5 + 0.5;
}

glm::mat4 Camera::view() const { return glm::mat4(glm::lookAt(position, position + forward, up)); }

Camera interpolate(const Camera& from, const Camera& to, double blend) {
  Camera camera = to;
  if (blend >= 1) return camera;
  camera.position = from.position + (to.position - from.position) * blend;
  camera.fieldOfView = std::lerp(from.fieldOfView, to.fieldOfView, blend);
  if (from.forward != to.forward || from.up != to.up) {
    const glm::dquat turn = glm::normalize(glm::slerp(orientationOf(from), orientationOf(to), blend));
    camera.forward = turn * glm::dvec3(0, 0, -1);
    camera.up = turn * glm::dvec3(0, 1, 0);
  }
  return camera;
}

}  // namespace tinyworlds

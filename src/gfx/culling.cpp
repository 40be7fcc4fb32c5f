#include "gfx/culling.h"

#include <cmath>
#include <glm/geometric.hpp>

namespace tinyworlds::gfx {

Culler::Culler(const glm::mat4& viewProjection, const glm::vec4& viewer,
               const std::optional<Sphere>& occluder)
    : frustum_(viewProjection), viewer_(viewer) {
  if (!occluder) return;
  const glm::vec3 toCentre = occluder->centre - glm::vec3(viewer);
  const float distance = glm::length(toCentre);
  if (distance <= occluder->radius) return;
  axis_ = toCentre / distance;
  sine_ = occluder->radius / distance;
  cosine_ = std::sqrt(1 - sine_ * sine_);
  horizonDepth_ = distance * cosine_ * cosine_;
}

bool Culler::isWithin(float reach, const Sphere& bounds) const {
  return viewer_.w == 0 || glm::distance(glm::vec3(viewer_), bounds.centre) < reach + bounds.radius;
}

// Hidden means wholly inside the cone, and wholly beyond the plane of the horizon.
bool Culler::isOccluded(const Sphere& bounds) const {
  if (sine_ == 0) return false;
  const glm::vec3 offset = bounds.centre - glm::vec3(viewer_);
  const float along = glm::dot(offset, axis_);
  const float across = glm::length(offset - axis_ * along);
  return along - bounds.radius > horizonDepth_ && along * sine_ - across * cosine_ > bounds.radius;
}

}  // namespace tinyworlds::gfx

// Leaves out what cannot be seen: frustum culling, and occlusion culling behind one ball, such as a planet.
#pragma once

#include <optional>

#include "gfx/frustum.h"

namespace tinyworlds::gfx {

struct Sphere {
  glm::vec3 centre{0};
  float radius = 0;
};

class Culler {
 public:
  // `viewer` is the eye with w = 1, or with w = 0 the direction to a distant light.
  Culler(const glm::mat4& viewProjection, const glm::vec4& viewer,
         const std::optional<Sphere>& occluder = {});

  [[nodiscard]] bool sees(const Sphere& bounds) const {
    return !isOccluded(bounds) && frustum_.sees(bounds.centre, bounds.radius);
  }
  [[nodiscard]] bool isWithin(float reach, const Sphere& bounds) const;  // of the eye; always, for a light
  [[nodiscard]] const glm::vec4& viewer() const { return viewer_; }

 private:
  [[nodiscard]] bool isOccluded(const Sphere& bounds) const;

  Frustum frustum_;
  glm::vec4 viewer_;
  // The cone from the eye that just holds the occluder.
  glm::vec3 axis_{0};
  float sine_ = 0;  // 0 if there is no occluder
  float cosine_ = 1;
  float horizonDepth_ = 0;  // along the axis
};

}  // namespace tinyworlds::gfx

// The rock under a lawn: beds of split blocks that taper to a tip.
#pragma once

#include <glm/geometric.hpp>

#include "scenes/village/view/shapes/scenery.h"

namespace tinyworlds::village {

inline constexpr glm::vec3 kIslandTip(0.2F, -7.6F, 2.4F);  // forward, where the camera at rest sees it

// The edge of a lawn, anticlockwise from above.
struct Outline {
  glm::vec3 centre;
  std::vector<glm::vec3> corners{};

  [[nodiscard]] int count() const { return static_cast<int>(corners.size()); }
  [[nodiscard]] float radius() const { return glm::distance(corners[0], centre); }
  [[nodiscard]] glm::vec3 at(float turns) const {
    const float along = glm::fract(turns) * static_cast<float>(count());
    const auto corner = static_cast<int>(along);
    return glm::mix(corners[corner % count()], corners[(corner + 1) % count()], glm::fract(along));
  }
  [[nodiscard]] glm::vec3 out(float turns) const { return glm::normalize(at(turns) - centre); }
};

void addStrata(Scenery& scenery, const Outline& outline, const glm::vec3& tip, Random& random);

}  // namespace tinyworlds::village

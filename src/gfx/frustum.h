// What a camera can see, for leaving out the rest.
#pragma once

#include <algorithm>
#include <array>
#include <glm/gtc/matrix_access.hpp>
#include <glm/mat4x4.hpp>

namespace tinyworlds::gfx {

class Frustum {
 public:
  explicit Frustum(const glm::mat4& viewProjection) {
    for (int i = 0; i < 6; ++i) {
      const glm::vec4 plane =
          glm::row(viewProjection, 3) + glm::row(viewProjection, i / 2) * (i % 2 == 0 ? 1.0F : -1.0F);
      planes_[i] = plane / glm::length(glm::vec3(plane));
    }
  }

  [[nodiscard]] bool sees(const glm::vec3& centre, float radius) const {
    return std::ranges::all_of(
        planes_, [&](const glm::vec4& plane) { return glm::dot(plane, glm::vec4(centre, 1)) > -radius; });
  }

 private:
  std::array<glm::vec4, 6> planes_{};
};

}  // namespace tinyworlds::gfx

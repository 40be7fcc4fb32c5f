#include "gfx/box_shadow.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace tinyworlds::gfx {

void setBoxShadow(const Shader& shader, const glm::mat4& box, const glm::vec3& toLight) {
  std::array<glm::vec4, 3> rows{};
  glm::vec3 halfSize(0);
  glm::vec3 perLight(0);
  for (int axis = 0; axis < 3; ++axis) {
    const glm::vec3 edge(box[axis]);
    const glm::vec3 unit = glm::normalize(edge);
    const float light = glm::dot(unit, toLight);
    rows[axis] = glm::vec4(unit, -glm::dot(unit, glm::vec3(box[3])));
    halfSize[axis] = glm::length(edge) / 2;
    perLight[axis] = 1 / std::copysign(std::max(std::abs(light), 1e-3F), light);
  }
  shader.set("uBoxRows", rows).set("uBoxHalfSize", halfSize).set("uBoxPerLight", perLight);
}

}  // namespace tinyworlds::gfx

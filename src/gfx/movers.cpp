#include "gfx/movers.h"

#include <algorithm>
#include <cmath>

namespace tinyworlds::gfx {

void Movers::addBall(const glm::vec3& centre, float radius) {
  if (ballCount_ < kMaxBalls && radius > 0) balls_[ballCount_++] = glm::vec4(centre, radius);
}

void Movers::addBox(const glm::mat4& transform) {
  if (boxCount_ < kMaxBoxes && std::abs(glm::determinant(transform)) > 1e-9F) boxes_[boxCount_++] = transform;
}

void Movers::apply(const Shader& shader, const glm::vec3& toLight) const {
  std::array<glm::vec4, kMaxBoxes * 5> packed{};
  for (std::size_t i = 0; i < boxCount_; ++i) {
    for (int axis = 0; axis < 3; ++axis) {
      const glm::vec3 edge(boxes_[i][axis]);
      const glm::vec3 unit = glm::normalize(edge);
      const float light = glm::dot(unit, toLight);
      packed[i * 5 + axis] = glm::vec4(unit, -glm::dot(unit, glm::vec3(boxes_[i][3])));
      packed[i * 5 + 3][axis] = glm::length(edge) / 2;
      packed[i * 5 + 4][axis] = 1 / std::copysign(std::max(std::abs(light), 1e-3F), light);
    }
  }
  shader.set("uMoverLight", toLight)
      .set("uBallCount", static_cast<int>(ballCount_))
      .set("uBoxCount", static_cast<int>(boxCount_))
      .set("uBalls", balls_)
      .set("uBoxes", packed);
}

}  // namespace tinyworlds::gfx

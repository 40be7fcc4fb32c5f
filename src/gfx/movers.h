// The few moving things that cast shadows, as balls and boxes, for shaders/movers.glsl.
// Every pixel drawn with them pays for each one, so give a surface only those that can reach it.
#pragma once

#include <array>
#include <glm/mat4x4.hpp>

#include "gfx/shader.h"

namespace tinyworlds::gfx {

class Movers {
 public:
  static constexpr std::size_t kMaxBalls = 8;  // as in the shader; any more are left out
  static constexpr std::size_t kMaxBoxes = 6;

  void clear() { ballCount_ = boxCount_ = 0; }
  void addBall(const glm::vec3& centre, float radius);
  void addBox(const glm::mat4& transform);  // of a cube of side 1 about the origin; without shear
  [[nodiscard]] bool empty() const { return ballCount_ + boxCount_ == 0; }

  // Sets the uniforms of the program in use. `toLight` is a unit vector.
  void apply(const Shader& shader, const glm::vec3& toLight) const;

 private:
  std::array<glm::vec4, kMaxBalls> balls_{};
  std::array<glm::mat4, kMaxBoxes> boxes_{};
  std::size_t ballCount_ = 0;
  std::size_t boxCount_ = 0;
};

}  // namespace tinyworlds::gfx

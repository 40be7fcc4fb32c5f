// Software occlusion culling: the largest triangles in sight are drawn into a small depth buffer on the CPU,
// and whatever lies wholly behind them is left out. Its answers allow for parallax, so one buffer serves for
// as long as the eye stays near. A gap narrower than one of its cells may count as closed.
#pragma once

#include <array>
#include <glm/mat4x4.hpp>
#include <vector>

namespace tinyworlds::gfx {

class OcclusionCuller {
 public:
  static constexpr glm::ivec2 kSize{384, 216};  // cells
  using Triangle = std::array<glm::vec3, 3>;

  void begin(const glm::mat4& viewProjection, const glm::vec3& eye);  // empties the buffer; for a perspective
  void addOccluder(const Triangle& triangle);                         // only its front hides anything

  [[nodiscard]] bool servesFor(const glm::vec3& eye) const;
  [[nodiscard]] bool hides(const Triangle& triangle, float padding = 0) const;  // metres, all round it
  [[nodiscard]] unsigned revision() const { return revision_; }                 // counts the calls of begin

 private:
  // x and y are in cells, whose centres are whole numbers. z is its nearness, 1 / depth, which unlike the
  // depth is linear across the screen. That is negative for a point behind the eye, or very near it.
  [[nodiscard]] glm::vec3 project(const glm::vec3& point) const;
  [[nodiscard]] float leeway() const;  // metres that the eye may move

  glm::mat4 toCells_{1};
  glm::vec3 eye_{0};
  glm::vec2 focalLength_{1};     // cells
  std::vector<float> nearness_;  // of each cell's occluder, or 0
  float nearest_ = 1;            // the greatest of them
  unsigned revision_ = 0;
};

}  // namespace tinyworlds::gfx

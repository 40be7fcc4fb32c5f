// A grey picture on the CPU, in which still shadows and contact shade are drawn and softened before they are
// baked into a texture. Places are in texels, whose centres lie at halves. 0 is clear and 1 is full shade.
#pragma once

#include <glm/vec2.hpp>
#include <span>
#include <vector>

namespace tinyworlds::gfx {

class ShadeMask {
 public:
  explicit ShadeMask(glm::ivec2 size);

  // Each keeps the greater of what is there and `shade`, so overlapping shadows do not add up.
  void fillTriangle(glm::vec2 a, glm::vec2 b, glm::vec2 c, float shade = 1);  // in either winding
  // The outer `softness` of the radius, from 0 to 1, fades out.
  void fillDisc(glm::vec2 centre, float radius, float shade = 1, float softness = 0);
  void blur(int radius, int passes = 2);  // box blurs; their cost does not depend on the radius

  [[nodiscard]] float at(int x, int y) const { return values_[static_cast<std::size_t>(y) * size_.x + x]; }
  // Bilinear samples from `first` on, `step` apart in x; clamped at the edges.
  void sampleRow(glm::vec2 first, float step, std::span<float> samples) const;
  [[nodiscard]] glm::ivec2 size() const { return size_; }
  [[nodiscard]] std::span<const float> values() const { return values_; }  // row by row
  [[nodiscard]] std::span<float> values() { return values_; }

 private:
  glm::ivec2 size_;
  std::vector<float> values_;
};

}  // namespace tinyworlds::gfx

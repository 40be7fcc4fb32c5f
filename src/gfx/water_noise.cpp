#include "gfx/water_noise.h"

#include <random>

#include "gfx/mesh_builder.h"
#include "gfx/texture.h"

namespace tinyworlds::gfx {
namespace {

constexpr int kSide = 256;  // texels

// Value noise that repeats after one unit. Its lattice is turned, which hides the grid.
float repeatingNoise(glm::vec2 point, int cells, std::span<const float> values) {
  const glm::vec2 lattice =
      glm::vec2(2 * point.x + point.y, 2 * point.y - point.x + 1) * static_cast<float>(cells);
  const glm::ivec2 low(lattice);
  const glm::vec2 part = glm::smoothstep(0.0F, 1.0F, lattice - glm::vec2(low));
  const auto at = [&](int x, int y) {
    const glm::ivec2 node = low + glm::ivec2(x, y);
    const int period = 5 * cells;  // turning the lattice back multiplies it by five
    const int key = (2 * node.x - node.y + 4 * period) % period * period + (node.x + 2 * node.y) % period;
    return values[key % values.size()];
  };
  return glm::mix(glm::mix(at(0, 0), at(1, 0), part.x), glm::mix(at(0, 1), at(1, 1), part.x), part.y);
}

}  // namespace

Texture waterNoise() {
  std::minstd_rand random(1);  // NOLINT(bugprone-random-generator-seed): the same pattern on each run
  std::vector<float> values(4099);
  for (float& value : values) value = static_cast<float>(random() % 1024) / 1023;
  std::vector<glm::u8vec4> texels;
  for (int i = 0; i < kSide * kSide; ++i) {
    const glm::vec2 point = glm::vec2(i % kSide, i / kSide) / float{kSide};
    const float fine = 0.6F * repeatingNoise(point, 9, values) + 0.4F * repeatingNoise(point, 17, values);
    texels.push_back(packColour({fine, repeatingNoise(point, 2, values), 0}));
  }
  return makeTexture(glm::ivec2(kSide), kRgba8, texels.data(), GL_REPEAT);
}

}  // namespace tinyworlds::gfx

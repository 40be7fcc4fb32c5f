#include "gfx/ground_noise.h"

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

// A leaf's signed distance field (SDF), which stays crisp when it is magnified. A `sign` of 1 raises the blue
// channel, and -1 lowers it. Lengths are in texels.
void paintLeaf(std::vector<glm::u8vec4>& texels, glm::vec2 centre, glm::vec2 along, float radius,
               float sign) {
  const glm::ivec2 low = centre - 2 * radius;
  const glm::ivec2 high = centre + 2 * radius;
  for (int y = low.y; y <= high.y; ++y) {
    for (int x = low.x; x <= high.x; ++x) {
      const glm::vec2 offset = (glm::vec2(x, y) - centre) / radius;
      const float aside = std::abs(offset.x * along.y - offset.y * along.x) + 0.35F;
      const float inside = 1.25F - std::hypot(0.62F * glm::dot(offset, along), aside);
      std::uint8_t& blue = texels[y % kSide * kSide + x % kSide].b;
      if (127 * inside > std::abs(static_cast<float>(blue) - 128))
        blue = static_cast<std::uint8_t>(128 + 127 * inside * sign);
    }
  }
}

// Sprigs of three leaves on a jittered grid. Some are light and some are dark.
void paintSprigs(std::vector<glm::u8vec4>& texels, std::minstd_rand& random) {
  constexpr int kAcross = 18;
  const auto uniform = [&] { return static_cast<float>(random() % 1024) / 1024; };
  for (int i = 0; i < kAcross * kAcross; ++i) {
    const glm::vec2 cell = glm::vec2(i % kAcross, i / kAcross) + 0.7F * glm::vec2{uniform(), uniform()};
    const glm::vec2 root = (cell / float{kAcross} + 1.0F) * float{kSide};
    const float heading = 6.28F * uniform();
    const float radius = 2.3F + 1.3F * uniform();
    const float sign = uniform() < 0.6F ? 1 : -1;
    for (const float turn : {-1.1F, 0.0F, 1.1F}) {
      const glm::vec2 along(std::cos(heading + turn), std::sin(heading + turn));
      paintLeaf(texels, root + along * (1.6F * radius), along, radius, sign);
    }
  }
}

}  // namespace

Texture groundNoise() {
  std::minstd_rand random(1);  // NOLINT(bugprone-random-generator-seed): the same pattern on each run
  std::vector<float> values(4099);
  for (float& value : values) value = static_cast<float>(random() % 1024) / 1023;
  std::vector<glm::u8vec4> texels;
  for (int i = 0; i < kSide * kSide; ++i) {
    const glm::vec2 point = glm::vec2(i % kSide, i / kSide) / float{kSide};
    const float fine = 0.6F * repeatingNoise(point, 9, values) + 0.4F * repeatingNoise(point, 17, values);
    texels.push_back(packColour({fine, repeatingNoise(point, 2, values), 0.5F}));
  }
  paintSprigs(texels, random);
  return makeTexture(glm::ivec2(kSide), kRgba8, texels.data(), GL_REPEAT);
}

}  // namespace tinyworlds::gfx

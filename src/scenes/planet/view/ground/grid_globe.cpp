#include "scenes/planet/view/ground/grid_globe.h"

#include <algorithm>
#include <array>
#include <glm/gtc/constants.hpp>

#include "scenes/planet/world/geography.h"

namespace tinyworlds::planet {
namespace {

constexpr float kSquareAngle = glm::pi<float>() / 12;

// A square is cut into 6 x 6 pieces, whose outer ring is its half of the lines. This gives where cut `i`
// lies, from 0 to 1, for a line of this half width.
float cutAt(int i, float halfLine) {
  if (i == 0 || i == 6) return static_cast<float>(i) / 6;
  return glm::mix(halfLine, 1 - halfLine, static_cast<float>(i - 1) / 4);
}

glm::vec3 globePoint(glm::ivec2 square, glm::ivec2 cut) {
  constexpr float kHalfLine = 0.0095F;  // of a square at the equator
  const bool atEquator = (square.y == 0 && cut.y == 1) || (square.y == -1 && cut.y == 5);
  const float latitude =
      (static_cast<float>(square.y) + cutAt(cut.y, kHalfLine * (atEquator ? 2.2F : 1))) * kSquareAngle;
  const float ring = std::max(std::cos(latitude), 2 * kHalfLine);
  const float longitude = (static_cast<float>(square.x) + cutAt(cut.x, kHalfLine / ring)) * kSquareAngle;
  return {std::cos(latitude) * std::sin(longitude), std::sin(latitude),
          std::cos(latitude) * std::cos(longitude)};
}

glm::vec3 globeColour(glm::ivec2 square, glm::ivec2 piece) {
  if ((square.y == 0 && piece.y == 0) || (square.y == -1 && piece.y == 5)) return gfx::rgb(0xfa8573);
  if (piece.x % 5 == 0 || piece.y % 5 == 0) return glm::vec3(0.97F);
  return gfx::rgb(square.y >= 0 ? 0x8cccb0 : 0x8cb8ec) * ((square.x + square.y) % 2 == 0 ? 1.0F : 0.92F);
}

}  // namespace

gfx::MeshData gridGlobe() {
  gfx::MeshData globe;
  for (int i = 0; i < 24 * 12 * 36; ++i) {
    const glm::ivec2 square(i / 36 % 24, i / (36 * 24) - 6);
    const glm::ivec2 piece(i % 6, i / 6 % 6);
    const auto first = static_cast<std::uint32_t>(globe.vertices.size());
    for (const glm::ivec2 corner : {glm::ivec2(0, 0), glm::ivec2(1, 0), glm::ivec2(1, 1), glm::ivec2(0, 1)}) {
      const glm::vec3 up = globePoint(square, piece + corner);
      globe.vertices.push_back({.position = up * static_cast<float>(kPlanetRadius),
                                .normal = up,
                                .colour = gfx::packColour(globeColour(square, piece))});
    }
    globe.indices.insert(globe.indices.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
  }
  return globe;
}

}  // namespace tinyworlds::planet

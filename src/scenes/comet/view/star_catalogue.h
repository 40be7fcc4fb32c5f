// The sky behind the comet, from assets/comet/. Directions are unit vectors on the equator of J2000.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <glm/gtc/type_precision.hpp>
#include <glm/mat3x3.hpp>
#include <string_view>
#include <vector>

namespace tinyworlds::comet {

struct Star {
  glm::vec3 direction;
  float magnitude;
  glm::u8vec4 colour;  // sRGB
};

// The real stars down to magnitude 6, brightest first.
std::vector<Star> realStars();

// Appends made-up stars, fainter than the real ones, until there are `total`. They thicken toward the Milky
// Way.
void addFaintStars(std::vector<Star>& stars, std::size_t total, std::uint32_t seed);

std::vector<std::array<glm::vec3, 2>> constellationLines();

// A map of the square root of the Milky Way's light, a byte a cell. Across is galactic longitude from -180°
// to 180°; up is the sine of the latitude, from -kMilkyWaySine to kMilkyWaySine.
inline constexpr glm::ivec2 kMilkyWaySize{1024, 256};
inline constexpr float kMilkyWaySine = 0.75F;
std::string_view milkyWayMap();

glm::dmat3 galacticFromEquatorial();

}  // namespace tinyworlds::comet

#include "scenes/comet/view/star_catalogue.h"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/matrix.hpp>
#include <numbers>

#include "embedded/embedded.h"
#include "techniques/noise.h"

namespace tinyworlds::comet {
namespace {

constexpr std::size_t kRecordBytes = 8;  // four little-endian 16-bit numbers, in both files

double numberAt(std::string_view bytes, std::size_t offset) {
  const int low = static_cast<unsigned char>(bytes[offset]);
  const int high = static_cast<unsigned char>(bytes[offset + 1]);
  return static_cast<std::int16_t>(high * 256 + low);
}

glm::vec3 directionAt(std::string_view bytes, std::size_t offset) {
  constexpr double kRadiansPerStep = 2 * std::numbers::pi / 65536;
  const double ascension = numberAt(bytes, offset) * kRadiansPerStep;
  const double declination = numberAt(bytes, offset + 2) * kRadiansPerStep;
  return glm::vec3(glm::dvec3(std::cos(declination) * std::cos(ascension),
                              std::cos(declination) * std::sin(ascension), std::sin(declination)));
}

// As a colour photograph shows a star of this B-V index: blue-white at -0.3, white at 0.5, orange at 1.7.
glm::u8vec4 starColour(double index) {
  constexpr std::array<glm::vec3, 6> kRamp{
      {{150, 182, 255}, {198, 216, 255}, {252, 248, 244}, {255, 226, 182}, {255, 198, 142}, {255, 172, 118}}};
  const double place = std::clamp((index + 0.3) / 0.4, 0.0, 4.999);
  const auto step = static_cast<std::size_t>(place);
  return {glm::mix(kRamp[step], kRamp[step + 1], static_cast<float>(place - std::floor(place))), 255};
}

double milkyWayAt(std::string_view map, const glm::dvec3& galactic) {
  const glm::dvec2 place(std::atan2(galactic.y, galactic.x) / std::numbers::pi, galactic.z / kMilkyWaySine);
  const glm::ivec2 cell = glm::clamp(glm::ivec2((place + 1.0) / 2.0 * glm::dvec2(kMilkyWaySize)),
                                     glm::ivec2(0), kMilkyWaySize - 1);
  return static_cast<unsigned char>(map[cell.y * kMilkyWaySize.x + cell.x]) / 255.0;
}

}  // namespace

std::vector<Star> realStars() {
  const std::string_view bytes = embedded::read("assets/comet/stars.bin");
  std::vector<Star> stars;
  for (std::size_t at = 0; at + kRecordBytes <= bytes.size(); at += kRecordBytes) {
    stars.push_back({directionAt(bytes, at), static_cast<float>(numberAt(bytes, at + 4) / 100),
                     starColour(numberAt(bytes, at + 6) / 100)});
  }
  return stars;
}

void addFaintStars(std::vector<Star>& stars, std::size_t total, std::uint32_t seed) {
  Random random(seed);
  const auto known = static_cast<double>(stars.size());
  const glm::dmat3 toGalaxy = galacticFromEquatorial();
  const std::string_view map = milkyWayMap();
  stars.reserve(total);
  while (stars.size() < total) {
    glm::dvec3 galactic = random.direction();
    if (stars.size() % 2 != 0) {
      galactic = glm::normalize(galactic * glm::dvec3(1, 1, 0.3));
      if (random.uniform() > milkyWayAt(map, galactic)) continue;
    }
    // Each magnitude has about three times the stars of the one before.
    const double magnitude = 6 + std::log(static_cast<double>(stars.size()) / known) / std::log(3.0);
    stars.push_back({glm::vec3(galactic * toGalaxy), static_cast<float>(magnitude),
                     starColour(random.between(-0.2, 1.5))});
  }
}

std::vector<std::array<glm::vec3, 2>> constellationLines() {
  const std::string_view bytes = embedded::read("assets/comet/constellations.bin");
  std::vector<std::array<glm::vec3, 2>> lines;
  for (std::size_t at = 0; at + kRecordBytes <= bytes.size(); at += kRecordBytes) {
    lines.push_back({directionAt(bytes, at), directionAt(bytes, at + 4)});
  }
  return lines;
}

std::string_view milkyWayMap() { return embedded::read("assets/comet/milky_way.bin"); }

glm::dmat3 galacticFromEquatorial() {
  // The galactic centre, the direction of rotation and the north pole, as the Hipparcos catalogue has them.
  return glm::transpose(glm::dmat3({-0.0548755604, -0.8734370902, -0.4838350155},
                                   {0.4941094279, -0.4448296300, 0.7469822445},
                                   {-0.8676661490, -0.1980763734, 0.4559837762}));
}

}  // namespace tinyworlds::comet

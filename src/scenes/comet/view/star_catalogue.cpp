#include "scenes/comet/view/star_catalogue.h"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/matrix.hpp>
#include <glm/trigonometric.hpp>
#include <numbers>
#include <utility>

#include "core/parse.h"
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

glm::vec3 directionOfAngles(double ascension, double declination) {
  return glm::vec3(glm::dvec3(std::cos(declination) * std::cos(ascension),
                              std::cos(declination) * std::sin(ascension), std::sin(declination)));
}

glm::vec3 directionAt(std::string_view bytes, std::size_t offset) {
  constexpr double kRadiansPerStep = 2 * std::numbers::pi / 65536;
  return directionOfAngles(numberAt(bytes, offset) * kRadiansPerStep,
                           numberAt(bytes, offset + 2) * kRadiansPerStep);
}

// From the B-V index, with the camera balanced so that a star of 0.7, like the Sun, is white.
glm::vec3 starColour(float index) {
  const float warmth = std::clamp(index, -0.3F, 1.9F) - 0.7F;
  return {1 + 0.4F * warmth, 1, 1 / (1 + 0.55F * warmth + 0.1F * warmth * warmth)};
}

// The patches are squares on the faces of a cube.
constexpr int kPatchesAcross = 12;
constexpr int kPatches = 6 * kPatchesAcross * kPatchesAcross;
constexpr float kPatchSide = 2.0F / kPatchesAcross;

int patchOf(const glm::vec3& direction) {
  const glm::vec3 size = glm::abs(direction);
  int axis = size.x > size.y ? 0 : 1;
  if (size.z > size[axis]) axis = 2;
  const auto along = [&](int other) {
    return std::min(static_cast<int>((direction[other % 3] / size[axis] + 1) / kPatchSide),
                    kPatchesAcross - 1);
  };
  const int face = 2 * axis + (direction[axis] < 0 ? 1 : 0);
  return (face * kPatchesAcross + along(axis + 1)) * kPatchesAcross + along(axis + 2);
}

// On the cube. `within` runs from 0 to 1 across the patch.
glm::vec3 pointIn(int patch, const glm::vec2& within) {
  const int face = patch / (kPatchesAcross * kPatchesAcross);
  const int axis = face / 2;
  const glm::vec2 corner(patch / kPatchesAcross % kPatchesAcross, patch % kPatchesAcross);
  const glm::vec2 onFace = (corner + within) * kPatchSide - 1.0F;
  glm::vec3 point(face % 2 == 0 ? 1.0F : -1.0F);
  point[(axis + 1) % 3] = onFace.x;
  point[(axis + 2) % 3] = onFace.y;
  return point;
}

Star starOf(const glm::vec3& direction, float magnitude, float colourIndex) {
  return {direction, magnitude, starColour(colourIndex) * std::exp(-0.921F * magnitude)};  // 0.4 ln 10
}

// Each magnitude has about e times the stars of the one before. They thicken toward the Milky Way.
void addMadeUpStars(int patch, float limit, std::vector<Star>& stars) {
  constexpr float kFirstMagnitude = 8.5F;
  constexpr float kPerSteradian = 11000;  // in the plane of the Milky Way
  const glm::vec3 pole(glm::transpose(galacticFromEquatorial())[2]);
  const float expected =
      kPerSteradian * kPatchSide * kPatchSide / std::pow(glm::length(pointIn(patch, glm::vec2(0.5F))), 3.0F);
  const auto count = static_cast<int>(expected * (std::exp(limit - kFirstMagnitude) - 1));
  Random random(static_cast<std::uint32_t>(patch));
  for (int i = 0; i < count && stars.size() < stars.capacity(); ++i) {
    const glm::vec3 direction = glm::normalize(pointIn(patch, glm::vec2{random.uniform(), random.uniform()}));
    const float height = glm::dot(direction, pole) / 0.22F;
    if (random.uniform() > 0.22F + 0.78F / (1 + height * height)) continue;
    const float magnitude = kFirstMagnitude + std::log1p(static_cast<float>(i) / expected);
    stars.push_back(starOf(direction, magnitude, random.between(0.0F, 1.4F)));
  }
}

}  // namespace

std::vector<Star> realStars() {
  const std::string_view bytes = embedded::read("assets/comet/stars.bin");
  std::vector<Star> stars;
  stars.reserve(bytes.size() / kRecordBytes);
  for (std::size_t at = 0; at + kRecordBytes <= bytes.size(); at += kRecordBytes) {
    stars.push_back(starOf(directionAt(bytes, at), static_cast<float>(numberAt(bytes, at + 4) / 100),
                           static_cast<float>(numberAt(bytes, at + 6) / 100)));
  }
  return stars;
}

StarField::StarField() : patches_(kPatches), inView_(kPatches) {
  constexpr std::size_t kMaxCollected =
      160000;  // a long lens sees only a part of the patches that it touches
  collected_.reserve(kMaxCollected);
  for (const Star& star : realStars()) patches_[patchOf(star.direction)].push_back(star);
}

std::span<const Star> StarField::collect(const glm::mat3& clipFromSky, float limit) {
  constexpr float kLimitStep = 1.0F / 16;  // magnitudes
  limit = std::ceil(limit / kLimitStep) * kLimitStep;
  bool changed = std::exchange(collectedLimit_, limit) != limit;
  // Frustum culling: these are the normals of the view's four sides, pointing in.
  const glm::mat3 rows = glm::transpose(clipFromSky);
  const std::array sides{glm::normalize(rows[2] + rows[0]), glm::normalize(rows[2] - rows[0]),
                         glm::normalize(rows[2] + rows[1]), glm::normalize(rows[2] - rows[1])};
  constexpr float kPatchRadius = kPatchSide / std::numbers::sqrt2_v<float>;
  for (int patch = 0; patch < kPatches; ++patch) {
    const glm::vec3 middle = pointIn(patch, glm::vec2(0.5F));
    const bool isNear =
        std::ranges::all_of(sides,
                            [&](const glm::vec3& side) { return glm::dot(side, middle) > -kPatchRadius; }) &&
        glm::dot(rows[2], middle) > -kPatchRadius;
    changed = changed || inView_[patch] != isNear;
    inView_[patch] = isNear;
  }
  if (!changed) return collected_;

  // The real ones go first, in case the list fills up.
  collected_.clear();
  for (int patch = 0; patch < kPatches; ++patch) {
    if (!inView_[patch]) continue;
    for (const Star& star : patches_[patch]) {
      if (star.magnitude > limit || collected_.size() == collected_.capacity()) break;
      collected_.push_back(star);
    }
  }
  for (int patch = 0; patch < kPatches; ++patch) {
    if (inView_[patch]) addMadeUpStars(patch, limit, collected_);
  }
  return collected_;
}

double magnitudeHolding(double stars, double solidAngle) {
  constexpr double kToEighthMagnitude = 41400 / (4 * std::numbers::pi);  // in a steradian
  return 8 + std::log(stars / (kToEighthMagnitude * solidAngle));
}

SkyChart::SkyChart() {
  const std::string_view bytes = embedded::read("assets/comet/constellations.bin");
  for (std::size_t at = 0; at + kRecordBytes <= bytes.size(); at += kRecordBytes) {
    lines.push_back({directionAt(bytes, at), directionAt(bytes, at + 4)});
  }
  // Each line is a key, a right ascension and a declination, in degrees.
  for (std::string_view text = embedded::read("assets/comet/names.txt"); !text.empty();) {
    const std::string_view line = takeLine(text);
    const std::size_t first = line.find(' ');
    const std::size_t second = line.rfind(' ');
    const auto angleIn = [](std::string_view word) { return glm::radians(parseNumber(word).value_or(0)); };
    names.push_back(
        {line.substr(0, first), directionOfAngles(angleIn(line.substr(first + 1, second - first - 1)),
                                                  angleIn(line.substr(second + 1)))});
  }
}

glm::dmat3 galacticFromEquatorial() {
  // The galactic centre, the direction of rotation and the north pole, as the Hipparcos catalogue has them.
  return glm::transpose(glm::dmat3({-0.0548755604, -0.8734370902, -0.4838350155},
                                   {0.4941094279, -0.4448296300, 0.7469822445},
                                   {-0.8676661490, -0.1980763734, 0.4559837762}));
}

}  // namespace tinyworlds::comet

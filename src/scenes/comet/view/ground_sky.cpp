#include "scenes/comet/view/ground_sky.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "gfx/texture.h"
#include "scenes/comet/world/almanac/atmosphere.h"
#include "techniques/noise.h"

namespace tinyworlds::comet {
namespace {

// Across is the sine of half the azimuth from the Sun; up is the square root of the sine of the altitude.
constexpr glm::ivec2 kAirTableSize{48, 64};
constexpr double kSkyKept = 0.45;  // of its own light; astrophotographers subtract some, for contrast
constexpr int kRidgeSamples = 2048;
constexpr double kHighestLand = 3;  // degrees

// The altitudes of the four ridges all the way round, in degrees.
std::vector<glm::vec4> makeRidges() {
  std::vector<glm::vec4> ridges(kRidgeSamples);
  for (int i = 0; i < kRidgeSamples; ++i) {
    const double azimuth = 2 * std::numbers::pi * i / kRidgeSamples;
    const glm::dvec3 onCircle(std::sin(azimuth), std::cos(azimuth), 0.4);
    const auto noise = [&](double frequency, std::uint32_t seed, int octaves) {
      return fractalNoise(onCircle * frequency, seed, octaves);
    };
    ridges[i] = {1.5 - 2.4 * std::abs(noise(6, 1, 6)), 0.0 + 1.3 * noise(7, 2, 6),
                 -2.1 + 1.3 * noise(5, 3, 4), -3.3 + 1.3 * noise(4, 4, 4)};
  }
  return ridges;
}

}  // namespace

GroundSky::GroundSky(gfx::Device& device)
    : device_(device),
      ridges_(gfx::makeTexture({kRidgeSamples, 1}, gfx::kRgba16fFromFloats, makeRidges().data(), GL_REPEAT)),
      air_(gfx::makeTexture(kAirTableSize, gfx::kRgba16fFromFloats, nullptr)),
      table_(static_cast<std::size_t>(kAirTableSize.x) * kAirTableSize.y) {}

void GroundSky::prepare(const gfx::QualityLevel& level) {
  const gfx::Shader*& shader = land_[level.hdr ? 1 : 0];
  if (shader == nullptr)
    shader = &device_.shaders.get("comet/land.vert", "comet/land.frag", level.hdr ? "HDR" : "");
}

void GroundSky::update(const Shot& shot, const glm::dmat3& horizon, double exposure) {
  rayFromUv_ = horizon * shot.directionFromUv();
  sun_ = bearingOf(horizon * -shot.camera.position);
  if (const glm::dvec2 key(sun_.altitude, exposure); std::exchange(tableKey_, key) == key) return;
  for (int y = 0; y < kAirTableSize.y; ++y) {
    const double altitude = glm::degrees(std::asin(std::pow((y + 0.5) / kAirTableSize.y, 2)));
    for (int x = 0; x < kAirTableSize.x; ++x) {
      const double azimuth = glm::degrees(2 * std::asin((x + 0.5) / kAirTableSize.x));
      table_[y * kAirTableSize.x + x] = glm::vec4(glm::dvec4(
          skyRadiance(altitude, azimuth, sun_.altitude) * (exposure * kSkyKept), airMass(altitude)));
    }
  }
  gfx::fillTexture(air_, {0, 0}, kAirTableSize, gfx::kRgba16fFromFloats, table_.data());
}

void GroundSky::setAir(const gfx::Shader& shader) const {
  shader.texture("uAir", 2, air_)
      .set("uHorizonRay", glm::mat3(rayFromUv_))
      .set("uTowardSun", glm::vec2(directionOf({0, sun_.azimuth})))
      .set("uExtinction", glm::vec3(kExtinction * (0.4 * std::numbers::ln10 / std::numbers::ln2)));
}

void GroundSky::paintLand(const Shot& shot, int rows, const gfx::QualityLevel& level, float grain) const {
  // The camera is level, so the land is highest in the picture at the middle or at the sides.
  constexpr int kSteps = 64;
  float top = 0;
  for (int step = 0; step < kSteps; ++step) {
    for (const double u : {0.0, 0.5}) {
      if (bearingOf(rayFromUv_ * glm::dvec3(u, static_cast<double>(step) / kSteps, 1)).altitude <
          kHighestLand)
        top = static_cast<float>(step + 1) / kSteps;
    }
  }
  const gfx::Shader& shader = land_[level.hdr ? 1 : 0]->use();
  setAir(shader);
  shader.texture("uRidges", 0, ridges_)
      .set("uTop", top)
      .set("uPixel", static_cast<float>(glm::degrees(shot.pixelAngle(rows))))
      .set("uLamps", static_cast<float>(glm::smoothstep(3.0, 9.0, -sun_.altitude)))
      .set("uGrain", grain);
  glEnable(GL_BLEND);
  glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
  glBindVertexArray(noAttributes_.id());
  device_.drawArrays(GL_TRIANGLE_STRIP, 0, 4);
  glDisable(GL_BLEND);
}

}  // namespace tinyworlds::comet

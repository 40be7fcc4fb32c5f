#include "scenes/planet/view/ground/relief.h"

#include <algorithm>
#include <glm/glm.hpp>
#include <glm/gtc/constants.hpp>

#include "gfx/mesh_builder.h"
#include "techniques/noise.h"

namespace tinyworlds::planet {
namespace {

// Cellular (Worley) noise: the distance to the nearest of some scattered points, about one in each unit cube.
// The Manhattan distance gives it flat faces and sharp ridges.
double cellularNoise(const glm::dvec3& point) {
  const glm::ivec3 corner = glm::floor(point - 0.5);
  double nearest = 1.3;
  for (int i = 0; i < 8; ++i) {
    const glm::ivec3 cell = corner + glm::ivec3(i & 1, (i >> 1) & 1, i >> 2);
    const std::uint32_t key = hash(hash(cell.x, cell.y), cell.z);
    const glm::dvec3 jitter(unitInterval(hash(key, 1)), unitInterval(hash(key, 2)),
                            unitInterval(hash(key, 3)));
    const glm::dvec3 apart = glm::abs(point - (glm::dvec3(cell) + 0.2 + 0.6 * jitter));
    nearest = std::min(nearest, apart.x + apart.y + apart.z);
  }
  return nearest;
}

}  // namespace

// Silt settles where the bed lies below the mean of a ring round it.
double siltedAltitude(const Geography& geography, const glm::dvec3& up) {
  constexpr double kReach = 0.9;  // metres
  constexpr int kSamples = 8;
  const double altitude = geography.land(up) - kSeaRadius;
  const double shallow =
      glm::smoothstep(-0.5, -0.05, altitude) * glm::smoothstep(kDryMargin, -0.04, altitude);
  if (shallow == 0) return altitude;
  // A beach levels off sooner than the bed does. This evens them out, so that a straight shore gets no silt.
  const auto evened = [](double height) { return std::min(height * (1 + 5 * std::max(height, 0.0)), 0.4); };
  const glm::dmat3 axes(glm::mat3(gfx::stretch({0, 0, 0}, up)));
  double mean = 0;
  for (int i = 0; i < kSamples; ++i) {
    const double angle = glm::two_pi<double>() * i / kSamples;
    const glm::dvec3 place =
        glm::normalize(up * kSeaRadius + axes * glm::dvec3(std::cos(angle), 0, std::sin(angle)) * kReach);
    mean += evened(geography.land(place) - kSeaRadius) / kSamples;
  }
  const double sandbars = 0.04 * valueNoise(up * 9.0 + 70.0, 8);
  const double silt = std::clamp(mean - evened(altitude) + sandbars, 0.0, 0.14);
  return std::min(altitude + shallow * silt, kDryMargin);
}

float carvedDepth(const glm::dvec3& up, double altitude) {
  constexpr double kGullyDepth = 0.5;  // metres
  constexpr double kLedgeHeight = 0.6;
  const double bank = kBankDepth * (1 - glm::smoothstep(0.02, kDryMargin, altitude));
  const double rugged = glm::smoothstep(kRockLine - 0.35, kRockLine + 0.4, altitude);
  if (rugged == 0) return static_cast<float>(bank);
  const double flank = glm::smoothstep(3.3, 2.1, altitude);  // summits keep their height
  const double gully = flank * std::clamp(1.25 * cellularNoise(up * 13.0 + 40.0) - 0.6, 0.0, 1.0);
  // Below the summits, what is left is cut into ledges, which dip to one side as strata do.
  const double strata = glm::fract((altitude - kGullyDepth * gully) / kLedgeHeight + 9 * up.x + 5 * up.y);
  const double ledge = strata - glm::smoothstep(0.45, 1.0, strata);
  return static_cast<float>(rugged * (kGullyDepth * gully + 0.7 * kLedgeHeight * std::max(ledge, 0.0) *
                                                                glm::smoothstep(2.4, 1.8, altitude)));
}

float beyondTurntables(const Geography& geography, const glm::vec3& up) {
  double nearest = 99;
  for (const TurntableSite& site : geography.turntables())
    nearest = std::min(nearest, glm::distance(glm::dvec3(up), site.axis) * site.deck - site.radius);
  return static_cast<float>(nearest);
}

glm::vec3 hummockSlope(const glm::vec3& point) {
  constexpr double kHeight = 0.17;  // metres
  constexpr double kStep = 0.25;
  const auto height = [](const glm::dvec3& at) { return kHeight * valueNoise(at * 0.8 + 90.0, 12); };
  glm::dvec3 slope(0);
  for (int axis = 0; axis < 3; ++axis) {
    const glm::dvec3 step = glm::dmat3(kStep)[axis];
    slope[axis] = (height(glm::dvec3(point) - step) - height(glm::dvec3(point) + step)) / (2 * kStep);
  }
  return slope;
}

glm::dvec3 ontoDrawnGround(const Geography& geography, const glm::dvec3& point) {
  if (geography.terrain() != Terrain::hills) return glm::dvec3(0);
  const glm::dvec3 up = glm::normalize(point);
  return -up * double{carvedDepth(up, geography.land(up) - kSeaRadius)};
}

}  // namespace tinyworlds::planet

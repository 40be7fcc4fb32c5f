#include "scenes/planet/view/ground/relief.h"

#include <algorithm>
#include <glm/glm.hpp>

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

float carvedDepth(const glm::dvec3& up, double altitude) {
  constexpr double kGullyDepth = 0.7;  // metres
  constexpr double kLedgeHeight = 0.6;
  const double bank = kBankDepth * (1 - glm::smoothstep(0.02, kDryMargin, altitude));
  const double rugged = glm::smoothstep(kRockLine - 0.35, kRockLine + 0.4, altitude);
  if (rugged == 0) return static_cast<float>(bank);
  const double gully = std::clamp(1.25 * cellularNoise(up * 13.0 + 40.0) - 0.6, 0.0, 1.0);
  // Below the summits, what is left is cut into ledges, which dip to one side as strata do.
  const double strata = glm::fract((altitude - kGullyDepth * gully) / kLedgeHeight + 9 * up.x + 5 * up.y);
  const double ledge = strata - glm::smoothstep(0.45, 1.0, strata);
  return static_cast<float>(rugged * (kGullyDepth * gully + 0.7 * kLedgeHeight * std::max(ledge, 0.0) *
                                                                glm::smoothstep(2.4, 1.8, altitude)));
}

glm::dvec3 ontoDrawnGround(const Geography& geography, const glm::dvec3& point) {
  if (geography.terrain() != Terrain::hills) return glm::dvec3(0);
  const glm::dvec3 up = glm::normalize(point);
  return -up * double{carvedDepth(up, geography.land(up) - kSeaRadius)};
}

}  // namespace tinyworlds::planet

#include "scenes/planet/view/ground/relief.h"

#include <algorithm>
#include <glm/glm.hpp>

#include "techniques/noise.h"

namespace tinyworlds::planet {
namespace {

// Cellular (Worley) noise: the distance to the nearest of some scattered points, about one in each unit cube.
double cellularNoise(const glm::dvec3& point) {
  const glm::ivec3 corner = glm::floor(point - 0.5);
  double nearest = 1;
  for (int i = 0; i < 8; ++i) {
    const glm::ivec3 cell = corner + glm::ivec3(i & 1, (i >> 1) & 1, i >> 2);
    const std::uint32_t key = hash(hash(cell.x, cell.y), cell.z);
    const glm::dvec3 jitter(unitInterval(hash(key, 1)), unitInterval(hash(key, 2)),
                            unitInterval(hash(key, 3)));
    nearest = std::min(nearest, glm::distance(point, glm::dvec3(cell) + 0.2 + 0.6 * jitter));
  }
  return nearest;
}

}  // namespace

float carvedDepth(const glm::dvec3& up, double altitude) {
  constexpr double kGullyDepth = 0.62;  // metres
  const double bank = kBankDepth * (1 - glm::smoothstep(0.02, kDryMargin, altitude));
  const double rugged = glm::smoothstep(kRockLine - 0.35, kRockLine + 0.4, altitude);
  if (rugged == 0) return static_cast<float>(bank);
  const double gully = glm::smoothstep(0.3, 0.85, cellularNoise(up * 12.0 + 40.0));
  return static_cast<float>(kGullyDepth * rugged * gully);
}

glm::dvec3 ontoDrawnGround(const Geography& geography, const glm::dvec3& point) {
  if (geography.terrain() != Terrain::hills) return glm::dvec3(0);
  const glm::dvec3 up = glm::normalize(point);
  return -up * double{carvedDepth(up, geography.land(up) - kSeaRadius)};
}

}  // namespace tinyworlds::planet

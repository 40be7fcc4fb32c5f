#include "scenes/comet/view/polar_grid.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <glm/geometric.hpp>
#include <numbers>

namespace tinyworlds::comet {
namespace {

// atan2 in turns, 0 to 1, to a fiftieth of a degree. It has no branch, so its loop is vectorised.
inline float turnsOf(float y, float x) {
  const float ratio = (std::abs(x) - std::abs(y)) / (std::abs(x) + std::abs(y) + 1e-30F);
  const float squared = ratio * ratio;
  const float fromPole =
      0.125F + ratio * (0.15903F + squared * (-0.051116F + squared * (0.023279F - squared * 0.0062049F)));
  return 0.5F + std::copysign(0.25F - std::copysign(fromPole, x), y);
}

// The hypotenuse to within 8%, with no square root (the "alpha max plus beta min" rule).
inline float roughHypot(float a, float b) { return 0.7F * (a + b) + 0.3F * std::abs(a - b); }

}  // namespace

PolarGrid::PolarGrid(const Moment& moment, const glm::dvec3& from, const Request& wanted)
    : request(wanted), eye(from), distance(std::max(glm::distance(moment.nucleus.position, eye), 1e-6)) {
  // The small odd terms keep the axes defined when the eye is at the nucleus or in line with the Sun.
  const glm::dvec3 toward = glm::normalize(moment.nucleus.position - eye + glm::dvec3(1e-14, 0, 0));
  const glm::dvec3 across =
      glm::normalize(glm::cross(toward, moment.nucleus.position + glm::dvec3(1e-9, 2e-9, 3e-9)));
  axes = {glm::cross(across, toward), across, toward};
  unit = moment.scale / (2 * distance);
  core = request.blur / 2;
  const double reach = std::max(1.1 * moment.ionLength, moment.dustReach) / distance;
  const double inView = 1.15 * std::tan(std::min(request.farthest, 2.6) / 2);
  const double outermost = std::min(reach / 2 * (1 + reach * reach), inView) + 8 * core;
  innermost = std::sqrt(core);
  ringsPerStep = request.rings / (std::sqrt(outermost) - innermost);
}

double PolarGrid::ringDistance(double ring) const { return std::pow(innermost + ring / ringsPerStep, 2); }

double PolarGrid::cellSolidAngle(int ring) const {
  // The cap within a distance d has 4π d² / (1 + d²) steradians.
  const auto cap = [this](int edge) {
    const double squared = std::pow(ringDistance(edge), 2) - core * core;
    return 4 * std::numbers::pi * squared / (1 + squared);
  };
  return (cap(ring + 1) - cap(ring)) / request.spokes;
}

TINYWORLDS_VECTORISED
void deposit(const ParticleBatch& batch, std::span<const ShellSample> samples, const PolarGrid& grid,
             std::span<float> cells, const ReadAhead& next) {
  using Floats = std::array<float, ParticleBatch::kCapacity>;
  const glm::mat3 axes(grid.axes / grid.distance);
  const auto coreSquared = static_cast<float>(grid.core * grid.core);
  const auto blur = static_cast<float>(grid.request.blur);
  const auto innermost = static_cast<float>(grid.innermost);
  const auto ringsPerStep = static_cast<float>(grid.ringsPerStep);
  const auto perDistance = static_cast<float>(1 / grid.distance);
  const float perSample = 1 / static_cast<float>(samples.size());
  const auto spokes = static_cast<float>(grid.request.spokes);
  const int stride = grid.cellsInSpoke();
  const int lastSpoke = grid.request.spokes - 1;
  const int rings = grid.request.rings;
  // Whole runs; what lies past the end of the batch is worked out, but not added.
  const std::size_t count = (batch.size + ReadAhead::kRun - 1) / ReadAhead::kRun * ReadAhead::kRun;

  // Each loop is short, so that the processor can work on several of its turns at once.
  // 1. Each shell's centre and radius on the sky, in stereographic projection.
  Floats centreX, centreY, ahead, radius, light;
  for (std::size_t i = 0; i < count; ++i) {
    centreX[i] = axes[0].x * batch.x[i] + axes[0].y * batch.y[i] + axes[0].z * batch.z[i];
    centreY[i] = axes[1].x * batch.x[i] + axes[1].y * batch.y[i] + axes[1].z * batch.z[i];
    ahead[i] = axes[2].x * batch.x[i] + axes[2].y * batch.y[i] + axes[2].z * batch.z[i] + 1;
  }
  for (std::size_t i = 0; i < count; ++i) {
    const float length = std::sqrt(centreX[i] * centreX[i] + centreY[i] * centreY[i] + ahead[i] * ahead[i]);
    const float toSky = 1 / (length + ahead[i] + 1e-3F);
    centreX[i] *= toSky;
    centreY[i] *= toSky;
    radius[i] = roughHypot(batch.spread[i] * perDistance, blur * length) * toSky;
    light[i] = batch.light[i] * perSample;
  }

  // 2. For each sample, first the arithmetic, which is vectorised; then the additions, which cannot be.
  std::array<int, ParticleBatch::kCapacity> cell;
  for (const ShellSample& sample : samples) {
    Floats turns, distance;
    for (std::size_t run = 0; run < count; run += ReadAhead::kRun) {
      if (&sample == samples.data()) next.fetch(run);
      for (std::size_t k = 0; k < ReadAhead::kRun; ++k) {
        const std::size_t i = run + k;
        const float x = centreX[i] + radius[i] * sample.x[i];
        const float y = centreY[i] + radius[i] * sample.y[i];
        turns[i] = turnsOf(y, x);
        distance[i] = std::sqrt(x * x + y * y + coreSquared);
      }
    }
    for (std::size_t i = 0; i < count; ++i) {
      const int spoke = static_cast<int>(turns[i] * spokes) & lastSpoke;
      const int ring = static_cast<int>((std::sqrt(distance[i]) - innermost) * ringsPerStep);
      cell[i] = spoke * stride + std::clamp(ring, 0, rings);
    }
#ifdef __GNUC__
#pragma GCC unroll 4
#endif
    for (std::size_t i = 0; i < batch.size; ++i) cells[cell[i]] += light[i];
  }
}

}  // namespace tinyworlds::comet

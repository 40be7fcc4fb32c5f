#include "scenes/comet/view/polar_grid.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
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

// A fraction of 2^32, as a number from -1 to 1.
inline float signedFraction(std::uint32_t bits) {
  return static_cast<float>(static_cast<std::int32_t>(bits)) * (1.0F / 2147483648.0F);
}

// A point of a shell as the eye sees it, from two even fractions. Most grains are slower than the fastest, so
// the points crowd toward the middle.
inline glm::vec2 pointInShell(std::uint32_t round, std::uint32_t outward) {
  const auto sine = [](float halfTurns) { return 4 * halfTurns * (1 - std::abs(halfTurns)); };  // nearly
  const float share = 0.5F + 0.5F * signedFraction(outward);
  const float squared = share * share;
  const float fourth = squared * squared;
  const float radius = share * (1.5F - 1.9F * share + 1.6F * squared) + 0.5F * fourth * fourth;
  constexpr std::uint32_t kQuarterTurn = 1U << 30;
  return {radius * sine(signedFraction(round + kQuarterTurn)), radius * sine(signedFraction(round))};
}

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
void deposit(const ParticleBatch& batch, const float* serials, int samples, const PolarGrid& grid,
             const PolarCells& cells) {
  using Floats = std::array<float, ParticleBatch::kCapacity>;
  // Low-discrepancy steps, as fractions of 2^32: from one particle to the next, and from one sample to the
  // next.
  constexpr std::uint32_t kRoundPerParticle = 0xD1B54A33;
  constexpr std::uint32_t kOutwardPerParticle = 0xABC98389;
  constexpr std::uint32_t kRoundPerSample = 0x9E3779B9;
  const glm::mat3 axes(grid.axes / grid.distance);
  const auto coreSquared = static_cast<float>(grid.core * grid.core);
  const auto blurSquared = static_cast<float>(grid.request.blur * grid.request.blur);
  const auto innermost = static_cast<float>(grid.innermost);
  const auto ringsPerStep = static_cast<float>(grid.ringsPerStep);
  const auto perDistance = static_cast<float>(1 / grid.distance);
  const float perSample = 1 / static_cast<float>(samples);
  const auto spokes = static_cast<float>(cells.spokes);
  const int stride = cells.stride();
  const int lastSpoke = cells.spokes - 1;
  const int rings = cells.rings;
  const std::size_t count = batch.size;

  // Each loop is short, so that the processor can work on several of its turns at once.
  // 1. Each shell's centre and radius on the sky, in stereographic projection.
  Floats centreX, centreY, ahead, radius;
  for (std::size_t i = 0; i < count; ++i) {
    centreX[i] = axes[0].x * batch.x[i] + axes[0].y * batch.y[i] + axes[0].z * batch.z[i];
    centreY[i] = axes[1].x * batch.x[i] + axes[1].y * batch.y[i] + axes[1].z * batch.z[i];
    ahead[i] = axes[2].x * batch.x[i] + axes[2].y * batch.y[i] + axes[2].z * batch.z[i] + 1;
  }
  for (std::size_t i = 0; i < count; ++i) {
    const float squared = centreX[i] * centreX[i] + centreY[i] * centreY[i] + ahead[i] * ahead[i];
    const float toSky = 1 / (std::sqrt(squared) + ahead[i] + 1e-3F);
    const float spread = batch.spread[i] * perDistance;
    centreX[i] *= toSky;
    centreY[i] *= toSky;
    radius[i] = std::sqrt(spread * spread + blurSquared * squared) * toSky;
  }
  Floats light;
  std::array<std::uint32_t, ParticleBatch::kCapacity> round, outward;
  for (std::size_t i = 0; i < count; ++i) {
    light[i] = batch.light[i] * perSample;
    const auto serial = static_cast<std::uint32_t>(static_cast<std::int32_t>(serials[i]));
    round[i] = serial * kRoundPerParticle;
    outward[i] = serial * kOutwardPerParticle;
  }

  // 2. For each sample, first the arithmetic, which is vectorised; then the additions, which cannot be.
  // Points beyond the last ring land in the spare cells, which saves a test for each.
  Floats x, y;
  std::array<int, ParticleBatch::kCapacity> cell;
  for (int sample = 0; sample < samples; ++sample) {
    const std::uint32_t turned = static_cast<std::uint32_t>(sample) * kRoundPerSample;
    const std::uint32_t moved =
        static_cast<std::uint32_t>(sample) * (UINT32_MAX / static_cast<std::uint32_t>(samples));
    for (std::size_t i = 0; i < count; ++i) {
      const glm::vec2 offset = pointInShell(round[i] + turned, outward[i] + moved);
      x[i] = centreX[i] + radius[i] * offset.x;
      y[i] = centreY[i] + radius[i] * offset.y;
    }
    for (std::size_t i = 0; i < count; ++i) {
      const float root = std::sqrt(std::sqrt(x[i] * x[i] + y[i] * y[i] + coreSquared));
      const int ring = std::clamp(static_cast<int>(std::abs(root - innermost) * ringsPerStep), 0, rings);
      const int spoke = static_cast<int>(turnsOf(y[i], x[i]) * spokes) & lastSpoke;
      cell[i] = spoke * stride + ring;
    }
#ifdef __GNUC__
#pragma GCC unroll 4
#endif
    for (std::size_t i = 0; i < count; ++i) cells.values[cell[i]] += light[i];
  }
}

}  // namespace tinyworlds::comet

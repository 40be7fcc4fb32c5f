#include "scenes/comet/view/polar_blur.h"

#include <algorithm>
#include <cmath>

#include "techniques/particle_pool.h"

namespace tinyworlds::comet {
namespace {

// An exponential moving average once round each ring. It starts a lap early, so that it has no seam.
TINYWORLDS_VECTORISED
void smearRound(const PolarCells& cells, const PerRing& keep, const PerRing& laps, bool backwards) {
  const auto rowAt = [&](int step) { return cells.row(backwards ? cells.spokes - 1 - step : step); };
  constexpr float kFloor = 1e-20F;  // keeps the fading average clear of slow denormal numbers
  const int rings = cells.rings;
  PerRing average{};
  for (int step = 0; step < cells.spokes; ++step) {
    const float* row = rowAt(step);
    for (int i = 0; i < rings; ++i) average[i] = row[i] + keep[i] * (average[i] - row[i]) + kFloor;
  }
  for (int i = 0; i < rings; ++i) average[i] *= laps[i];
  for (int step = 0; step < cells.spokes; ++step) {
    float* row = rowAt(step);
    for (int i = 0; i < rings; ++i) row[i] = average[i] = row[i] + keep[i] * (average[i] - row[i]) + kFloor;
  }
}

}  // namespace

TINYWORLDS_VECTORISED
void blurOutward(const PolarCells& cells, float sigma) {
  constexpr int kMaxReach = 12;
  const int reach = std::min(static_cast<int>(std::ceil(2.5F * sigma)), kMaxReach);
  std::array<float, kMaxReach + 1> taps{};
  float sum = 0;
  for (int i = 0; i <= reach; ++i) {
    taps[i] = std::exp(-0.5F * static_cast<float>(i * i) / (sigma * sigma));
    sum += i == 0 ? taps[i] : 2 * taps[i];
  }
  for (float& tap : taps) tap /= sum;

  const int rings = cells.rings;
  std::array<float, kMaxRings + 2 * kMaxReach> padded{};
  float* source = &padded[kMaxReach];
  for (int spoke = 0; spoke < cells.spokes; ++spoke) {
    float* row = cells.row(spoke);
    int lit = 0;
    for (int ring = 0; ring < rings; ++ring) lit += row[ring] != 0 ? 1 : 0;
    if (lit == 0) continue;
    std::copy_n(row, rings, source);
    for (int i = 1; i <= reach; ++i) source[-i] = row[i - 1];  // what would spill past the centre folds back
    for (int ring = 0; ring < rings; ++ring) row[ring] *= taps[0];
    for (int i = 1; i <= reach; ++i) {
      const float tap = taps[i];
      for (int ring = 0; ring < rings; ++ring) row[ring] += tap * (source[ring - i] + source[ring + i]);
    }
  }
}

void blurRound(const PolarCells& cells, const PerRing& sigma, int passes) {
  PerRing keep{};
  PerRing laps{};  // what all the laps before would have left, as a geometric series
  for (int ring = 0; ring < cells.rings; ++ring) {
    const double variance = std::pow(std::min<double>(sigma[ring], 2 * cells.spokes), 2) / passes + 1e-3;
    keep[ring] = static_cast<float>((variance + 1 - std::sqrt(2 * variance + 1)) / variance);
    laps[ring] = static_cast<float>(1 / (1 - std::pow(double{keep[ring]}, cells.spokes)));
  }
  for (int pass = 0; pass < passes; ++pass) {
    smearRound(cells, keep, laps, false);
    smearRound(cells, keep, laps, true);
  }
}

}  // namespace tinyworlds::comet

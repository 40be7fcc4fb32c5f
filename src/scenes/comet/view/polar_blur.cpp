#include "scenes/comet/view/polar_blur.h"

#include <algorithm>
#include <cmath>

#include "techniques/particle_pool.h"

namespace tinyworlds::comet {
namespace {

// An exponential moving average once round each ring. It starts `runUp` spokes early, so that it has no seam.
TINYWORLDS_VECTORISED
void smearRound(std::span<BandRow> band, const BandRow& keeps, const BandRow& laps, std::size_t runUp,
                bool backwards) {
  constexpr float kFloor = 1e-20F;  // keeps the fading average clear of slow denormal numbers
  const BandRow keep = keeps;       // a copy, which the compiler knows that no row overlaps
  BandRow average{};
  const auto next = [&](int i, float cell) { return keep[i] * average[i] + ((1 - keep[i]) * cell + kFloor); };
  const std::size_t spokes = band.size();
  for (std::size_t step = spokes - runUp; step < 2 * spokes; ++step) {
    const std::size_t spoke = step < spokes ? step : step - spokes;
    float* row = band[backwards ? spokes - 1 - spoke : spoke].data();
    if (step == spokes) {
      for (int i = 0; i < kRingsInBand; ++i) average[i] *= laps[i];
    }
    if (step < spokes) {
      for (int i = 0; i < kRingsInBand; ++i) average[i] = next(i, row[i]);
    } else {
      for (int i = 0; i < kRingsInBand; ++i) row[i] = average[i] = next(i, row[i]);
    }
  }
}

TINYWORLDS_VECTORISED
BandRow convolve(const float* cells, std::span<const float> taps) {
  BandRow sum;
  for (int ring = 0; ring < kRingsInBand; ++ring) sum[ring] = taps[0] * cells[ring];
  for (std::size_t i = 1; i < taps.size(); ++i) {
    const float* inner = cells - i;
    const float* outer = cells + i;
    for (int ring = 0; ring < kRingsInBand; ++ring) sum[ring] += taps[i] * (inner[ring] + outer[ring]);
  }
  return sum;
}

}  // namespace

OutwardBlur::OutwardBlur(float sigma)
    : reach_(std::min(static_cast<int>(std::ceil(2.5F * sigma)), kMaxReach)) {
  float sum = 0;
  for (int i = 0; i <= reach_; ++i) {
    taps_[i] = std::exp(-0.5F * static_cast<float>(i * i) / (sigma * sigma));
    sum += i == 0 ? taps_[i] : 2 * taps_[i];
  }
  for (float& tap : taps_) tap /= sum;
}

BandRow OutwardBlur::blurred(int band) {
  // What would spill past the centre folds back.
  if (band == 0) std::reverse_copy(spoke(), spoke() + kMaxReach, padded_.begin());
  return convolve(&padded_[kMaxReach + band * kRingsInBand], std::span(taps_).first(reach_ + 1));
}

void blurRound(std::span<BandRow> band, const BandRow& sigma, int passes) {
  const auto spokes = static_cast<double>(band.size());
  BandRow keep{};
  BandRow laps{};  // what all the laps before would have left, as a geometric series
  for (int ring = 0; ring < kRingsInBand; ++ring) {
    const double variance = std::pow(std::min<double>(sigma[ring], 2 * spokes), 2) / passes + 1e-3;
    keep[ring] = static_cast<float>((variance + 1 - std::sqrt(2 * variance + 1)) / variance);
    laps[ring] = static_cast<float>(1 / (1 - std::pow(double{keep[ring]}, spokes)));
  }
  // Until the slowest ring has forgotten all but a ten-millionth of its start; a whole lap at most.
  const auto runUp =
      static_cast<std::size_t>(std::min(std::log(1e-7) / std::log(double{std::ranges::max(keep)}), spokes));
  for (int pass = 0; pass < passes; ++pass) {
    smearRound(band, keep, laps, runUp, false);
    smearRound(band, keep, laps, runUp, true);
  }
}

}  // namespace tinyworlds::comet

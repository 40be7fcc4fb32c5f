// Blurs an image of rings and spokes, and keeps the sum of its light.
#pragma once

#include <array>
#include <span>

namespace tinyworlds::comet {

inline constexpr int kMaxRings = 384;
using PerRing = std::array<float, kMaxRings>;

// A row of rings for each spoke. A row has spare cells at its end.
struct PolarCells {
  std::span<float> values;
  int rings;
  int spokes;

  [[nodiscard]] int stride() const { return rings + 4; }
  [[nodiscard]] float* row(int spoke) const { return &values[spoke * stride()]; }
};

// A Gaussian along each spoke, with a standard deviation in rings.
void blurOutward(const PolarCells& cells, float sigma);

// Round each ring, with its own standard deviation in spokes. More passes come closer to a Gaussian.
void blurRound(const PolarCells& cells, const PerRing& sigma, int passes);

}  // namespace tinyworlds::comet

// Blurs an image of rings and spokes, and keeps the sum of its light.
#pragma once

#include <array>
#include <span>

namespace tinyworlds::comet {

inline constexpr int kMaxRings = 384;

// The image is blurred in bands of neighbouring rings. One spoke of a band fits in the processor's
// registers, and a whole band in its cache.
inline constexpr int kRingsInBand = 32;
struct alignas(32) BandRow : std::array<float, kRingsInBand> {};

// A Gaussian blur along a spoke.
class OutwardBlur {
 public:
  explicit OutwardBlur(float sigma);  // the standard deviation, in rings

  // Where to put the spoke's cells, from the centre out.
  [[nodiscard]] float* spoke() { return &padded_[kMaxReach]; }
  [[nodiscard]] BandRow blurred(int band);

 private:
  static constexpr int kMaxReach = 12;

  int reach_;
  std::array<float, kMaxReach + 1> taps_{};
  std::array<float, kMaxRings + 2 * kMaxReach> padded_{};
};

// Blurs round each ring of a band, which has a row for each spoke. Each ring has its own standard deviation,
// in spokes. More passes come closer to a Gaussian.
void blurRound(std::span<BandRow> band, const BandRow& sigma, int passes);

}  // namespace tinyworlds::comet

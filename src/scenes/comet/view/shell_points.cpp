#include "scenes/comet/view/shell_points.h"

#include <cmath>
#include <glm/common.hpp>
#include <numbers>
#include <vector>

namespace tinyworlds::comet {
namespace {

// The radius within which this share of the light is seen. Most grains are slower than the fastest, so the
// points crowd toward the middle.
double radiusHolding(double share) {
  return share * (1.5 - 1.9 * share + 1.6 * share * share) + 0.5 * std::pow(share, 8);
}

std::vector<ShellSample> makeSamples() {
  // Irrational steps, in turns round the shell and in shares of its light.
  constexpr double kRoundPerParticle = 0.8191725133961645;
  constexpr double kOutwardPerParticle = 0.6710436067037893;
  constexpr double kRoundPerSample = std::numbers::phi - 1;
  constexpr double kOutwardPerSample = std::numbers::sqrt2 * std::numbers::sqrt3 - 2;
  std::vector<ShellSample> samples(kMaxShellSamples);
  for (int sample = 0; sample < kMaxShellSamples; ++sample) {
    for (int i = 0; i < static_cast<int>(ParticleBatch::kCapacity); ++i) {
      const double angle = 2 * std::numbers::pi * (i * kRoundPerParticle + sample * kRoundPerSample);
      const double radius = radiusHolding(glm::fract(i * kOutwardPerParticle + sample * kOutwardPerSample));
      samples[sample].x[i] = static_cast<float>(radius * std::cos(angle));
      samples[sample].y[i] = static_cast<float>(radius * std::sin(angle));
    }
  }
  return samples;
}

}  // namespace

std::span<const ShellSample> shellSamples() {
  static const std::vector<ShellSample> samples = makeSamples();
  return samples;
}

}  // namespace tinyworlds::comet

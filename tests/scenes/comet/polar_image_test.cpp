// The parts of the tails' polar image, each against its closed form.
#include <gtest/gtest.h>

#include <cmath>
#include <vector>

#include "scenes/comet/view/polar_blur.h"
#include "scenes/comet/view/shell_points.h"

namespace tinyworlds::comet {
namespace {

// A point of light beside the seam spreads to both sides, by the standard deviation of its own ring.
TEST(PolarBlur, RoundTheRingsKeepsTheLightAndHasNoSeam) {
  constexpr int kSpokes = 1024;
  BandRow sigma{};
  for (int ring = 0; ring < kRingsInBand; ++ring) sigma[ring] = 1 + 0.5F * static_cast<float>(ring);
  for (const int source : {0, kSpokes - 1}) {
    std::vector<BandRow> band(kSpokes);
    band[source].fill(1);
    blurRound(band, sigma, 2);
    for (int ring = 0; ring < kRingsInBand; ++ring) {
      double sum = 0;
      double mean = 0;
      double variance = 0;
      for (int spoke = 0; spoke < kSpokes; ++spoke) {
        const double offset = std::remainder(spoke - source, kSpokes);
        sum += band[spoke][ring];
        mean += band[spoke][ring] * offset;
        variance += band[spoke][ring] * offset * offset;
      }
      EXPECT_NEAR(sum, 1, 1e-4) << ring;
      EXPECT_NEAR(mean, 0, 1e-3) << ring;
      EXPECT_NEAR(std::sqrt(variance), sigma[ring], 0.005) << ring;
    }
  }
}

TEST(PolarBlur, OutwardIsAGaussianAcrossBandsAndKeepsTheLightAtTheCentre) {
  constexpr float kSigma = 3;
  OutwardBlur blur(kSigma);
  blur.spoke()[0] = 1;
  blur.spoke()[2 * kRingsInBand] = 1;
  double atCentre = 0;
  for (const float light : blur.blurred(0)) atCentre += light;
  EXPECT_NEAR(atCentre, 1, 1e-6);
  const double peak = 0.39894 / kSigma;
  EXPECT_NEAR(blur.blurred(2).front(), peak, 0.01 * peak);
  EXPECT_NEAR(blur.blurred(1)[kRingsInBand - 3], peak * std::exp(-0.5), 0.01 * peak);
}

// The mean radius is the integral of radiusHolding() from 0 to 1.
TEST(ShellSamples, AnyNumberOfThemIsCentredOnEachParticle) {
  constexpr double kMeanRadius = 1.5 / 2 - 1.9 / 3 + 1.6 / 4 + 0.5 / 9;
  for (const int count : {17, 63, kMaxShellSamples}) {
    for (std::size_t i = 0; i < ParticleBatch::kCapacity; ++i) {
      glm::dvec3 sum(0);
      for (const ShellSample& sample : shellSamples().first(count))
        sum += glm::dvec3(sample.x[i], sample.y[i], std::hypot(sample.x[i], sample.y[i]));
      // These sums stay bounded. Those of 128 random points would stray by 7.5 and 3.9, and some by far more.
      ASSERT_LT(std::hypot(sum.x, sum.y), 4) << count;
      ASSERT_NEAR(sum.z, kMeanRadius * count, 3) << count;
    }
  }
}

}  // namespace
}  // namespace tinyworlds::comet

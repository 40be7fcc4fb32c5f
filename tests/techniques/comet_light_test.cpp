#include "techniques/comet_light.h"

#include <gtest/gtest.h>

#include <glm/trigonometric.hpp>

namespace tinyworlds {
namespace {

// Marcus (2007) gives the function in this form, with g = 0.9 and -0.6 and k = 0.95.
double marcusPhase(double degrees) {
  const auto lobe = [&](double g) {
    return std::pow((1 + g * g) / (1 + g * g - 2 * g * std::cos(glm::radians(degrees))), 1.5);
  };
  return 0.95 * lobe(0.9) + 0.05 * lobe(-0.6);
}

TEST(CometLight, ThePhaseFunctionIsOneFromTheSideAndSoarsTowardTheSun) {
  EXPECT_NEAR(dustPhase(0.0), 1, 1e-12);
  for (int degrees = 0; degrees <= 180; degrees += 10)
    EXPECT_NEAR(dustPhase(std::cos(glm::radians<double>(degrees))) / marcusPhase(degrees), 1, 1e-9);
  EXPECT_GT(dustPhase(std::cos(glm::radians(30.0))), 15);
}

TEST(CometLight, FineDustLacksTheNarrowPeak) {
  EXPECT_NEAR(fineDustPhase(0.5), dustPhase(0.5), 1e-12);
  EXPECT_NEAR(fineDustPhase(1.0) / marcusPhase(35), 1, 0.01);
}

TEST(CometLight, FromTheSideTheMagnitudeIsTheTextbookOne) {
  for (const double dustToGas : {0.1, 10.0}) {
    const HeadLight head =
        headLight({.absoluteMagnitude = 5, .slope = 4, .dustToGas = dustToGas}, 10, 100, 0);
    EXPECT_NEAR(head.magnitude(), 5 + 10 + 10, 1e-9);
    EXPECT_NEAR(head.dust / head.gas, dustToGas, 1e-9);
  }
}

TEST(CometLight, OnlyTheDustBrightensAgainstTheLight) {
  const HeadLight side = headLight({}, 1, 1, 0);
  const HeadLight backlit = headLight({}, 1, 1, std::cos(glm::radians(20.0)));
  EXPECT_EQ(backlit.gas, side.gas);
  EXPECT_NEAR(backlit.dust / side.dust, marcusPhase(20), 1e-9);
}

TEST(CometLight, ProductionAndSunlightTogetherGiveTheSlope) {
  EXPECT_NEAR(dustProduction({.slope = 4}, 0.5) / (0.5 * 0.5), std::pow(0.5, -4), 1e-12);
  EXPECT_EQ(dustProduction({.slope = 40}, 0.5), dustProduction({.slope = 5}, 0.5));
}

// With a^-s grains of radius a, the cross-section for each β goes as β^(s - 4).
TEST(CometLight, TheCrossSectionIsAPowerLawThatEndsSoftly) {
  const double index = 4 + std::log10(crossSectionPerBeta(0.01, 1e3) / crossSectionPerBeta(0.001, 1e3));
  EXPECT_GE(index, 3.5);
  EXPECT_LE(index, 4.2 + 1e-6);
  EXPECT_NEAR(crossSectionPerBeta(2, 2) / crossSectionPerBeta(2, 1e6), std::exp(-1), 1e-9);
}

}  // namespace
}  // namespace tinyworlds

#include "techniques/noise.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <cmath>
#include <glm/geometric.hpp>

namespace tinyworlds {
namespace {

// MurmurHash3 of no bytes is its finaliser applied to the seed; these are its published test vectors.
TEST(Noise, HashIsMurmursFinaliser) {
  EXPECT_EQ(hash(0), 0U);
  EXPECT_EQ(hash(1), 0x514E28B7U);
  EXPECT_EQ(hash(0xFFFFFFFFU), 0x81F16F39U);
}

TEST(Noise, RandomNumbersHaveTheMomentsOfTheirDistributions) {
  constexpr int kCount = 200'000;
  Random random(3);
  double uniform = 0, uniformSquared = 0, gaussian = 0, gaussianSquared = 0;
  glm::dvec3 direction(0), directionSquared(0);
  for (int i = 0; i < kCount; ++i) {
    const double u = random.uniform();
    const double g = random.gaussian();
    const glm::dvec3 d = random.direction();
    uniform += u / kCount;
    uniformSquared += u * u / kCount;
    gaussian += g / kCount;
    gaussianSquared += g * g / kCount;
    direction += d / double{kCount};
    directionSquared += d * d / double{kCount};
  }
  EXPECT_NEAR(uniform, 1.0 / 2, 0.003);
  EXPECT_NEAR(uniformSquared, 1.0 / 3, 0.003);
  EXPECT_NEAR(gaussian, 0, 0.01);
  EXPECT_NEAR(gaussianSquared, 1, 0.015);
  EXPECT_LT(glm::length(direction), 0.007);
  EXPECT_LT(glm::distance(directionSquared, glm::dvec3(1.0 / 3)), 0.004);
}

// Smoothstep's slope is at most 3/2, and two neighbouring values differ by at most 2.
RC_GTEST_PROP(Noise, IsBoundedAndNoSteeperThanThreeAnywhere, (std::uint32_t seed, std::int32_t place)) {
  const double x = place / 7.3;
  constexpr double kStep = 1.0 / 64;
  RC_ASSERT(std::abs(valueNoise(x, seed)) <= 1);
  RC_ASSERT(std::abs(valueNoise(x + kStep, seed) - valueNoise(x, seed)) <= 3 * kStep);
  const glm::dvec3 point(x, -x / 3, x / 11);
  for (const glm::dvec3& axis : {glm::dvec3(1, 0, 0), glm::dvec3(0, 1, 0), glm::dvec3(0, 0, 1)}) {
    RC_ASSERT(std::abs(valueNoise(point + axis * kStep, seed) - valueNoise(point, seed)) <= 3 * kStep);
  }
  RC_ASSERT(std::abs(fractalNoise(point, seed, 4)) <= 1);
}

// The lattice values are even over [-1, 1], with variance 1/3; smoothstep blending keeps 26/35 of that.
TEST(Noise, HasTheSameVarianceAfterThirtyDays) {
  for (const double start : {0.0, 30 * 86400 * 30.0}) {
    constexpr int kCount = 200'000;
    double variance = 0;
    for (int i = 0; i < kCount; ++i) variance += std::pow(valueNoise(start + i * 0.37, 5), 2) / kCount;
    EXPECT_NEAR(variance, 26.0 / 105, 0.005) << start;
  }
}

}  // namespace
}  // namespace tinyworlds

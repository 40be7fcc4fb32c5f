#include "techniques/trauma_shake.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <cmath>
#include <glm/geometric.hpp>

#include "techniques/noise.h"

namespace tinyworlds {
namespace {

ShakePose anyShakePose(Random& random) {
  const glm::dvec3 forward = random.direction();
  return {random.direction() * 20.0, forward, glm::normalize(glm::cross(forward, random.direction()))};
}

// The root mean square of the second difference, over 20 s at 120 Hz.
double shakeRoughness(double phase) {
  ShakeState state{.phase = phase};
  glm::dvec2 before = shakeDirection(state).move;
  glm::dvec2 lastStep(0);
  double sum = 0;
  for (int i = 0; i < 2400; ++i) {
    advanceShake(state, {}, 1.0 / 120);
    const glm::dvec2 step = shakeDirection(state).move - before;
    sum += glm::dot(step - lastStep, step - lastStep);
    before += step;
    lastStep = step;
  }
  return std::sqrt(sum / 2400);
}

TEST(TraumaShake, HitsAddUpToOneAndDecayEvenly) {
  const ShakeSettings settings{.power = 0.5};
  ShakeState state;
  addTrauma(state, settings, 0.4);
  addTrauma(state, settings, 0.6);
  EXPECT_DOUBLE_EQ(state.trauma, 0.5);
  EXPECT_DOUBLE_EQ(shakeStrength(state), 0.25);
  addTrauma(state, settings, 9);
  advanceShake(state, settings, 0.2);
  EXPECT_DOUBLE_EQ(state.trauma, 0.7);
  advanceShake(state, settings, 5);
  EXPECT_EQ(state.trauma, 0);
}

RC_GTEST_PROP(TraumaShake, MovesAlongTheCamerasOwnAxesAndOnlyRollsByDefault, (std::uint32_t seed)) {
  Random random(seed);
  const ShakePose rest = anyShakePose(random);
  const ShakeState state{random.uniform(), random.between(0.0, 1e8), seed};
  const ShakePose pose = shakenPose(rest, state, {});
  const glm::dvec3 moved = pose.position - rest.position;
  const double strength = state.trauma * state.trauma;
  RC_ASSERT(std::abs(glm::dot(moved, rest.forward)) < 1e-12);
  RC_ASSERT(std::abs(glm::dot(moved, rest.up)) <= 0.55 * strength + 1e-12);
  RC_ASSERT(glm::distance(pose.forward, rest.forward) < 1e-12);
  RC_ASSERT(glm::distance(pose.up, rest.up) <= 0.07 * strength + 1e-12);
  RC_ASSERT(shakenPose(rest, {0, state.phase, seed}, {}) == rest);
}

RC_GTEST_PROP(TraumaShake, StaysOrthonormalWithPitchAndYaw, (std::uint32_t seed)) {
  Random random(seed);
  const ShakePose pose =
      shakenPose(anyShakePose(random), {1, random.between(0.0, 1e4), seed}, {.pitch = 0.5, .yaw = 0.5});
  RC_ASSERT(std::abs(glm::length(pose.forward) - 1) + std::abs(glm::length(pose.up) - 1) < 1e-12);
  RC_ASSERT(std::abs(glm::dot(pose.forward, pose.up)) < 1e-12);
}

TEST(TraumaShake, PitchLooksUpAndYawLooksLeft) {
  const ShakeSettings settings{.pitch = 0.2, .yaw = 0.4};
  EXPECT_NEAR(displacePose({}, {.pitch = 1}, 0.5, settings).forward.y, std::sin(0.1), 1e-12);
  EXPECT_NEAR(displacePose({}, {.yaw = 1}, 0.5, settings).forward.x, -std::sin(0.2), 1e-12);
}

TEST(TraumaShake, ANewFrequencyCausesNoJump) {
  ShakeState state;
  advanceShake(state, {}, 1000);
  const glm::dvec2 before = shakeDirection(state).move;
  advanceShake(state, {.frequency = 30}, 1e-5);
  EXPECT_LT(glm::distance(shakeDirection(state).move, before), 2e-3);
}

TEST(TraumaShake, IsAsSmoothAfterThirtyDays) {
  EXPECT_NEAR(shakeRoughness(30 * 86400.0 * 14) / shakeRoughness(0), 1, 0.1);
}

TEST(TraumaShake, FartherHitsAreFeltLess) {
  EXPECT_EQ(hitFalloff(3, 10, 5), 1);
  EXPECT_EQ(hitFalloff(15, 10, 5), 0.5);
  EXPECT_EQ(hitFalloff(25, 10, 5), 0.25);
}

}  // namespace
}  // namespace tinyworlds

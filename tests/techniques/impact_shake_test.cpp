#include "techniques/impact_shake.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

namespace tinyworlds {
namespace {

TEST(ImpactShake, AKickGoesAlongItsDirectionSpringsBackAndEndsExactly) {
  const ShakePose rest{{1, 2, 3}};
  ImpactShake state;
  addKick(state, {.push = {0.3, 0, 0.4}, .frequency = 5, .duration = 0.4});
  EXPECT_EQ(impactPose(rest, state, {}), rest);
  advanceImpacts(state, {}, 0, 0.05);  // a quarter of a period
  EXPECT_LT(glm::distance(impactPose(rest, state, {}).position,
                          rest.position + glm::dvec3(0.3, 0, 0.4) * (49.0 / 64)),
            1e-12);
  EXPECT_EQ(impactPose(rest, state, {.power = 0}), rest);
  advanceImpacts(state, {}, 0, 0.1);
  EXPECT_NEAR(kickOffset(state, {}).z, -0.4 * 25 / 64, 1e-12);
  advanceImpacts(state, {}, 0, 0.26);
  EXPECT_EQ(impactPose(rest, state, {}), rest);
}

TEST(ImpactShake, KicksAddUpEachWithItsOwnFrequencyAndPlace) {
  ImpactShake state;
  addKick(state, {.push = {1, 0, 0}, .frequency = 2.5, .duration = 1});
  addKick(state, {.push = {0, 1, 0}, .frequency = 7.5, .duration = 0.2, .place = glm::dvec3(12, 0, 0)});
  advanceImpacts(state, {}, 0, 0.1);
  EXPECT_LT(glm::distance(kickOffset(state, {9, 0, 0}), {0.81, -0.25, 0}), 1e-12);
  EXPECT_LT(glm::distance(kickOffset(state, {0, 0, 0}), {0.81, -0.125, 0}), 1e-12);
}

TEST(ImpactShake, ManySmallKicksDoNotCutABigOneShort) {
  ImpactShake state;
  addKick(state, {.push = {1, 0, 0}, .frequency = 2.5, .duration = 1});
  for (int i = 0; i < 1000; ++i) addKick(state, {.push = {0, 0.01, 0}});
  advanceImpacts(state, {}, 0, 0.1);
  EXPECT_NEAR(kickOffset(state, {}).x, 0.81, 1e-12);
}

TEST(ImpactShake, ARumbleHoldsAnyLevelAndThenEndsExactly) {
  const auto meanOffset = [](double level) {
    ImpactShake state;
    advanceImpacts(state, {}, level, 0.2);
    double sum = 0;
    for (int tick = 0; tick < 1200; ++tick) {
      advanceImpacts(state, {}, level, 1.0 / 120);
      EXPECT_EQ(state.rumble, level);
      sum += glm::length(impactPose({}, state, {}).position);
    }
    advanceImpacts(state, {}, 0, 0.21);
    EXPECT_EQ(impactPose({}, state, {}), ShakePose{});
    return sum / 1200;
  };
  const double full = meanOffset(1);
  EXPECT_GT(full, 0.1);
  for (const double level : {0.016, 0.2, 0.5, 0.975}) EXPECT_NEAR(meanOffset(level), level * full, 1e-12);
}

TEST(ImpactShake, TakesTheUpOfALookAtInAZUpWorld) {
  ImpactShake state;
  advanceImpacts(state, {}, 1, 0.3);
  const ShakePose pose =
      impactPose({.forward = glm::normalize(glm::dvec3(0, 1, -1)), .up = {0, 0, 1}}, state, {});
  EXPECT_NEAR(glm::dot(pose.forward, pose.up), 0, 1e-12);
  EXPECT_NEAR(glm::length(pose.up), 1, 1e-12);
}

}  // namespace
}  // namespace tinyworlds

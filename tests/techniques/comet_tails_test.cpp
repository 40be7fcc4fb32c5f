#include "techniques/comet_tails.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <vector>

#include "techniques/universal_orbit.h"

namespace tinyworlds {
namespace {

// Ends at `end`, having started long enough before for every particle to have been replaced.
TailState growTailsUntil(const TailSettings& settings, const KeplerSettings& orbit, double end, int steps) {
  TailState state;
  resetTails(state, settings, orbit.perihelion, 5);
  const double step = 1.2 * settings.dustLife * state.timeScale / steps;
  for (int left = steps - 1; left >= 0; --left) {
    stepTails(state, settings, keplerState(orbit, end - left * step), end - left * step, step);
  }
  return state;
}

double summedWeight(const ParticlePool& pool) {
  double sum = 0;
  for (std::size_t i = 0; i < pool.size(); ++i) sum += pool[kWeight][i];
  return sum;
}

RC_GTEST_PROP(CometTails, GrainsStayOnTheirExactPathsAtTheLongestStepAllowed, ()) {
  const KeplerSettings orbit{*rc::gen::inRange(0, 996) / 1000.0, *rc::gen::inRange(30, 201) / 100.0};
  const double end = *rc::gen::inRange(-40, 40) / 10.0 * std::pow(orbit.perihelion, 1.5);
  const TailSettings settings{.particles = 400};
  const TailState state = growTailsUntil(settings, orbit, end, 180);
  const ParticlePool& dust = state.dust.pool;
  RC_ASSERT(dust.size() > 20U);
  for (std::size_t i = 0; i < dust.size(); ++i) {
    const double age = dust[ParticlePool::kAge][i];
    OrbitState release = keplerState(orbit, end - age);
    release.velocity += grainEjection(state, settings, static_cast<std::uint32_t>(dust[kSerial][i]));
    const glm::dvec3 position(dust[kPositionX][i], dust[kPositionY][i], dust[kPositionZ][i]);
    RC_ASSERT(glm::distance(position, propagate(release, age, 1 - dust[kBeta][i]).position) <
              0.005 * orbit.perihelion);
  }
}

TEST(CometTails, ReleasesAreSpreadEvenlyWithinAStep) {
  const TailState state = growTailsUntil({}, {0, 1}, 0, 60);
  const ParticlePool& ions = state.ions.pool;
  std::vector<float> ages(ions[ParticlePool::kAge], ions[ParticlePool::kAge] + ions.size());
  std::sort(ages.begin(), ages.end());
  for (std::size_t i = 1; i < ages.size() / 2; ++i) {
    ASSERT_NEAR((ages[i] - ages[i - 1]) * state.ions.peakRate, 1, 0.01);
  }
}

TEST(CometTails, PoolsAreWellUsedButNeverFullEvenOnACircle) {
  for (const int particles : {100, 11000}) {
    for (const double betaMax : {0.2, 3.0}) {
      const TailState state = growTailsUntil({.particles = particles, .betaMax = betaMax}, {0, 0.3}, 0, 300);
      for (const Tail* tail : {&state.ions, &state.dust}) {
        EXPECT_LT(tail->pool.size(), tail->pool.capacity());
        EXPECT_GT(tail->pool.size(), tail->pool.capacity() * 8 / 10);
      }
    }
  }
}

TEST(CometTails, ALargerPoolHasMoreParticlesAndTheSameLight) {
  const TailState few = growTailsUntil({.particles = 11000}, {}, 0, 200);
  const TailState many = growTailsUntil({.particles = 110000}, {}, 0, 200);
  EXPECT_NEAR(static_cast<double>(many.dust.pool.size()) / static_cast<double>(few.dust.pool.size()), 10,
              0.1);
  EXPECT_NEAR(summedWeight(many.dust.pool) / summedWeight(few.dust.pool), 1, 0.01);
  EXPECT_NEAR(summedWeight(many.ions.pool) / summedWeight(few.ions.pool), 1, 0.01);
}

}  // namespace
}  // namespace tinyworlds

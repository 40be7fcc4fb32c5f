#include "techniques/comet_tails.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <vector>

#include "techniques/noise.h"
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

RC_GTEST_PROP(CometTails, TheFastStepEqualsThePlainOneWithinFloatRounding, (std::uint32_t seed)) {
  Random random(seed);
  ParticlePool before(kDustColumns, 37);  // no multiple of a vector's width
  for (std::size_t i = 0; i < before.capacity(); ++i) {
    const glm::vec3 position(random.direction() * random.between(0.5, 3.0));
    std::array<float, kDustColumns> grain{};
    for (int axis = 0; axis < 3; ++axis) {
      grain[kPositionX + static_cast<std::size_t>(axis)] = position[axis];
      grain[kVelocityX + static_cast<std::size_t>(axis)] = random.between(-1.0F, 1.0F);
    }
    grain[kBeta] = random.between(0.0F, 2.2F);
    before.add(grain);
  }
  const float step = random.between(0.001F, 0.03F);
  ParticlePool after = before;
  moveDust(after, step);
  const auto grainOf = [](const ParticlePool& pool, std::size_t i) {
    return OrbitState{{pool[kPositionX][i], pool[kPositionY][i], pool[kPositionZ][i]},
                      {pool[kVelocityX][i], pool[kVelocityY][i], pool[kVelocityZ][i]}};
  };
  for (std::size_t i = 0; i < before.size(); ++i) {
    const OrbitState plain = stepGrain(grainOf(before, i), before[kBeta][i], step);
    RC_ASSERT(glm::distance(grainOf(after, i).position, plain.position) < 5e-7);
    RC_ASSERT(glm::distance(grainOf(after, i).velocity, plain.velocity) < 5e-7);
  }
}

}  // namespace
}  // namespace tinyworlds

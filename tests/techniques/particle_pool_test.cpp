#include "techniques/particle_pool.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>
#include <array>
#include <vector>

#include "techniques/noise.h"

namespace tinyworlds {
namespace {

TEST(ParticlePool, RefusesWhenFull) {
  ParticlePool pool(2, 1);
  EXPECT_TRUE(pool.add(std::array{0.0F, 1.0F}));
  EXPECT_FALSE(pool.add(std::array{0.0F, 2.0F}));
  EXPECT_EQ(pool.size(), 1U);
  EXPECT_EQ(pool[ParticlePool::kLife][0], 1);
}

RC_GTEST_PROP(ParticlePool, RemovesExactlyTheDeadWithAtMostOneMoveEach, ()) {
  const auto lives = *rc::gen::scale(3, rc::gen::container<std::vector<int>>(rc::gen::inRange(1, 40)));
  const int now = *rc::gen::inRange(0, 41);
  ParticlePool pool(3, lives.size());
  std::vector<float> expected;
  for (std::size_t i = 0; i < lives.size(); ++i) {
    pool.add(std::array{0.0F, static_cast<float>(lives[i]), static_cast<float>(i)});
    if (lives[i] > now) expected.push_back(static_cast<float>(i));
  }
  ageParticles(pool, static_cast<float>(now));
  const RemovalCost cost = removeDead(pool);

  std::vector<float> left(pool[2], pool[2] + pool.size());
  for (std::size_t i = 0; i < left.size(); ++i) {
    RC_ASSERT(pool[ParticlePool::kLife][i] == static_cast<float>(lives[static_cast<std::size_t>(left[i])]));
  }
  std::sort(left.begin(), left.end());
  RC_ASSERT(left == expected);
  RC_ASSERT(cost.removed == lives.size() - expected.size());
  RC_ASSERT(cost.moved <= cost.removed);
}

RC_GTEST_PROP(ParticlePool, TheFastRemovalEqualsThePlainOne, (std::uint32_t seed)) {
  Random random(seed);
  for (const double deadShare : {0.0, 0.01, 0.1, 0.9, 1.0}) {
    const auto count = random.below<std::size_t>(200);
    ParticlePool fast(3, count);
    for (std::size_t i = 0; i < count; ++i) {
      // The dead have exactly reached their life.
      fast.add(std::array{random.uniform() < deadShare ? 1.0F : 0.5F, 1.0F, static_cast<float>(i)});
    }
    ParticlePool plain = fast;
    const RemovalCost fastCost = removeDead(fast);
    const RemovalCost plainCost = removeDeadIn(plain, 0, plain.size());
    RC_ASSERT(fastCost.removed == plainCost.removed);
    RC_ASSERT(fastCost.moved == plainCost.moved);
    for (std::size_t column = 0; column < 3; ++column) {
      RC_ASSERT(std::vector(fast[column], fast[column] + fast.size()) ==
                std::vector(plain[column], plain[column] + plain.size()));
    }
  }
}

}  // namespace
}  // namespace tinyworlds

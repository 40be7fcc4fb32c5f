#include "particle_pool.h"

namespace tinyworlds {

bool ParticlePool::add(std::span<const float> row) {
  if (size_ == capacity_ || row.size() != columns_) return false;
  for (std::size_t column = 0; column < columns_; ++column) (*this)[column][size_] = row[column];
  ++size_;
  return true;
}

void ageParticles(ParticlePool& pool, float duration) {
  float* age = pool[ParticlePool::kAge];
  const std::size_t count = pool.size();
  for (std::size_t i = 0; i < count; ++i) age[i] += duration;
}

RemovalCost removeDeadIn(ParticlePool& pool, std::size_t begin, std::size_t end) {
  const float* age = pool[ParticlePool::kAge];
  const float* life = pool[ParticlePool::kLife];
  RemovalCost cost;
  // Go backwards, so that the last particle is always one already known to be alive.
  //! [swap and pop]
  for (std::size_t slot = end; slot-- > begin;) {
    if (age[slot] < life[slot]) continue;
    const std::size_t last = pool.size() - 1;
    for (std::size_t column = 0; column < pool.columns(); ++column) {
      float* values = pool[column];
      // Move the last particle into the gap.
      values[slot] = values[last];
    }
    cost.moved += slot < last ? 1 : 0;
    cost.removed += 1;
    pool.truncate(last);
  }
  //! [swap and pop]
  return cost;
}

// ---- The fast path ----

namespace {

constexpr std::size_t kScanWidth = 32;

// Whether a run of kScanWidth particles are all alive. The loop has no branch, so it is vectorised.
bool allAlive(const float* age, const float* life) {
  int dead = 0;
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC unroll 1  // GCC would unroll it first, and then fail to vectorise it
#endif
  for (std::size_t i = 0; i < kScanWidth; ++i) dead += age[i] >= life[i] ? 1 : 0;
  return dead == 0;
}

}  // namespace

RemovalCost removeDead(ParticlePool& pool) {
  const float* age = pool[ParticlePool::kAge];
  const float* life = pool[ParticlePool::kLife];
  RemovalCost cost;
  // Few die in any one step, so most runs need no more than the one test.
  for (std::size_t end = pool.size(); end > 0;) {
    const std::size_t begin = end > kScanWidth ? end - kScanWidth : 0;
    if (end < kScanWidth || !allAlive(age + begin, life + begin)) {
      const RemovalCost run = removeDeadIn(pool, begin, end);
      cost.removed += run.removed;
      cost.moved += run.moved;
    }
    end = begin;
  }
  return cost;
}

}  // namespace tinyworlds

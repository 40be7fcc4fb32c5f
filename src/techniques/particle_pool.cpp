#include "particle_pool.h"

namespace tinyworlds {
namespace {

constexpr std::size_t kScanWidth = 32;

// Few die in any one step, so whole runs are passed over with one test that has no branch and is vectorised.
bool allAlive(const float* age, const float* life) {
  int dead = 0;
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC unroll 1  // GCC would unroll it first, and then fail to vectorise it
#endif
  for (std::size_t i = 0; i < kScanWidth; ++i) dead += age[i] >= life[i] ? 1 : 0;
  return dead == 0;
}

}  // namespace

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

RemovalCost removeDead(ParticlePool& pool) {
  const float* age = pool[ParticlePool::kAge];
  const float* life = pool[ParticlePool::kLife];
  RemovalCost cost;
  std::size_t count = pool.size();
  // From the end, so that the particle moved into a gap is one already known to be alive.
  for (std::size_t end = count; end > 0;) {
    const std::size_t begin = end > kScanWidth ? end - kScanWidth : 0;
    if (end < kScanWidth || !allAlive(age + begin, life + begin)) {
      for (std::size_t slot = end; slot-- > begin;) {
        if (age[slot] < life[slot]) continue;
        ++cost.removed;
        if (slot == --count) continue;
        for (std::size_t column = 0; column < pool.columns(); ++column) {
          pool[column][slot] = pool[column][count];
        }
        ++cost.moved;
      }
    }
    end = begin;
  }
  pool.truncate(count);
  return cost;
}

}  // namespace tinyworlds

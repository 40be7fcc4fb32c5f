// 크기가 정해진 파티클 풀. 속성마다 배열을 하나씩 두어(SoA) 컴파일러가 반복문을 벡터화할 수 있다.
// 죽은 파티클 자리에는 마지막 파티클을 옮겨 와서, 파티클이 몇 개든 지우는 비용이 같다.
//
// An object pool of particles, as a structure of arrays: one array of floats for each attribute. Only the
// constructor allocates. Ages and lives are in the caller's unit of time. Removal changes the order, so a
// slot does not name a particle.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

// Marks a function whose loops are vectorised. GCC on Linux then compiles it for AVX2 as well, which takes
// eight floats at once and not four, and chooses at start-up (function multiversioning). Both give the same
// results. ThreadSanitizer is not yet running when that choice is made, and would crash.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) && !defined(__SANITIZE_THREAD__)
#define TINYWORLDS_VECTORISED [[gnu::target_clones("avx2", "default")]]
#else
#define TINYWORLDS_VECTORISED
#endif

namespace tinyworlds {

class ParticlePool {
 public:
  // The first two columns of every pool; the caller numbers its own from kFirstFree.
  enum Column : std::size_t { kAge, kLife, kFirstFree };

  // A pool with no room.
  ParticlePool() = default;
  // An empty pool, with this many attributes and room for this many particles.
  ParticlePool(std::size_t columns, std::size_t capacity)
      : columns_(columns), capacity_(capacity), values_(columns * capacity) {}

  // The number of attributes.
  [[nodiscard]] std::size_t columns() const { return columns_; }
  // The most particles that it can hold.
  [[nodiscard]] std::size_t capacity() const { return capacity_; }
  // The number of live particles.
  [[nodiscard]] std::size_t size() const { return size_; }

  // A column; its first size() values are live.
  float* operator[](std::size_t column) { return values_.data() + column * capacity_; }
  // The same, to read.
  const float* operator[](std::size_t column) const { return values_.data() + column * capacity_; }

  // Takes a value for each column. A full pool refuses, and returns false.
  bool add(std::span<const float> row);
  // Drops every particle from this slot on.
  void truncate(std::size_t size) { size_ = size < size_ ? size : size_; }

 private:
  std::size_t columns_ = 0;
  std::size_t capacity_ = 0;
  std::size_t size_ = 0;
  std::vector<float> values_;
};

// The work that a removal took.
struct RemovalCost {
  std::size_t removed = 0;
  std::size_t moved = 0;  // particles copied to close the gaps
};

// Adds to every particle's age.
void ageParticles(ParticlePool& pool, float duration);

// The plain version: removes the particles in slots [begin, end) whose age has reached their life, by moving
// the last particle into each gap (swap and pop). Those after `end` must be alive.
RemovalCost removeDeadIn(ParticlePool& pool, std::size_t begin, std::size_t end);

// The fast version, for the whole pool. It gives the same result, but skips runs in which all are alive.
RemovalCost removeDead(ParticlePool& pool);

}  // namespace tinyworlds

// 크기가 정해진 입자 풀. 속성마다 배열을 하나씩 두어(SoA) 컴파일러가 반복문을 벡터화할 수 있다.
// 죽은 입자 자리에는 마지막 입자를 옮겨 와서, 입자가 몇 개든 지우는 비용이 같다.
//
// A fixed number of particles, as one array of floats for each attribute. Only the constructor allocates.
// Ages and lives are in the caller's unit of time. Removal changes the order, so a slot does not name a
// particle.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace tinyworlds {

class ParticlePool {
 public:
  // The first two columns of every pool; the caller numbers its own from kFirstFree.
  enum Column : std::size_t { kAge, kLife, kFirstFree };

  ParticlePool() = default;
  ParticlePool(std::size_t columns, std::size_t capacity)
      : columns_(columns), capacity_(capacity), values_(columns * capacity) {}

  [[nodiscard]] std::size_t columns() const { return columns_; }
  [[nodiscard]] std::size_t capacity() const { return capacity_; }
  [[nodiscard]] std::size_t size() const { return size_; }

  // A column; its first size() values are live.
  float* operator[](std::size_t column) { return values_.data() + column * capacity_; }
  const float* operator[](std::size_t column) const { return values_.data() + column * capacity_; }

  // Takes a value for each column. A full pool refuses, and returns false.
  bool add(std::span<const float> row);
  void truncate(std::size_t size) { size_ = size < size_ ? size : size_; }

 private:
  std::size_t columns_ = 0;
  std::size_t capacity_ = 0;
  std::size_t size_ = 0;
  std::vector<float> values_;
};

struct RemovalCost {
  std::size_t removed = 0;
  std::size_t moved = 0;  // particles copied to close the gaps
};

void ageParticles(ParticlePool& pool, float duration);

// Removes those whose age has reached their life, by moving the last particle into each gap.
RemovalCost removeDead(ParticlePool& pool);

}  // namespace tinyworlds

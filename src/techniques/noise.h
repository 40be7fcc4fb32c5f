// 정수 해시로 만든 난수와 부드러운 값 잡음(1차원 · 3차원).
// 같은 씨앗이면 언제나 같은 값이 나오고, 좌표가 아주 커져도 거칠어지지 않는다.
//
// Seeded random numbers and smooth value noise, built on an integer hash. A hash of the sin(x) * 43758 kind
// differs between machines and decays as x grows; this one does neither. The noise repeats after 2^32 cells.
// None of it is fit for cryptography.
#pragma once

#include <cstdint>
#include <glm/vec3.hpp>

namespace tinyworlds {

// The finaliser of MurmurHash3 (Austin Appleby, public domain): each input bit changes half the output.
constexpr std::uint32_t hash(std::uint32_t x) {
  x = (x ^ (x >> 16)) * 0x85ebca6bU;
  x = (x ^ (x >> 13)) * 0xc2b2ae35U;
  return x ^ (x >> 16);
}

constexpr std::uint32_t hash(std::uint32_t a, std::uint32_t b) { return hash(a + hash(b + 0x9e3779b9U)); }

// Maps a hash to [0, 1).
constexpr double unitInterval(std::uint32_t bits) { return bits / 4294967296.0; }

// A stream of random numbers. Unlike <random>'s distributions, it is the same in every standard library.
class Random {
 public:
  explicit constexpr Random(std::uint32_t seed) : key_(hash(seed, 1)) {}

  constexpr std::uint32_t bits() { return hash(hash(count_++) ^ key_); }
  constexpr double uniform() { return unitInterval(bits()); }
  template <typename Real>
  constexpr Real between(Real low, Real high) {
    return low + (high - low) * static_cast<Real>(uniform());
  }
  // One of 0 .. count - 1.
  template <typename Integer>
  constexpr Integer below(Integer count) {
    return static_cast<Integer>(uniform() * static_cast<double>(count));
  }
  double gaussian();       // mean 0, standard deviation 1
  glm::dvec3 direction();  // even over the unit sphere

 private:
  std::uint32_t key_;
  std::uint32_t count_ = 0;
};

// In [-1, 1], with one random value at each whole number and a continuous slope between them.
double valueNoise(double x, std::uint32_t seed);
double valueNoise(const glm::dvec3& point, std::uint32_t seed);

// In [-1, 1]: layers of value noise, each twice as fine and half as strong as the one before.
double fractalNoise(glm::dvec3 point, std::uint32_t seed, int octaves);

}  // namespace tinyworlds

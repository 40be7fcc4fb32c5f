// 정수 해시로 만든 난수와 부드러운 밸류 노이즈(1차원, 3차원).
// 시드가 같으면 언제나 같은 값이 나오고, 좌표가 아주 커져도 거칠어지지 않는다.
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

// Hashes two numbers into one. The constant keeps a pair of zeros from giving zero.
constexpr std::uint32_t hash(std::uint32_t a, std::uint32_t b) { return hash(a + hash(b + 0x9e3779b9U)); }

// Maps a hash to [0, 1).
constexpr double unitInterval(std::uint32_t bits) { return bits / 4294967296.0; }

// A stream of random numbers. Unlike <random>'s distributions, it is the same in every standard library.
class Random {
 public:
  // The same seed gives the same stream.
  explicit constexpr Random(std::uint32_t seed) : key_(hash(seed, 1)) {}

  // The next 32 random bits.
  constexpr std::uint32_t bits() { return hash(hash(count_++) ^ key_); }
  // Uniform in [0, 1).
  constexpr double uniform() { return unitInterval(bits()); }
  // Uniform from low to high.
  template <typename Real>
  constexpr Real between(Real low, Real high) {
    return low + (high - low) * static_cast<Real>(uniform());
  }
  // One of 0 .. count - 1.
  template <typename Integer>
  constexpr Integer below(Integer count) {
    return static_cast<Integer>(uniform() * static_cast<double>(count));
  }
  // Normally distributed, with mean 0 and standard deviation 1.
  double gaussian();
  // Uniform over the unit sphere.
  glm::dvec3 direction();

 private:
  std::uint32_t key_;
  std::uint32_t count_ = 0;
};

// In [-1, 1], with one random value at each whole number and a continuous slope between them.
double valueNoise(double x, std::uint32_t seed);
// The same in three dimensions.
double valueNoise(const glm::dvec3& point, std::uint32_t seed);

// Fractal Brownian motion, in [-1, 1]: octaves of value noise, each twice as fine and half as strong as the
// one before.
double fractalNoise(glm::dvec3 point, std::uint32_t seed, int octaves);

}  // namespace tinyworlds

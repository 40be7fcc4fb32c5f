#include "noise.h"

#include <cmath>
#include <numbers>

namespace tinyworlds {
namespace {

// A coordinate's place in the lattice.
struct NoiseCell {
  std::uint32_t index;
  double weight;  // of the next cell
};

// Splits a coordinate into its cell and a weight. Smoothstep makes the slope continuous from cell to cell.
NoiseCell noiseCell(double x) {
  auto whole = static_cast<std::int64_t>(x);
  if (static_cast<double>(whole) > x) --whole;
  const double part = x - static_cast<double>(whole);
  return {static_cast<std::uint32_t>(whole), part * part * (3 - 2 * part)};
}

// Linear interpolation between the values at a cell's two ends.
double blendCells(double a, double b, const NoiseCell& cell) { return a + (b - a) * cell.weight; }

// The noise along one line of the lattice, in [0, 1).
double noiseAlongLine(const NoiseCell& cell, std::uint32_t line) {
  return blendCells(unitInterval(hash(line + cell.index)), unitInterval(hash(line + cell.index + 1)), cell);
}

}  // namespace

double valueNoise(double x, std::uint32_t seed) {
  return 2 * noiseAlongLine(noiseCell(x), hash(seed, 0)) - 1;
}

double valueNoise(const glm::dvec3& point, std::uint32_t seed) {
  const NoiseCell x = noiseCell(point.x);
  const NoiseCell y = noiseCell(point.y);
  const NoiseCell z = noiseCell(point.z);
  const auto layer = [&](std::uint32_t index) {
    const std::uint32_t plane = hash(index, seed) + y.index;
    return blendCells(noiseAlongLine(x, hash(plane)), noiseAlongLine(x, hash(plane + 1)), y);
  };
  return 2 * blendCells(layer(z.index), layer(z.index + 1), z) - 1;
}

double fractalNoise(glm::dvec3 point, std::uint32_t seed, int octaves) {
  double sum = 0;
  double totalWeight = 0;
  double weight = 1;
  for (int octave = 0; octave < octaves; ++octave) {
    sum += weight * valueNoise(point, seed);
    totalWeight += weight;
    weight /= 2;
    point = point * 2.0 + 0.37;  // the offset keeps the octaves' lattices from lining up
    seed = hash(seed, 1);
  }
  return octaves > 0 ? sum / totalWeight : 0;
}

double Random::gaussian() {
  // The Box-Muller transform.
  const double radius = std::sqrt(-2 * std::log(1 - uniform()));
  return radius * std::cos(2 * std::numbers::pi * uniform());
}

glm::dvec3 Random::direction() {
  // Bands of equal height on a sphere have equal area, so the height can be uniform.
  const double y = between(-1.0, 1.0);
  const double angle = between(0.0, 2 * std::numbers::pi);
  const double ring = std::sqrt(1 - y * y);
  return {ring * std::cos(angle), y, ring * std::sin(angle)};
}

}  // namespace tinyworlds

// A comet on an exact parabola, and a grain that it let go at perihelion.
#include "techniques/universal_orbit.h"

#include <cstdio>
#include <glm/geometric.hpp>

int main() {
  using namespace tinyworlds;
  const OrbitState start = perihelionState({.perihelion = 1, .eccentricity = 1});
  const double time = 109.6156 * 0.01720209895;  // days, to units in which GM = 1

  const glm::dvec3 comet = propagate(start, time).position;
  const double beta = 1;  // sunlight cancels gravity, so the grain flies straight
  const glm::dvec3 grain = propagate(start, time, 1 - beta).position;
  std::printf("comet (%.4f, %.4f)  grain (%.4f, %.4f) au\n", comet.x, comet.y, grain.x, grain.y);

  const bool right = glm::distance(comet, {0, 2, 0}) < 1e-6 &&
                     glm::distance(grain, start.position + start.velocity * time) < 1e-12;
  return right ? 0 : 1;
}

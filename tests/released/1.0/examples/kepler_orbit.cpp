// Kepler's second law: the line to the Sun sweeps area at one rate, close in and far out.
#include "techniques/kepler_orbit.h"

#include <cmath>
#include <cstdio>
#include <glm/geometric.hpp>
#include <initializer_list>

int main() {
  using namespace tinyworlds;
  const KeplerSettings orbit{.eccentricity = 0.9, .perihelion = 1};
  const double expected = std::sqrt(orbit.perihelion * (1 + orbit.eccentricity)) / 2;
  for (const double time : {0.0, 1.0, 10.0, 99.0}) {
    const OrbitState comet = keplerState(orbit, time);
    const double areaRate = glm::length(glm::cross(comet.position, comet.velocity)) / 2;
    std::printf("distance %6.3f  speed %.3f  area rate %.6f\n", glm::length(comet.position),
                glm::length(comet.velocity), areaRate);
    if (std::abs(areaRate - expected) > 1e-9) return 1;
  }
  return 0;
}

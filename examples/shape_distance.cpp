// Puts a point on the surface of a rounded cube, wherever it starts.
#include "techniques/shape_distance.h"

#include <cmath>
#include <cstdio>

int main() {
  using namespace tinyworlds;
  const Shape cube = boxShape({.position = {10, 0, 0}}, glm::dvec3(2), 0.5);

  const glm::dvec3 point(14, 5, 1);
  const SurfaceDistance surface = signedDistance(cube, point);
  const glm::dvec3 nearest = point - surface.normal * surface.distance;

  std::printf("%.2f m from (%.2f, %.2f, %.2f)\n", surface.distance, nearest.x, nearest.y, nearest.z);
  return std::abs(signedDistance(cube, nearest).distance) < 1e-9 ? 0 : 1;
}

// A click from above hits a crate before it hits the ground under it, and misses a tree.
#include "techniques/sphere_picking.h"

#include <cmath>
#include <cstdio>

int main() {
  using namespace tinyworlds;
  const RadiusField terrain = [](const glm::dvec3& /*place*/) { return 10.0; };
  const PickRay ray{.origin = {0, 20, 0}, .direction = {0, -1, 0}};  // from the camera, through the cursor

  const glm::dvec3 crateCentre(0, 10.5, 0);
  const glm::dvec3 treeUp = glm::normalize(glm::dvec3(2, 10, 0));
  const auto ground = pickGround(ray, {.highestGround = 11}, terrain);
  const auto crate = pickBox(ray, crateCentre, uprightBasis(crateCentre, {1, 0, 1}), glm::dvec3(0.5));
  const auto tree = pickCylinder(ray, 10.0 * treeUp, treeUp, 0.3, 2);
  if (!ground || !crate || tree) return 1;

  // The nearest hit is what was clicked, and ray.at(distance) is the point.
  std::printf("crate at %.3f m, ground at %.3f m\n", *crate, *ground);
  return std::abs(*crate - 9) < 1e-9 && std::abs(*ground - 10) < 1e-5 ? 0 : 1;
}

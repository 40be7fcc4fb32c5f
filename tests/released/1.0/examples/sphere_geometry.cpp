// Three quarter circles, with two right-angled turns, lead back to the north pole.
#include "techniques/sphere_geometry.h"

#include <cstdio>
#include <numbers>

int main() {
  using namespace tinyworlds;
  constexpr double kQuarter = std::numbers::pi / 2;
  const SurfacePose start{.up = {0, 1, 0}, .forward = {0, 0, 1}};

  SurfacePose pose = advanced(start, kQuarter);       // down to the equator
  pose = advanced(turned(pose, kQuarter), kQuarter);  // along it
  pose = advanced(turned(pose, kQuarter), kQuarter);  // and back up

  const double miss = angleBetween(pose.up, start.up);
  std::printf("%.1e radians from the start\n", miss);
  return miss < 1e-12 ? 0 : 1;
}

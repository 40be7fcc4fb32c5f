// A stone is thrown up from flat ground, and a ring that hangs above catches it.
#include "techniques/gravity_field.h"

#include <array>
#include <cstdio>

int main() {
  using namespace tinyworlds;
  constexpr double kDt = 1.0 / 120;
  const Shape ring = torusShape({0, 8, 0}, {0, 1, 0}, 3, 1);
  const std::array fields{GravityField{.shape = planeShape({0, 0, 0}, {0, 1, 0})},
                          GravityField{.shape = ring, .range = 4, .priority = 1}};

  glm::dvec3 position(2, 0, 0);
  glm::dvec3 velocity(0, 9, 0);  // by itself, that rises only 4.3 m
  while (position.y >= 0 && signedDistance(ring, position).distance > 0) {
    const Gravity gravity = gravityAt(fields, position);
    velocity -= gravity.up * (9.5 * gravity.strength * kDt);
    position += velocity * kDt;
  }
  std::printf("it landed at a height of %.1f m\n", position.y);
  return position.y > 6 ? 0 : 1;
}

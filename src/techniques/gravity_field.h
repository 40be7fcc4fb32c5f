// 도형의 가장 가까운 표면 쪽으로 당기는 중력장. 큐브의 모서리를 돌 때도 업 벡터가 끊기지 않는다.
// 우선순위가 같은 중력장은 가까운 쪽이 이기도록 섞고, 우선순위가 높은 중력장은 낮은 것을 덮는다.
//
// Gravity for worlds of any shape, as a game wants it and not as Newton does: each field pulls toward the
// nearest point of its shape, equally hard all through its range. Lengths are in metres. Up is continuous
// outside the shapes, but for where two pulls cancel exactly, as on a torus's axis or at one point between
// two planets. No blend can avoid those, so turn toward up at a limited rate, as character.h does.
#pragma once

#include <glm/vec3.hpp>
#include <limits>
#include <optional>
#include <span>

#include "shape_distance.h"

namespace tinyworlds {

struct GravityField {
  // Up is this shape's normal.
  Shape shape;
  // m from the shape at which the pull ends. Lower than a jump, it lets the jumper drift off into space.
  double range = std::numeric_limits<double>::infinity();
  // m, the last part of the range, over which the pull fades out. At 0 up jumps at the border.
  double fade = 1;
  // A field hides those of lower priority, except where it fades.
  int priority = 0;
  // Multiplies the pull; a small moon may have 0.5.
  double strength = 1;
  // If set, the range is measured from this shape instead. A box here limits a plane's field to one room.
  std::optional<Shape> zone{};
};

struct Gravity {
  glm::dvec3 up{0};     // unit; zero where no field reaches, or pulls cancel
  double strength = 1;  // multiplies the game's own acceleration; 0 where up is zero
};

// The fields may come in any order. It allocates nothing.
Gravity gravityAt(std::span<const GravityField> fields, const glm::dvec3& point);

}  // namespace tinyworlds

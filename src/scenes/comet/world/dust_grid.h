// The dust tail's own coordinates. A syndyne joins grains of one β that left at different times; a synchrone
// joins grains of every β that left at one time.
#pragma once

#include <array>
#include <glm/vec4.hpp>

#include "scenes/comet/world/world.h"

namespace tinyworlds::comet {

struct GridLine {
  enum class Kind { syndyne, synchrone };
  Kind kind = Kind::syndyne;
  double value = 0;                     // β, or the age in days
  std::array<glm::dvec3, 81> points{};  // from the nucleus outward

  [[nodiscard]] glm::vec4 colour() const {
    return kind == Kind::syndyne ? glm::vec4(1, 0.66F, 0.45F, 1) : glm::vec4(0.5F, 0.95F, 0.82F, 1);
  }
};

using DustGrid = std::array<GridLine, 9>;

DustGrid dustGrid(const World& world, const Moment& moment);

}  // namespace tinyworlds::comet

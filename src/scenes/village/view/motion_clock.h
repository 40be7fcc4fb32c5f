// What the parts of motion.h share: the frame that they add to, and its clock.
#pragma once

#include <cmath>

#include "scenes/kit/pieces.h"
#include "scenes/village/view/motion.h"

namespace tinyworlds::village {

// One frame in the making.
struct Motion {
  gfx::RenderScene& scene;
  const Figures& figures;
  double idleTime;  // drives what only adorns the picture; it stands still with reduced motion

  [[nodiscard]] int sprites(float usual) const {
    return static_cast<int>(usual * scene.level->spriteDensity);
  }
};

// How far through a cycle of this many seconds the clock is, from 0 to 1.
inline float cycle(double time, double period, double offset = 0) {
  return static_cast<float>(glm::fract(time / period + offset));
}
inline float swing(double time, double period, double offset = 0) {
  return std::sin(kit::kTurn * cycle(time, period, offset));
}

}  // namespace tinyworlds::village

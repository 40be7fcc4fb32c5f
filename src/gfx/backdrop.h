// A picture that a view paints itself, in place of the sky and all meshes.
#pragma once

#include <glm/vec4.hpp>

#include "gfx/quality_table.h"

namespace tinyworlds::gfx {

class Backdrop {
 public:
  virtual ~Backdrop() = default;

  // Fills this viewport of the bound frame buffer: with linear light if the level has HDR, and otherwise
  // with sRGB. Depth test and blending are off, and must be left so, with the same frame buffer bound.
  virtual void paint(const glm::ivec4& viewport, const QualityLevel& level) = 0;
};

}  // namespace tinyworlds::gfx

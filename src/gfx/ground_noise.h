// The pattern that roughens terrain and water.
#pragma once

#include "gfx/handles.h"

namespace tinyworlds::gfx {

inline constexpr float kGroundNoiseSpan = 2.4F;  // metres that one unit of a terrain's uv should cover

Texture groundNoise();  // fine noise in red, broad noise in green and leaves in blue; it repeats

}  // namespace tinyworlds::gfx

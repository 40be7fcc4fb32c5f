// The pattern that roughens water.
#pragma once

#include "gfx/handles.h"

namespace tinyworlds::gfx {

Texture waterNoise();  // fine noise in red, and broad noise in green; it repeats

}  // namespace tinyworlds::gfx

// The pictures of the sprites' shapes.
#pragma once

#include "gfx/image.h"

namespace tinyworlds::gfx {

// One column, as shaders/sprite.vert expects: a row of four small cells, then a row for each cloud.
// Red is how well a texel is lit, and alpha how much it covers.
Image paintSpriteAtlas();

}  // namespace tinyworlds::gfx

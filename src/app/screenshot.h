// From the frame buffer to a PNG.
#pragma once

#include <ostream>

#include "gfx/image.h"

namespace tinyworlds {

// Reads the bound frame buffer, top row first, into an image whose memory is kept for the next call.
void readPixels(glm::ivec2 size, gfx::Image& image);
void writePng(const gfx::Image& image, std::ostream& out);  // opaque

}  // namespace tinyworlds

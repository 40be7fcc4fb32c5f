// Pictures in memory: from the frame buffer, from a built-in file, and to a PNG.
#pragma once

#include <glm/vec2.hpp>
#include <ostream>
#include <string_view>
#include <vector>

namespace tinyworlds {

struct Image {
  glm::ivec2 size{0};
  std::vector<unsigned char> rgba;  // from the top row down
};

// Reads the bound frame buffer, into an image whose memory is kept for the next call.
void readPixels(glm::ivec2 size, Image& image);
Image decodeImage(std::string_view bytes);
void writePng(const Image& image, std::ostream& out);  // opaque

}  // namespace tinyworlds

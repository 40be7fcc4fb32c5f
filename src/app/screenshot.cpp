#include "app/screenshot.h"

#include <stb_image_write.h>

#include <algorithm>
#include <glm/ext/vector_uint3_sized.hpp>
#include <stdexcept>

namespace tinyworlds {

void readPixels(glm::ivec2 size, gfx::Image& image) {
  const std::ptrdiff_t width = size.x;
  image.size = size;
  image.pixels.resize(static_cast<std::size_t>(width * size.y));
  glReadPixels(0, 0, size.x, size.y, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
  for (int y = 0; y < size.y / 2; ++y) {
    const auto row = image.pixels.begin() + y * width;
    std::swap_ranges(row, row + width, image.pixels.end() - (y + 1) * width);
  }
}

void writePng(const gfx::Image& image, std::ostream& out) {
  const std::vector<glm::u8vec3> opaque(image.pixels.begin(), image.pixels.end());
  const auto append = [](void* stream, void* bytes, int count) {
    static_cast<std::ostream*>(stream)->write(static_cast<const char*>(bytes), count);
  };
  if (stbi_write_png_to_func(append, &out, image.size.x, image.size.y, 3, opaque.data(), 0) == 0) {
    throw std::runtime_error("there is not enough memory to make the PNG");
  }
}

}  // namespace tinyworlds

#include "app/image.h"

#include <glad/gl.h>
#include <stb_image.h>
#include <stb_image_write.h>

#include <algorithm>
#include <memory>
#include <stdexcept>

namespace tinyworlds {

void readPixels(glm::ivec2 size, Image& image) {
  const std::ptrdiff_t rowBytes = std::ptrdiff_t{size.x} * 4;
  image.size = size;
  image.rgba.resize(static_cast<std::size_t>(rowBytes * size.y));
  glReadPixels(0, 0, size.x, size.y, GL_RGBA, GL_UNSIGNED_BYTE, image.rgba.data());
  for (int y = 0; y < size.y / 2; ++y) {
    const auto row = image.rgba.begin() + y * rowBytes;
    std::swap_ranges(row, row + rowBytes, image.rgba.end() - (y + 1) * rowBytes);
  }
}

Image decodeImage(std::string_view bytes) {
  Image image;
  const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
      stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()), static_cast<int>(bytes.size()),
                            &image.size.x, &image.size.y, nullptr, 4),
      stbi_image_free);
  if (!pixels) throw std::runtime_error(std::string("cannot decode a picture: ") + stbi_failure_reason());
  image.rgba.assign(pixels.get(), pixels.get() + std::ptrdiff_t{image.size.x} * image.size.y * 4);
  return image;
}

void writePng(const Image& image, std::ostream& out) {
  std::vector<unsigned char> rgb;
  rgb.reserve(image.rgba.size() / 4 * 3);
  for (auto pixel = image.rgba.begin(); pixel != image.rgba.end(); pixel += 4)
    rgb.insert(rgb.end(), pixel, pixel + 3);
  const auto append = [](void* stream, void* bytes, int count) {
    static_cast<std::ostream*>(stream)->write(static_cast<const char*>(bytes), count);
  };
  if (stbi_write_png_to_func(append, &out, image.size.x, image.size.y, 3, rgb.data(), 0) == 0) {
    throw std::runtime_error("there is not enough memory to make the PNG");
  }
}

}  // namespace tinyworlds

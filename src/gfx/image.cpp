#include "gfx/image.h"

#include <stb_image.h>

#include <algorithm>
#include <memory>
#include <stdexcept>
#include <string>

#include "gfx/texture.h"

namespace tinyworlds::gfx {

Texture Image::upload() const {
  return makeTexture(size, kRgba8, pixels.data(), {GL_LINEAR_MIPMAP_NEAREST, GL_REPEAT});
}

Image decodeImage(std::span<const unsigned char> file) {
  const bool known =
      file.size() > 2 && ((file[0] == 0x89 && file[1] == 'P') || (file[0] == 0xff && file[1] == 0xd8));
  if (!known) throw std::runtime_error("is not a PNG or JPEG picture");
  const auto length = static_cast<int>(file.size());
  Image image;
  if (stbi_info_from_memory(file.data(), length, &image.size.x, &image.size.y, nullptr) == 0) {
    throw std::runtime_error("is a damaged picture");
  }
  if (std::max(image.size.x, image.size.y) > kMaxImageSide) {
    throw std::runtime_error("is " + std::to_string(image.size.x) + "x" + std::to_string(image.size.y) +
                             " pixels; the limit is " + std::to_string(kMaxImageSide) + " a side");
  }
  const std::unique_ptr<stbi_uc, void (*)(void*)> decoded(
      stbi_load_from_memory(file.data(), length, &image.size.x, &image.size.y, nullptr, 4), stbi_image_free);
  if (!decoded) throw std::runtime_error("is a damaged picture");
  image.pixels.resize(static_cast<std::size_t>(image.size.x) * image.size.y);
  std::copy_n(decoded.get(), image.pixels.size() * 4, reinterpret_cast<unsigned char*>(image.pixels.data()));
  return image;
}

Image decodeImage(std::string_view file) {
  return decodeImage(std::span(reinterpret_cast<const unsigned char*>(file.data()), file.size()));
}

}  // namespace tinyworlds::gfx

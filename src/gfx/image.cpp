#include "gfx/image.h"

#include <stb_image.h>

#include <algorithm>
#include <array>
#include <glm/common.hpp>
#include <memory>
#include <stdexcept>
#include <string>

#include "gfx/texture.h"

namespace tinyworlds::gfx {

namespace {

// Colours count by their alpha, or the black behind a cut-out would darken its edges.
glm::u8vec4 meanOf(const std::array<glm::uvec4, 4>& pixels) {
  glm::uvec4 sum(0);
  for (const glm::uvec4& pixel : pixels) sum += glm::uvec4(glm::uvec3(pixel), 1) * (pixel.a + 1);
  return {(glm::uvec3(sum) + sum.a / 2) / sum.a, (sum.a - 2) / 4};
}

}  // namespace

Image Image::halved() const {
  Image half{glm::max(size / 2, 1), {}};
  half.pixels.reserve(static_cast<std::size_t>(half.size.x) * half.size.y);
  const auto at = [&](int x, int y) {
    return glm::uvec4(pixels[std::min(y, size.y - 1) * size.x + std::min(x, size.x - 1)]);
  };
  for (int y = 0; y < 2 * half.size.y; y += 2) {
    for (int x = 0; x < 2 * half.size.x; x += 2)
      half.pixels.push_back(meanOf({at(x, y), at(x + 1, y), at(x, y + 1), at(x + 1, y + 1)}));
  }
  return half;
}

// Not by glGenerateMipmap: for that, llvmpipe compiles a program on every start, which takes 0.14 s.
Texture Image::upload(Filter filter, Repeat repeat) const {
  Texture texture = makeTexture(size, kRgba8, pixels.data(), GL_REPEAT);
  if (repeat == Repeat::sideways) glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  if (filter == Filter::nearest) setFilter(texture, GL_NEAREST);
  if (filter != Filter::mipmapped) return texture;
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
  Image mip = *this;
  for (int level = 1; mip.pixels.size() > 1; ++level) {
    mip = mip.halved();
    glTexImage2D(GL_TEXTURE_2D, level, GL_RGBA8, mip.size.x, mip.size.y, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 mip.pixels.data());
  }
  return texture;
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

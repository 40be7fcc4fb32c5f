// A picture in memory.
#pragma once

#include <glm/ext/vector_uint4_sized.hpp>
#include <glm/vec2.hpp>
#include <span>
#include <string_view>
#include <vector>

#include "gfx/handles.h"

namespace tinyworlds::gfx {

inline constexpr int kMaxImageSide = 4096;  // of one that is decoded

struct Image {
  glm::ivec2 size{1};
  std::vector<glm::u8vec4> pixels =
      std::vector(1, glm::u8vec4(255));  // sRGB; a file's top row comes first, and is at v = 0

  [[nodiscard]] std::span<const unsigned char> bytes() const {
    return {reinterpret_cast<const unsigned char*>(pixels.data()), pixels.size() * sizeof(glm::u8vec4)};
  }
  [[nodiscard]] Image halved() const;
  // Each filter costs a software rasteriser more than the one before it.
  enum class Filter { nearest, linear, mipmapped };
  enum class Repeat { bothWays, sideways };
  [[nodiscard]] Texture upload(Filter filter = Filter::mipmapped, Repeat repeat = Repeat::bothWays) const;
};

// From a PNG or JPEG file's bytes. Throws std::runtime_error with the cause, worded to follow its name.
Image decodeImage(std::span<const unsigned char> file);
Image decodeImage(std::string_view file);

}  // namespace tinyworlds::gfx

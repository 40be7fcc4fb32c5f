#include "gfx/model.h"

#include "gfx/texture.h"

namespace tinyworlds::gfx {

Texture Image::upload() const {
  return makeTexture(size, kRgba8, pixels.data(), {GL_LINEAR_MIPMAP_NEAREST, GL_REPEAT});
}

std::optional<Model> loadModelSlot(Device&, std::string_view, const glm::vec3&) { return std::nullopt; }

std::optional<Image> loadImageSlot(Device&, std::string_view) { return std::nullopt; }

}  // namespace tinyworlds::gfx

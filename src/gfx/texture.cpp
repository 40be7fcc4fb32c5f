#include "gfx/texture.h"

namespace tinyworlds::gfx {

void setFilter(const Texture& texture, GLint filter) {
  glBindTexture(GL_TEXTURE_2D, texture.id());
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
}

void fillTexture(const Texture& texture, glm::ivec2 corner, glm::ivec2 size, TextureFormat format,
                 const void* pixels) {
  glBindTexture(GL_TEXTURE_2D, texture.id());
  glTexSubImage2D(GL_TEXTURE_2D, 0, corner.x, corner.y, size.x, size.y, format.channels, format.type, pixels);
}

Texture makeTexture(glm::ivec2 size, TextureFormat format, const void* pixels, GLint wrap) {
  Texture texture = Texture::create();
  glBindTexture(GL_TEXTURE_2D, texture.id());
  glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
  glTexImage2D(GL_TEXTURE_2D, 0, format.stored, size.x, size.y, 0, format.channels, format.type, pixels);
  setFilter(texture, GL_LINEAR);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap);
  return texture;
}

}  // namespace tinyworlds::gfx

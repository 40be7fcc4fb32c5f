#include "gfx/texture.h"

namespace tinyworlds::gfx {

void setFilter(const Texture& texture, GLint filter) {
  glBindTexture(GL_TEXTURE_2D, texture.id());
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
}

Texture makeTexture(glm::ivec2 size, TextureFormat format, const void* pixels, Sampling sampling) {
  Texture texture = Texture::create();
  glBindTexture(GL_TEXTURE_2D, texture.id());
  glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
  glTexImage2D(GL_TEXTURE_2D, 0, format.stored, size.x, size.y, 0, format.channels, format.type, pixels);
  const bool nearest = sampling.filter == GL_NEAREST;
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, sampling.filter);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, nearest ? GL_NEAREST : GL_LINEAR);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, sampling.wrap);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, sampling.wrap);
  if (!nearest && sampling.filter != GL_LINEAR) glGenerateMipmap(GL_TEXTURE_2D);
  return texture;
}

}  // namespace tinyworlds::gfx

#include "gfx/sprites.h"

#include "embedded/embedded.h"
#include "gfx/buffers.h"
#include "gfx/image.h"
#include "gfx/texture.h"

namespace tinyworlds::gfx {

Sprites::Sprites(Device& device)
    : device_(device), layout_(VertexArray::create()), instances_(Buffer::create()) {
  const Image atlas = decodeImage(embedded::read("assets/clouds/sprites.jpg"));
  atlas_ = makeTexture(atlas.size, kRgba8, atlas.pixels.data());
  glBindVertexArray(layout_.id());
  glBindBuffer(GL_ARRAY_BUFFER, instances_.id());
  bindAttribute<Sprite>(0, 3, GL_FLOAT, offsetof(Sprite, centre), Rate::perInstance);
  bindAttribute<Sprite>(1, 2, GL_FLOAT, offsetof(Sprite, halfSize), Rate::perInstance);
  bindAttribute<Sprite>(2, 1, GL_INT, offsetof(Sprite, shape), Rate::perInstance);
  bindAttribute<Sprite>(3, 3, GL_FLOAT, offsetof(Sprite, colour), Rate::perInstance);
  bindAttribute<Sprite>(4, 3, GL_FLOAT, offsetof(Sprite, shaded), Rate::perInstance);
  bindAttribute<Sprite>(5, 3, GL_FLOAT, offsetof(Sprite, opacity), Rate::perInstance);
  glBindVertexArray(0);
}

void Sprites::draw(const Shader& shader, std::span<const Sprite> sprites, const glm::mat4& view,
                   const glm::mat4& projection, GLint filter) {
  if (sprites.empty()) return;
  setFilter(atlas_, filter);
  shader.use().set("uView", view).set("uProjection", projection).texture("uAtlas", 0, atlas_);
  glBindVertexArray(layout_.id());
  glBindBuffer(GL_ARRAY_BUFFER, instances_.id());
  upload(GL_ARRAY_BUFFER, sprites, GL_STREAM_DRAW);
  glEnable(GL_BLEND);
  glBlendEquation(GL_FUNC_ADD);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  glDepthMask(GL_FALSE);
  device_.drawArrays(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(sprites.size()));
  glDepthMask(GL_TRUE);
  glDisable(GL_BLEND);
}

}  // namespace tinyworlds::gfx

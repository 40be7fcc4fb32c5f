// A frame buffer with one colour texture, and depth if asked for.
#pragma once

#include <glm/vec2.hpp>

#include "gfx/handles.h"
#include "gfx/texture.h"

namespace tinyworlds::gfx {

class RenderTarget {
 public:
  enum class Depth { none, with, readable };

  explicit RenderTarget(TextureFormat format = kRgba8, Depth depth = Depth::none)
      : format_(format), depthWanted_(depth) {}

  // Binds it and sets the viewport to all of it. It is made anew only when the size changes.
  void bind(glm::ivec2 size);

  [[nodiscard]] const Framebuffer& framebuffer() const { return framebuffer_; }
  [[nodiscard]] const Texture& colour() const { return colour_; }
  [[nodiscard]] const Texture& depth() const { return depthTexture_; }  // if it is readable
  [[nodiscard]] glm::ivec2 size() const { return size_; }

 private:
  TextureFormat format_;
  Depth depthWanted_;
  glm::ivec2 size_{0};
  Framebuffer framebuffer_;
  Texture colour_;
  Renderbuffer depth_;
  Texture depthTexture_;
};

// The frame buffer being drawn to, so that a view can return to it after passes of its own.
GLuint boundFramebuffer();
void requireComplete(glm::ivec2 size);  // throws if the driver refuses the bound frame buffer
// Copies from a frame buffer of this size into the bound one.
void blit(GLuint source, glm::ivec2 size, GLbitfield buffers);

}  // namespace tinyworlds::gfx

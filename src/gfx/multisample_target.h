// A frame buffer for multisample anti-aliasing (MSAA), with colour and depth.
#pragma once

#include <array>

#include "gfx/texture.h"

namespace tinyworlds::gfx {

class MultisampleTarget {
 public:
  // Binds it and sets the viewport, or returns false if the driver refuses it.
  bool bind(glm::ivec2 size, TextureFormat format, int samples);

 private:
  Framebuffer framebuffer_;  // empty if the driver refused
  std::array<Renderbuffer, 2> buffers_;
  glm::ivec2 size_{0};
  GLint format_ = 0;
  int samples_ = 0;
};

}  // namespace tinyworlds::gfx

// The depth of the scene as the sun sees it; shaders/shadow.glsl reads it.
#pragma once

#include "gfx/culling.h"
#include "gfx/handles.h"

namespace tinyworlds::gfx {

// An orthographic projection along the light, which holds this ball.
glm::mat4 sunViewProjection(const glm::vec3& toSun, const Sphere& bounds);

class ShadowMap {
 public:
  // Both bind it for drawing, and make it anew if its size has changed.
  void clear(int size);
  void copyFrom(const ShadowMap& other);

  [[nodiscard]] const Texture& depth() const { return depth_; }

 private:
  void bind(int size);

  int size_ = 0;
  Framebuffer framebuffer_;
  Texture depth_;
};

}  // namespace tinyworlds::gfx

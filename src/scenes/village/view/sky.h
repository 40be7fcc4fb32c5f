// The sky and its far clouds: a picture, painted once, that wraps round the island and drifts.
#pragma once

#include "core/frame.h"
#include "gfx/render_target.h"
#include "gfx/sprites.h"

namespace tinyworlds::village {

class Sky {
 public:
  Sky(gfx::Device& device, std::uint32_t seed);
  void paint(gfx::Sprites& sprites, bool rough);  // at half the size if rough; once, until that changes

  // It hangs before the rest pose, so it moves with the shake.
  void aim(const Frame& frame, const Camera& rest, const Camera& shaken, double orbit, double time);
  void draw() const;                                 // fills whatever is still at the far plane
  void drawBehind(const gfx::Texture& front) const;  // fills the viewport; `front` is premultiplied
  [[nodiscard]] const gfx::Texture& picture() const { return picture_.colour(); }

 private:
  gfx::Device& device_;
  const gfx::Shader& shader_;
  const gfx::Shader& behindShader_;
  std::uint32_t seed_;
  gfx::RenderTarget picture_;
  glm::mat3 clipToUv_{1};
};

}  // namespace tinyworlds::village

// The sky and its far clouds: a picture, painted once, that wraps round the island and drifts.
#pragma once

#include "core/frame.h"
#include "gfx/render_target.h"
#include "gfx/sprites.h"

namespace tinyworlds::village {

class Sky {
 public:
  Sky(gfx::Device& device, gfx::Sprites& sprites, std::uint32_t seed);

  // Fills whatever is still at the far plane. It hangs before the rest pose, so it moves with the shake.
  void draw(const Frame& frame, const Camera& rest, const Camera& shaken, double orbit, double time) const;
  [[nodiscard]] const gfx::Texture& picture() const { return picture_.colour(); }

 private:
  gfx::Device& device_;
  const gfx::Shader& shader_;
  gfx::RenderTarget picture_;
};

}  // namespace tinyworlds::village

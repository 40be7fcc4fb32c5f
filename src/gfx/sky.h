// What lies behind everything: a gradient in rings round an axis, or a painted picture.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "gfx/mesh.h"
#include "gfx/render_target.h"
#include "gfx/sprites.h"

namespace tinyworlds::gfx {

// Painted once and cached, for a sky with more clouds than could be drawn on each frame. It repeats sideways.
struct SkyPicture {
  std::vector<glm::vec3> gradient;  // two or more colours, evenly spaced from the bottom up
  std::vector<Sprite> clouds;       // in a picture 2 wide and 1 high, from back to front

  [[nodiscard]] glm::vec3 colourAt(float height) const;
};

// Colours are sRGB.
struct Sky {
  glm::vec3 down{0, -1, 0};
  float horizonAngle = 1.57F;  // radians from there
  float fadeAngle = 0.6F;      // radians over which it deepens above the horizon
  glm::vec3 horizon{1};
  glm::vec3 middle{1};  // water reflects this one
  glm::vec3 zenith{1};
  glm::vec3 toGlow{0, 1, 0};  // a sunset's
  glm::vec3 glow{0};
  float afterglow = 0;  // from 0 to 1: how strongly water mirrors a sunset
  float nebula = 0;     // from 0 to 1: a Milky Way and faint clouds of colour, in space
  glm::vec3 galacticPole{0, 1, 0};

  const SkyPicture* picture = nullptr;  // replaces the gradient; it must not change
  glm::mat3 clipToPicture{1};           // an affine map from the screen to its uv
};

class SkyPainter {
 public:
  explicit SkyPainter(Device& device);

  // Paints the sky's picture, unless it is cached. That binds another frame buffer.
  void prepare(const Sky& sky, Sprites& sprites, const Shader& spriteShader, bool fullSize);
  // Fills the pixels that are still on the far plane, with shaders/sky.vert or its PICTURE variant.
  void draw(const Sky& sky, const Shader& shader) const;

 private:
  Device& device_;
  Mesh dome_;
  RenderTarget picture_;
  const SkyPicture* painted_ = nullptr;
};

}  // namespace tinyworlds::gfx

// What lies behind everything: a gradient in rings round an axis, or a painted picture.
#pragma once

#include "gfx/mesh.h"

namespace tinyworlds::gfx {

// Clouds that stand round the horizon. Colours are sRGB.
struct CloudBank {
  const Texture* picture = nullptr;  // light in red and cover in green; it goes round three times
  glm::vec3 lit{1};
  glm::vec3 shaded{1};
  float opacity = 1;
  float sunset = 0;  // from 0 to 1: they give way to a high sheet, whose thickness is the picture's blue
};

// Colours are sRGB.
struct Sky {
  glm::vec3 down{0, -1, 0};
  glm::vec3 north{0, 0, 1};    // level; where the cloud bank begins
  float horizonAngle = 1.57F;  // radians from there
  float fadeAngle = 0.6F;      // radians over which it deepens above the horizon
  glm::vec3 horizon{1};        // wavelets glint with this one
  glm::vec3 middle{1};         // and still water reflects this
  glm::vec3 zenith{1};
  glm::vec3 toGlow{0, 1, 0};  // a sunset's
  glm::vec3 glow{0};
  float afterglow = 0;  // from 0 to 1: water calms, and glitters toward that glow
  float nebula = 0;     // from 0 to 1: a Milky Way and faint clouds of colour, in space
  glm::vec3 galacticPole{0, 1, 0};
  CloudBank clouds{};  // only where the level has full textures

  const Texture* picture = nullptr;  // replaces the gradient
  glm::mat3 clipToPicture{1};        // an affine map from the screen to its uv
};

class SkyPainter {
 public:
  explicit SkyPainter(Device& device);

  // Fills the pixels that are still on the far plane, with shaders/sky.vert and sky.frag.
  void draw(const Sky& sky, const Shader& shader) const;

 private:
  Device& device_;
  Mesh dome_;
};

}  // namespace tinyworlds::gfx

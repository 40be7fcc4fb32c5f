// A cumulus cloud, as a few billows that stand apart in space: each cloud has an outline of its own, which
// changes as the eye moves.
#pragma once

#include <vector>

#include "gfx/render_scene.h"

namespace tinyworlds::kit {

struct Cloud {
  glm::vec3 base{0};      // the middle of its flat underside
  glm::vec3 up{0, 1, 0};  // it leans with this on the screen, and so follows a planet's curve
  float halfWidth = 1;    // metres
  std::uint32_t seed = 0;
  int billows = 5;
  glm::vec3 lit{1};  // sRGB
  glm::vec3 shaded{0.8F};
  float opacity = 1;
  float flatness = 1;  // divides its height
};

// Appends its sprites, from back to front. The scene's camera must be set.
void addCloud(gfx::RenderScene& scene, const Cloud& cloud);

}  // namespace tinyworlds::kit

// All that stands still in the village, with its materials, at one quality level.
#pragma once

#include "gfx/render_scene.h"
#include "scenes/village/view/shapes/scenery.h"

namespace tinyworlds::village {

Scenery generateScenery(const Layout& layout, const gfx::QualityLevel& level,
                        FilledSlots filled);  // on any thread

struct StaticScenery {
  StaticScenery(Scenery scenery, const gfx::Image& ground, const gfx::Image& skyPicture);

  std::vector<gfx::Drawable> drawables;  // in the order to draw them
  gfx::Texture sky;
  std::vector<Halo> halos;  // these two are as in Scenery
  std::array<std::vector<glm::mat4>, 3> models;
};

}  // namespace tinyworlds::village

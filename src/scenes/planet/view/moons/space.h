// What surrounds the moons: the light, the stars, the home planet far below, clouds and drifting rocks.
#pragma once

#include <vector>

#include "scenes/planet/view/moons/picture.h"
#include "scenes/planet/view/shot.h"
#include "scenes/planet/view/star_field.h"

namespace tinyworlds::planet::moons {

class Space {
 public:
  Space(const Layout& layout, const gfx::QualityLevel& level, std::uint32_t seed);

  // The light, the sky and the far sprites. Call it first, since sprites are drawn from back to front.
  void addTo(gfx::RenderScene& scene, const Shot& shot, const Picture& picture) const;
  // The far meshes. Call it last, so that the depth test spares their hidden pixels.
  void addBackdrop(gfx::RenderScene& scene, const Shot& shot) const;

 private:
  void addClouds(gfx::RenderScene& scene, const Shot& shot) const;

  gfx::Drawable home_;
  gfx::Drawable giant_;
  gfx::Drawable rock_;
  StarField stars_;
  std::vector<glm::vec4> rocks_;   // position and size
  std::vector<glm::vec4> clouds_;  // position and size
};

}  // namespace tinyworlds::planet::moons

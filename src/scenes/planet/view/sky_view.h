// What hangs in the sky: two moons, stars and clouds.
#pragma once

#include <vector>

#include "scenes/planet/view/shot.h"

namespace tinyworlds::planet {

class SkyView {
 public:
  SkyView();

  void addTo(gfx::RenderScene& scene,
             const Shot& shot) const;  // after setDaylight, and before nearer sprites

 private:
  void addMoons(gfx::RenderScene& scene, const Shot& shot) const;
  void addStars(gfx::RenderScene& scene, const Shot& shot) const;

  gfx::Drawable moon_;
  std::vector<glm::vec4> stars_;  // direction and brightness
};

}  // namespace tinyworlds::planet

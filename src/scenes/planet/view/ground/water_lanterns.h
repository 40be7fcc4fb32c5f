// Paper lanterns in the shape of a lotus. They float on the lakes of the planet's dark half.
#pragma once

#include "scenes/planet/view/shot.h"
#include "scenes/planet/world/geography.h"

namespace tinyworlds::planet {

std::vector<glm::vec3> lanternPlaces(const Geography& geography);

class WaterLanterns {
 public:
  explicit WaterLanterns(std::vector<glm::vec3> places);

  void addTo(gfx::RenderScene& scene, const Shot& shot) const;

 private:
  std::vector<glm::vec3> places_;
  gfx::Drawable lotus_;
};

}  // namespace tinyworlds::planet

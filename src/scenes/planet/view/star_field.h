// The stars, as sprites at a fixed distance from the eye. Half of them crowd into a Milky Way.
#pragma once

#include <vector>

#include "scenes/planet/view/shot.h"

namespace tinyworlds::planet {

class StarField {
 public:
  StarField(std::uint32_t seed, const glm::vec3& galacticPole);

  // Call it once the scene has its sky. `darkness` runs from 0, when none shows, to 1.
  void addTo(gfx::RenderScene& scene, const Shot& shot, float darkness) const;

 private:
  std::vector<glm::vec4> stars_;  // direction and brightness
};

}  // namespace tinyworlds::planet

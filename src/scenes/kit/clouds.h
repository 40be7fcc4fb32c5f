// A cumulus cloud, as a heap of soft puffs in space: each has an outline of its own, from any side.
#pragma once

#include <vector>

#include "gfx/sprites.h"

namespace tinyworlds::kit {

struct Cloud {
  glm::mat4 frame{1};  // its flat base is the plane y = 0, and it reaches from x = -1 to 1
  float bend = 0;      // its ends drop by this much, to follow a planet's curve
  std::uint32_t seed = 0;
  int puffs = 20;
  glm::vec3 lit{1};  // sRGB
  glm::vec3 shaded{0.8F};
  float opacity = 1;
};

// Appends its puffs, from back to front.
void addCloud(std::vector<gfx::Sprite>& sprites, const Cloud& cloud, const glm::vec3& eye);

}  // namespace tinyworlds::kit

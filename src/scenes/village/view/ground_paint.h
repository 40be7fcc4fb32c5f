// The picture on the island's top: grass, cobbles, the garden and the pond's bed, with their light.
#pragma once

#include "gfx/model.h"
#include "scenes/village/view/light_bake.h"
#include "scenes/village/world/layout.h"

namespace tinyworlds::village {

inline constexpr float kGroundSpan = 19.4F;  // metres across the picture
// Multiplies an sRGB colour where the sun does not reach.
inline constexpr glm::vec3 kShadowTint(0.54F, 0.63F, 0.79F);

inline glm::vec2 groundUv(glm::vec2 place) { return place / kGroundSpan + 0.5F; }

gfx::Image paintGround(const Layout& layout);  // unlit; its alpha is 0 off the island
// Makes its colours ready for the screen, and multiplies its alpha by the share of the sun.
void shadeGround(gfx::Image& ground, const LightBake& light);

}  // namespace tinyworlds::village

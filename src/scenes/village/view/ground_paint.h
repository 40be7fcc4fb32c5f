// The colours of the island's top and its terraces: grass, cobbles, the garden and the pond's bed.
#pragma once

#include <glm/vec3.hpp>

#include "gfx/image.h"
#include "scenes/village/world/layout.h"

namespace tinyworlds::village {

// What the picture covers, in metres.
inline constexpr glm::vec2 kGroundCentre(-0.6F, -1.7F);
inline constexpr glm::vec2 kGroundSpan(26, 23.4F);

inline glm::vec2 groundUv(glm::vec2 place) { return (place - kGroundCentre) / kGroundSpan + 0.5F; }

gfx::Image paintGround(const Layout& layout);
glm::vec3 lawnColour(glm::vec2 place);

}  // namespace tinyworlds::village

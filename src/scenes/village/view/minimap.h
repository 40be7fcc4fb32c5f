// The village from above, with what the camera sees and where the crate landed.
#pragma once

#include "core/frame.h"
#include "core/hud.h"
#include "scenes/village/world/world.h"

namespace tinyworlds::village {

void drawMinimap(const World& world, const Frame& frame, std::vector<Hud::MapShape>& map);

}  // namespace tinyworlds::village

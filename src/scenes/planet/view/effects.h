// The small soft things: dust, smoke, the light of lamps and windows, fireflies and drifting petals.
// Each follows from the time and the picture alone, so nothing is simulated or remembered.
#pragma once

#include <vector>

#include "gfx/sprites.h"
#include "scenes/planet/view/shot.h"
#include "scenes/planet/world/geography.h"

namespace tinyworlds::planet {

void addPropEffects(const Geography& geography, const Shot& shot, bool upright, gfx::RenderScene& scene);
void addDust(const Picture::Walker& walker, const Shot& shot, std::vector<gfx::Sprite>& sprites);

}  // namespace tinyworlds::planet

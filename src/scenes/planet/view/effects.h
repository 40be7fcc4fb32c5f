// The small soft things: dust, smoke, the glow of lamps and flowers, fireflies and drifting petals.
// Each follows from the time and the picture alone, so nothing is simulated or remembered.
#pragma once

#include <vector>

#include "gfx/sprites.h"
#include "scenes/planet/view/shot.h"
#include "scenes/planet/world/geography.h"

namespace tinyworlds::planet {

inline constexpr int kMostSpritesPerProp = 6;
inline constexpr int kMostDustPuffs = 16;

void addPropEffects(const Geography& geography, const Shot& shot, bool upright,
                    std::vector<gfx::Sprite>& sprites);
void addDust(const Picture::Walker& walker, const Shot& shot, std::vector<gfx::Sprite>& sprites);

}  // namespace tinyworlds::planet

// Names each tail that can be seen, and says what it takes to see a comet that is too faint.
#pragma once

#include "core/hud.h"
#include "scenes/comet/view/shot.h"
#include "scenes/comet/world/photometry.h"

namespace tinyworlds::comet {

void addTailLabels(const Shot& shot, const Photometry& photometry, Hud& hud);
void addFaintCometMarker(const Shot& shot, const Photometry& photometry, Hud& hud);

void addRing(const Shot& shot, const glm::vec2& centre, float radius, const glm::vec4& colour, Hud& hud);

}  // namespace tinyworlds::comet

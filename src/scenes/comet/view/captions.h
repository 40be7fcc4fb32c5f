// The comet scene's HUD: badges, figures, labels and the scale bar.
#pragma once

#include "core/hud.h"
#include "scenes/comet/view/shot.h"

namespace tinyworlds::comet {

void addCaptions(const Shot& shot, Hud& hud);

}  // namespace tinyworlds::comet

// All that the comet scene writes over its picture.
#pragma once

#include "core/hud.h"
#include "scenes/comet/view/shot.h"
#include "scenes/comet/view/star_catalogue.h"

namespace tinyworlds::comet {

void addFigures(const Shot& shot, Hud& hud);  // badges and readouts, in the corner
void addLabels(const Shot& shot, const SkyChart& chart,
               Hud& hud);  // names and marks; they keep clear of those

}  // namespace tinyworlds::comet

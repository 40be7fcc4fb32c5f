// What the planet offers to the panel, scripts and the command line: parameters, actions and comparisons.
#pragma once

#include "core/param.h"
#include "core/scene.h"
#include "scenes/planet/world/settings.h"

namespace tinyworlds::planet {

void declareParams(Params& params, Settings& settings);
SceneInfo declareScene(std::vector<Comparison> comparisons);

}  // namespace tinyworlds::planet

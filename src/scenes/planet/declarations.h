// What the planet offers to the panel, scripts and the command line: parameters, actions and comparisons.
#pragma once

#include "core/param.h"
#include "core/scene.h"
#include "scenes/planet/world/settings.h"

namespace tinyworlds::planet {

inline constexpr Shortcut kToTheMoons{"moons.go", "planet.terrain", "moons"};

// The unit vector along an action's first three numbers.
glm::dvec3 directionFrom(std::span<const double> numbers);

void declareParams(Params& params, Settings& settings);
SceneInfo declareScene(std::vector<Comparison> comparisons);

}  // namespace tinyworlds::planet

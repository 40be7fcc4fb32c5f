// The comet's five comparisons, and the error that each plots.
#pragma once

#include <string_view>
#include <vector>

#include "core/scene.h"
#include "scenes/comet/world/teaching_pass.h"

namespace tinyworlds::comet {

std::vector<Comparison> comparisons();

// From this pass's own state, by the same code whether its settings are right or wrong; 0 is perfect.
double measureError(const TeachingPass& pass, std::string_view comparison);

}  // namespace tinyworlds::comet

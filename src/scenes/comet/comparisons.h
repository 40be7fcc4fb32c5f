// The comet's comparisons, one record each. A real comet makes none of the mistakes, and measures 0.
#pragma once

#include <vector>

#include "core/comparison.h"
#include "scenes/comet/world/world.h"

namespace tinyworlds::comet {

// They read the world, which must outlive them.
std::vector<Comparison> comparisons(World& world);

}  // namespace tinyworlds::comet

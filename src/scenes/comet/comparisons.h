// The comet's comparisons, one record each. They open on the teaching orbit. A real comet makes none of the
// mistakes: it measures 0, and the user is told why.
#pragma once

#include <vector>

#include "core/comparison.h"
#include "scenes/comet/world/world.h"

namespace tinyworlds::comet {

// They read the world, which must outlive them.
std::vector<Comparison> comparisons(World& world);

}  // namespace tinyworlds::comet

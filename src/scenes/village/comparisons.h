// The village's comparisons, one record each.
#pragma once

#include <vector>

#include "core/comparison.h"
#include "scenes/village/state.h"

namespace tinyworlds::village {

// They read the state, which must outlive them.
std::vector<Comparison> comparisons(State& state);

}  // namespace tinyworlds::village

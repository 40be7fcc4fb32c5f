// The planet's comparisons, one record each.
#pragma once

#include <vector>

#include "core/comparison.h"
#include "scenes/planet/state.h"

namespace tinyworlds::planet {

// They read the state, which must outlive them.
std::vector<Comparison> comparisons(State& state);

}  // namespace tinyworlds::planet

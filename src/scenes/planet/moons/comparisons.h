// The comparisons that play on the moons.
#pragma once

#include "core/comparison.h"
#include "scenes/planet/state.h"

namespace tinyworlds::planet::moons {

Comparison gravityHandover(State& state);
Comparison liftJump(State& state);

}  // namespace tinyworlds::planet::moons

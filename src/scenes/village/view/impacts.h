// What a landing throws up: dust, sparks, pebbles and carrots, and the shock wave that runs through the
// village.
#pragma once

#include "scenes/village/view/motion_clock.h"

namespace tinyworlds::village {

void addImpacts(const Motion& motion, const World& world, double time, const Frame& frame);

}  // namespace tinyworlds::village

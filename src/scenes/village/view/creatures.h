// The doves, the villagers, the sheep, the ducks and the carp.
#pragma once

#include "scenes/village/view/motion_clock.h"

namespace tinyworlds::village {

// Without known roofs, the doves that perch on ridges are left out.
void addCreatures(const Motion& motion, const World& world, double time, bool knownRoofs);

}  // namespace tinyworlds::village

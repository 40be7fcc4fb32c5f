// The dust of a landing: a painted ring that rushes out along the ground, and puffs that rise from its front.
#pragma once

#include "scenes/village/view/motion_clock.h"

namespace tinyworlds::village {

gfx::Drawable dustRing(const gfx::QualityLevel& level);  // of radius 1

void addDust(const Motion& motion, const Impact& impact, float age);  // seconds

}  // namespace tinyworlds::village

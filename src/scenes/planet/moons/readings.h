// What the moons report of themselves: the HUD and the trace.
#pragma once

#include <vector>

#include "core/scene.h"
#include "scenes/planet/moons/stage.h"

namespace tinyworlds::planet::moons {

void describeStage(const Stage& stage, const Frame& frame, Hud& hud);
void traceWorld(const World& world, std::vector<TraceCell>& row);  // the planet's columns

}  // namespace tinyworlds::planet::moons

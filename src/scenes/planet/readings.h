// What the planet reports of itself: the HUD, the trace and the comparisons' errors.
#pragma once

#include <string_view>
#include <vector>

#include "core/scene.h"
#include "scenes/planet/view/picture.h"
#include "scenes/planet/world/marks.h"
#include "scenes/planet/world/world.h"

namespace tinyworlds::planet {

// The camera and the walker are those of the frame.
void describeWorld(const World& world, const Camera& camera, const Picture::Walker& walker,
                   const Frame& frame, Hud& hud);
void traceWorld(const World& world, const Camera& camera, std::vector<TraceCell>& row);
double measureError(std::string_view comparison, const World& world, const Marks& marks,
                    const Camera& camera);

}  // namespace tinyworlds::planet

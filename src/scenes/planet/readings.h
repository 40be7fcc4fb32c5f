// What the planet reports of itself: the HUD and the trace.
#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "core/scene.h"
#include "scenes/planet/view/picture.h"
#include "scenes/planet/world/world.h"

namespace tinyworlds::planet {

inline constexpr std::array<std::string_view, 4> kJourneyNames{"idle", "walking", "arrived", "unreachable"};

// The camera and the walker are those of the frame.
void describeWorld(const World& world, const Camera& camera, const Picture::Walker& walker,
                   const Frame& frame, Hud& hud);
void labelArrows(const Camera& camera, const Picture::Walker& walker, const Frame& frame, Hud& hud);
void traceWorld(const World& world, const Camera& camera, std::vector<TraceCell>& row);
// In degrees: 0 when the walker stands upright on the screen, 180 when it hangs upside down.
double tiltOnScreen(const World& world, const Camera& camera);

}  // namespace tinyworlds::planet

// All that a village scene is at one tick. The world points at the settings, so a copy serves only to be
// assigned back to the state that it was taken from.
#pragma once

#include <optional>

#include "scenes/village/world/world.h"

namespace tinyworlds::village {

struct State {
  Settings settings;
  std::optional<World> world;  // from the first restart on
};

}  // namespace tinyworlds::village

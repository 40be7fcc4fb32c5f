// A setup and a script, checked together and put in the order in which they can be applied.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/scene_set.h"

namespace tinyworlds {

struct RunPlan {
  Setup setup;                           // its scene is never empty
  Script script;                         // only its timed lines are still to be played
  std::vector<std::string_view> scenes;  // the ids of those that it opens
  std::vector<std::string> warnings;

  [[nodiscard]] bool opens(std::string_view scene) const;
};

// The setup is the script's own, with whatever overrides it. Everything is tried on the spare scenes.
// Throws InputError, with the script's line where there is one.
RunPlan planRun(Setup setup, Script script, const SceneSet& spareScenes);

}  // namespace tinyworlds

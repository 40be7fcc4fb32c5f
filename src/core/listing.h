// The parameter declarations, written out for other programs and for people.
#pragma once

#include <string>
#include <vector>

#include "core/runner.h"

namespace tinyworlds {

// For --list.
std::string listAsJson(const SceneSet& scenes);

// An initialiser for each technique's settings struct that the scene tunes.
std::string settingsAsCpp(const Scene& scene);

// The options that open what is running, with its seed and settings; one word each, not quoted.
std::vector<std::string> settingsAsOptions(const Runner& runner);

}  // namespace tinyworlds

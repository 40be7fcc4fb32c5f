// The rows of the panel's two lists.
#pragma once

#include "core/param.h"
#include "scenes/comet/world/world.h"

namespace tinyworlds::comet {

std::vector<Suggestion> suggestComets(const World& world, std::string_view typed);
std::vector<Suggestion> suggestSites(std::string_view typed);

}  // namespace tinyworlds::comet

// Finds the options that do nothing in this run, so that the user is told.
#pragma once

#include <string>
#include <vector>

#include "app/options.h"
#include "core/run_plan.h"

namespace tinyworlds {

// Each returns its warnings. The scenes are those that the plan was tried on.
std::vector<std::string> unusedOptions(const Options& options);
std::vector<std::string> unusedSettings(const Options& options, const RunPlan& plan,
                                        const SceneSet& spareScenes);

}  // namespace tinyworlds

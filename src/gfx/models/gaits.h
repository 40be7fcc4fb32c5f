// Which of a model's clips a walker plays.
#pragma once

#include <array>
#include <map>
#include <string>
#include <string_view>

#include "gfx/models/rig.h"

namespace tinyworlds::gfx {

enum class Gait { idle, walk, run, jump, fall };
inline constexpr std::array<std::string_view, 5> kGaitNames{"idle", "walk", "run", "jump", "fall"};

using GaitClips = std::array<const Clip*, kGaitNames.size()>;  // null for none

// The user's choices are by gait name, where an empty clip name means none. Each other gait takes the clip
// whose name fits best, in any case and with any prefix or suffix. A lone clip that fits none is the walk.
GaitClips chooseClips(const Rig& rig, const std::map<std::string, std::string>& choices = {});

}  // namespace tinyworlds::gfx

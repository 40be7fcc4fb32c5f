// The built-in lessons. Each is the script assets/lessons/ID.txt, and its string is lesson.ID.
#pragma once

#include <array>
#include <string_view>

#include "core/script.h"

namespace tinyworlds {

inline constexpr std::array<std::string_view, 3> kLessonIds{"planet", "comet", "village"};

// Throws an InputError that lists the ids.
Script builtInLesson(std::string_view id);

}  // namespace tinyworlds

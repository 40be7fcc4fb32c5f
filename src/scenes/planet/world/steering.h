// What the direction keys mean, on the planet and on the moons.
#pragma once

#include <glm/vec2.hpp>

#include "core/input.h"

namespace tinyworlds::planet {

// Tank: forward and back walk, and left and right turn. Camera: they give a direction on the screen.
enum class Steering { tank, camera };

inline constexpr double kBackwardPace = 0.6;  // of the walking speed
inline constexpr double kQuickTurn = 5;       // multiplies the turning speed, when it turns to a direction

// To the right and ahead; each is -1, 0 or 1.
inline glm::dvec2 stickOf(const Input& input) {
  const auto amount = [&](Button button) { return input.held(button) ? 1.0 : 0.0; };
  return {amount(Button::right) - amount(Button::left), amount(Button::forward) - amount(Button::back)};
}

}  // namespace tinyworlds::planet

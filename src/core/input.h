// What a scene is told on each tick, whether it came from a device or from a script.
#pragma once

#include <array>
#include <cstddef>
#include <glm/vec2.hpp>
#include <optional>
#include <string_view>

#include "techniques/fixed_step.h"

namespace tinyworlds {

inline constexpr int kTicksPerSecond = 120;
inline constexpr double kTick = 1.0 / kTicksPerSecond;  // seconds

enum class Button { forward, back, left, right, jump, grab };
inline constexpr std::array<std::string_view, 6> kButtonNames{"forward", "back", "left",
                                                              "right",   "jump", "grab"};

struct Click {
  glm::dvec2 at{0.5};  // fractions of the view, from the top left
  double aspect = 0;   // the view's width over its height; in a script, 0 stands for the current view's
};

struct Input {
  std::array<ButtonSample, kButtonNames.size()> buttons{};
  std::optional<Click> click;

  [[nodiscard]] bool held(Button button) const { return buttons[static_cast<std::size_t>(button)].held; }
  [[nodiscard]] bool pressed(Button button) const {
    return buttons[static_cast<std::size_t>(button)].pressed;
  }
};

}  // namespace tinyworlds

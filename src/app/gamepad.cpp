#include "app/gamepad.h"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <glm/geometric.hpp>
#include <utility>

namespace tinyworlds {
namespace {

struct PadControl {
  std::string_view name;
  int button;
  int axis = 0;
  float towards = 0;  // the sign of the axis that presses it too; 0 for none
};

constexpr std::array<PadControl, 12> kPadControls{{
    {"Stick up", GLFW_GAMEPAD_BUTTON_DPAD_UP, GLFW_GAMEPAD_AXIS_LEFT_Y, -1},
    {"Stick down", GLFW_GAMEPAD_BUTTON_DPAD_DOWN, GLFW_GAMEPAD_AXIS_LEFT_Y, 1},
    {"Stick left", GLFW_GAMEPAD_BUTTON_DPAD_LEFT, GLFW_GAMEPAD_AXIS_LEFT_X, -1},
    {"Stick right", GLFW_GAMEPAD_BUTTON_DPAD_RIGHT, GLFW_GAMEPAD_AXIS_LEFT_X, 1},
    {"A", GLFW_GAMEPAD_BUTTON_A},
    {"B", GLFW_GAMEPAD_BUTTON_B},
    {"X", GLFW_GAMEPAD_BUTTON_X},
    {"Y", GLFW_GAMEPAD_BUTTON_Y},
    {"LB", GLFW_GAMEPAD_BUTTON_LEFT_BUMPER},
    {"RB", GLFW_GAMEPAD_BUTTON_RIGHT_BUMPER},
    {"Back", GLFW_GAMEPAD_BUTTON_BACK},
    {"Start", GLFW_GAMEPAD_BUTTON_START},
}};

}  // namespace

void Gamepad::poll(std::vector<DeviceEvent>& events) {
  GLFWgamepadstate state{};  // with none connected, all is released
  for (int id = GLFW_JOYSTICK_1; id <= GLFW_JOYSTICK_LAST && glfwGetGamepadState(id, &state) == GLFW_FALSE;)
    ++id;
  const double now = glfwGetTime();
  read(state, std::min(now - std::exchange(lastPoll_, now), 0.1), events);
}

void Gamepad::read(const GLFWgamepadstate& state, double seconds, std::vector<DeviceEvent>& events) {
  for (std::size_t i = 0; i < kPadControls.size(); ++i) {
    const PadControl& control = kPadControls[i];
    const float threshold = down_[i] ? 0.35F : 0.5F;  // a stick resting at one threshold would chatter
    const bool down =
        state.buttons[control.button] == GLFW_PRESS || state.axes[control.axis] * control.towards > threshold;
    if (std::exchange(down_[i], down) != down) events.emplace_back(device::PadButton{control.name, down});
  }
  constexpr double kDeadZone = 0.2;
  constexpr double kViewHeightsPerSecond = 0.8;
  const glm::dvec2 look(state.axes[GLFW_GAMEPAD_AXIS_RIGHT_X], state.axes[GLFW_GAMEPAD_AXIS_RIGHT_Y]);
  if (glm::length(look) > kDeadZone)
    events.emplace_back(device::PadLook{look * kViewHeightsPerSecond * seconds});
}

}  // namespace tinyworlds

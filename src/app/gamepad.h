// Turns a gamepad's polled state into events.
#pragma once

#include <array>
#include <vector>

#include "core/device_event.h"

struct GLFWgamepadstate;

namespace tinyworlds {

class Gamepad {
 public:
  void poll(std::vector<DeviceEvent>& events);  // the first one that is connected
  // `seconds` is the time since the last state.
  void read(const GLFWgamepadstate& state, double seconds, std::vector<DeviceEvent>& events);

 private:
  std::array<bool, 12> down_{};
  double lastPoll_ = 0;
};

}  // namespace tinyworlds

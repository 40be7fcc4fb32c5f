// Passes device events to Dear ImGui. It takes the place of the GLFW back end, so that tests can drive the
// UI.
#pragma once

#include <vector>

#include "core/device_event.h"

namespace tinyworlds::ui {

class InputQueue {
 public:
  InputQueue();

  void push(const DeviceEvent& event) { events_.push_back(event); }
  // Stops after a button or key changes: older versions would miss a press and release in one frame.
  void feedOneFrame();
  [[nodiscard]] bool empty() const { return events_.empty(); }

 private:
  std::vector<DeviceEvent> events_;
};

}  // namespace tinyworlds::ui

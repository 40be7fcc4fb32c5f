// Turns keys, the gamepad and the pointer into requests, by the table in core/commands.h.
#pragma once

#include <array>
#include <bitset>
#include <optional>
#include <vector>

#include "core/device_event.h"
#include "ui/layout.h"
#include "ui/state.h"

namespace tinyworlds {

class Controls {
 public:
  // Where the UI has a claim, just before an event.
  struct Claims {
    bool pointer = false;
    bool keys = false;
    bool jump = false;  // a lesson waits, and the jump button continues it
  };

  void handle(const DeviceEvent& event, const ui::Layout& layout, Claims claims,
              std::vector<ui::Request>& requests);
  // For when the keys' releases will go elsewhere.
  void releaseAll(std::vector<ui::Request>& requests);
  [[nodiscard]] glm::dvec2 pointer() const { return pointer_; }
  // The same, but nothing during a drag or outside the window.
  [[nodiscard]] std::optional<glm::dvec2> hover() const;

 private:
  // A press that the scene took. It stays the scene's until the button goes up, wherever the pointer goes.
  struct Gesture {
    glm::dvec2 start;
    bool primary;
    bool dragging = false;
  };

  void activate(const Binding& binding, std::size_t source, bool down, Claims claims,
                std::vector<ui::Request>& requests);
  void movePointer(glm::dvec2 to, const ui::Layout& layout, std::vector<ui::Request>& requests);

  std::array<std::bitset<3>, kButtonNames.size()> holders_{};  // two keys and the gamepad can hold a button
  glm::dvec2 pointer_{-1};
  bool pointerInWindow_ = false;
  std::optional<Gesture> gesture_;
};

}  // namespace tinyworlds

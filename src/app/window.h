// The desktop window and its GL context. It and app/gamepad.h are the only users of GLFW.
#pragma once

#include <glm/vec2.hpp>
#include <glm/vec4.hpp>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "app/gamepad.h"
#include "app/monitors.h"
#include "core/device_event.h"

struct GLFWmonitor;
struct GLFWwindow;

namespace tinyworlds {

class Window {
 public:
  enum class Visibility { shown, hidden };

  // The size is in screen coordinates; without one it suits the monitor.
  // Throws std::runtime_error with what to do where there is no display or no OpenGL 3.3.
  explicit Window(std::optional<glm::ivec2> size, Visibility visibility = Visibility::shown);
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;
  ~Window();

  // Waits up to that long for something to happen. The events last until the next call.
  std::span<const DeviceEvent> poll(double waitSeconds);
  void present();

  void setVsync(bool on);
  void setFullScreen(bool on);
  void setClipboard(const std::string& text);

  [[nodiscard]] bool closeRequested() const;
  [[nodiscard]] bool minimised() const;
  [[nodiscard]] bool needsRepaint() const { return needsRepaint_; }
  [[nodiscard]] glm::ivec2 pixelSize() const;
  [[nodiscard]] std::optional<glm::ivec2> ordinarySize() const;  // none if full screen or minimised
  [[nodiscard]] float contentScale() const;
  [[nodiscard]] double refreshSeconds() const { return refreshSeconds_; }  // of the monitor that it is on

 private:
  // Starts GLFW, and stops it even if the constructor throws.
  struct Library {
    Library();
    ~Library();
  };

  void listen();
  void paste();
  [[nodiscard]] glm::ivec4 place() const;  // x, y, width and height, in screen coordinates
  GLFWmonitor* currentMonitor();           // null if there is none
  void readRefreshRate();
  void readKeyboardLayout();

  Library library_;
  GLFWwindow* window_ = nullptr;
  std::vector<DeviceEvent> events_;
  std::vector<DeviceEvent> handedOut_;
  Gamepad gamepad_;
  std::optional<glm::ivec4> placeBeforeFullScreen_;
  std::vector<Monitor> monitors_;  // kept, so that a steady frame allocates nothing
  KeyLabels keyLabels_;
  double nextCheckTime_ = 0;  // seconds, on GLFW's clock
  double refreshSeconds_ = 1.0 / 60;
  bool needsRepaint_ = true;
};

}  // namespace tinyworlds

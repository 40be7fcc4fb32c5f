// Which monitor a window is on, and how large a first window should be. Plain arithmetic, with no GLFW.
// Lengths are in screen coordinates, the unit in which the system places windows.
#pragma once

#include <glm/vec2.hpp>
#include <glm/vec4.hpp>
#include <span>

namespace tinyworlds {

enum class WindowSystem {
  pixelBased,  // Windows and X11: a screen coordinate is a pixel
  cocoa,       // macOS: it is a point, which is several pixels on a HiDPI monitor
  wayland,     // it is a point too, but GLFW gives a monitor's size in pixels
};

struct Monitor {
  glm::ivec4 workArea{0};  // x, y, width and height without task bars, as GLFW gives them
  float scale = 1;         // pixels in a point
  int refreshHz = 0;       // 0 if unknown
};

// 1280x720 points, or less with the same shape where that does not fit.
glm::ivec2 firstWindowSize(const Monitor& monitor, WindowSystem system);

// The index of the monitor that shows most of the window (x, y, width and height); the first if none does.
std::size_t monitorShowing(std::span<const Monitor> monitors, const glm::ivec4& window);

// A guess for Wayland, which hides a window's position: the monitor whose scale is the window's. Among equals
// it is the fastest, so that the frame cap is never below the real refresh rate.
std::size_t monitorWithScale(std::span<const Monitor> monitors, float windowScale);

}  // namespace tinyworlds

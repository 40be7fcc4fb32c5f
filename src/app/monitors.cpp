#include "app/monitors.h"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <utility>

#include "app/options.h"

namespace tinyworlds {

glm::ivec2 firstWindowSize(const Monitor& monitor, WindowSystem system) {
  glm::dvec2 room(monitor.workArea.z, monitor.workArea.w);
  if (room.x <= 0 || room.y <= 0) return kDefaultSize;
  const double scale = std::max(monitor.scale, 1.0F);
  if (system == WindowSystem::wayland) room /= scale;
  room.y *= 0.9;  // the rest is for the title bar

  const glm::dvec2 fit = room / glm::dvec2(kDefaultSize);
  const double wanted = system == WindowSystem::pixelBased ? scale : 1;
  return glm::round(glm::dvec2(kDefaultSize) * std::min({wanted, fit.x, fit.y}));
}

std::size_t monitorShowing(std::span<const Monitor> monitors, const glm::ivec4& window) {
  const auto sharedArea = [&](const Monitor& monitor) {
    const glm::ivec4& area = monitor.workArea;
    const int width = std::min(area.x + area.z, window.x + window.z) - std::max(area.x, window.x);
    const int height = std::min(area.y + area.w, window.y + window.w) - std::max(area.y, window.y);
    return std::max(width, 0) * std::max(height, 0);
  };
  return std::ranges::max_element(monitors, {}, sharedArea) - monitors.begin();
}

std::size_t monitorWithScale(std::span<const Monitor> monitors, float windowScale) {
  // Wayland rounds a monitor's fractional scale up, but not a window's.
  const auto rank = [&](const Monitor& monitor) {
    return std::pair(monitor.scale == std::ceil(windowScale), monitor.refreshHz);
  };
  return std::ranges::max_element(monitors, {}, rank) - monitors.begin();
}

}  // namespace tinyworlds

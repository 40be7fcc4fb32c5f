// Finding room for labels. Places are in fractions of the view, from the top left.
#pragma once

#include <algorithm>
#include <cmath>

#include "core/hud.h"
#include "scenes/comet/view/shot.h"

namespace tinyworlds::comet {

inline constexpr glm::vec4 kPaleInk(0.8F, 0.86F, 0.96F, 0.9F);

// About what one label takes.
inline glm::vec2 labelRoom(const Shot& shot) {
  return glm::vec2(64, 22) / glm::vec2(720 * shot.frame.aspect(), 720);
}

// The bottom right of the figures in the corner.
inline glm::vec2 figuresCorner(const Shot& shot, const Hud& hud) {
  const float rows = 1.6F * static_cast<float>(hud.badges.size()) + static_cast<float>(hud.readouts.size());
  return rows > 0 ? glm::vec2(5.8F, rows + 1.5F) * labelRoom(shot) : glm::vec2(0);
}

// By another label, or by those figures.
inline bool isTaken(const Shot& shot, const Hud& hud, const glm::vec2& at) {
  const glm::vec2 room = labelRoom(shot);
  const glm::vec2 corner = figuresCorner(shot, hud);
  return (at.x < corner.x && at.y < corner.y) ||
         std::ranges::any_of(hud.labels, [&](const Hud::Label& label) {
           return std::abs(label.at.x - at.x) < room.x && std::abs(label.at.y - at.y) < room.y;
         });
}

}  // namespace tinyworlds::comet

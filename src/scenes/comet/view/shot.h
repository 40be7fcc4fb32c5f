// Everything that one picture is made from.
#pragma once

#include <glm/common.hpp>
#include <optional>

#include "core/frame.h"
#include "scenes/comet/world/almanac/astronomy.h"
#include "scenes/comet/world/world.h"

namespace tinyworlds::comet {

struct Shot {
  const World& world;
  const Frame& frame;
  Moment moment;
  Camera camera;

  [[nodiscard]] const Settings& settings() const { return world.settings; }
  [[nodiscard]] bool fromEarth() const { return world.settings.view == Viewpoint::earth; }
  [[nodiscard]] glm::dmat3 equatorFromWorld() const {
    return equatorialFromEcliptic() * moment.eclipticFromWorld;
  }
  // In fractions of the view from the top left; nothing if it is within a margin of the edge.
  [[nodiscard]] std::optional<glm::vec2> inView(const glm::dvec3& point, float margin = 0.03F) const {
    const std::optional<glm::vec2> at = frame.onScreen(camera, point);
    if (!at || at->x < margin / 2 || at->y < margin) return std::nullopt;
    if (at->x > 1 - margin / 2 || at->y > 1 - margin) return std::nullopt;
    return at;
  }
};

}  // namespace tinyworlds::comet

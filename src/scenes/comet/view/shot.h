// Everything that one picture is made from.
#pragma once

#include <glm/matrix.hpp>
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
  std::optional<glm::dmat3> horizon;  // from the world to east, north and up, if the view is from the ground

  [[nodiscard]] const Settings& settings() const { return world.settings; }
  [[nodiscard]] bool fromEarth() const { return onEarth(world.settings.view); }
  [[nodiscard]] glm::dmat3 equatorFromWorld() const {
    return equatorialFromEcliptic() * moment.eclipticFromWorld;
  }
  // Takes a direction to (x, y, w), where x / w and y / w run from -1 to 1 across the view.
  [[nodiscard]] glm::dmat3 clipFromDirection() const {
    const glm::dvec2 half = camera.halfExtent(frame.aspect());
    const glm::dvec3 right = glm::cross(camera.forward, camera.up);
    return glm::transpose(glm::dmat3(right / half.x, camera.up / half.y, camera.forward));
  }
  // Takes (u, v, 1), from the bottom left, to a direction.
  [[nodiscard]] glm::dmat3 directionFromUv() const {
    return glm::inverse(clipFromDirection()) * glm::dmat3({2, 0, 0}, {0, 2, 0}, {-1, -1, 1});
  }
  // In radians, at the middle of a picture of this many rows.
  [[nodiscard]] double pixelAngle(int rows) const { return 2 * camera.halfExtent(frame.aspect()).y / rows; }
  // From the middle of the view to its corner, in radians.
  [[nodiscard]] double cornerAngle() const {
    return std::atan(glm::length(camera.halfExtent(frame.aspect())));
  }

  [[nodiscard]] bool isBelowHorizon(const glm::dvec3& point, double margin = 0) const {
    return horizon && bearingOf(*horizon * (point - camera.position)).altitude < margin;
  }
  // In fractions of the view from the top left; nothing if it is within a margin of the edge, or has set.
  [[nodiscard]] std::optional<glm::vec2> inView(const glm::dvec3& point, float margin = 0.03F) const {
    const std::optional<glm::vec2> at = frame.onScreen(camera, point);
    if (!at || at->x < margin / 2 || at->y < margin) return std::nullopt;
    if (at->x > 1 - margin / 2 || at->y > 1 - margin || isBelowHorizon(point)) return std::nullopt;
    return at;
  }
};

}  // namespace tinyworlds::comet

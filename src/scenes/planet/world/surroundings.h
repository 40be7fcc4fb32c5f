// The landscape with the things that move on it, as the ground that the walker technique asks about.
#pragma once

#include <glm/vec3.hpp>
#include <optional>

#include "scenes/planet/world/crates.h"
#include "scenes/planet/world/landscape.h"
#include "scenes/planet/world/turntables.h"
#include "techniques/platform_walker.h"

namespace tinyworlds::planet {

// Crates and props are walls below their tops and floors above. The shore is a wall at every height, so no
// jump can end in the sea. A deck is low enough to be a floor from anywhere.
class Surroundings final : public MovingGround {
 public:
  explicit Surroundings(const Landscape& from)
      : landscape(&from), turntables(from.geography().turntables()), crates(from, turntables) {}

  [[nodiscard]] Floor floorAt(const glm::dvec3& up, double feetRadius) const override;
  [[nodiscard]] std::optional<Overlap> overlapAt(const glm::dvec3& up, double feetRadius) const override;

  [[nodiscard]] int platformOf(const Floor& floor) const override;
  [[nodiscard]] PlatformMotion motionOf(int platform) const override { return turntables.motion(platform); }

  // Whether the walker could stand there on the land or a deck.
  [[nodiscard]] bool isFree(const glm::dvec3& place) const { return !overlapAt(place, 0); }
  [[nodiscard]] glm::dvec3 nearestFreePlace(const glm::dvec3& place) const;

  const Landscape* landscape;
  Turntables turntables;
  Crates crates;
};

}  // namespace tinyworlds::planet

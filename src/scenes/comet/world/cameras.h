// The two cameras. Each is a function of the moment and of how the user has looked about, so neither lags,
// and both are right at once after a jump in time.
#pragma once

#include <glm/vec2.hpp>

#include "core/camera.h"
#include "scenes/comet/world/world.h"

namespace tinyworlds::comet {

class Cameras {
 public:
  // The drag is right and down, in heights of the view; the zoom is in wheel notches.
  void look(const World& world, const glm::dvec2& drag, double zoom);
  [[nodiscard]] Camera camera(const World& world, const Moment& moment) const;

 private:
  [[nodiscard]] Camera fromSpace(const World& world, const Moment& moment) const;
  [[nodiscard]] Camera fromEarth(const Moment& moment) const;

  glm::dvec2 turn_{0};  // in space: round the pole, and up toward it, in radians
  double closeness_ = 1;
  glm::dvec2 pan_{0};  // from Earth: east and north of the nucleus, in radians
  double magnification_ = 1;
};

}  // namespace tinyworlds::comet

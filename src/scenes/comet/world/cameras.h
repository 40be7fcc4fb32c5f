// A camera for each viewpoint. Each is a function of the moment and of how the user has looked about, so none
// lags, and all are right at once after a jump in time.
#pragma once

#include <array>
#include <glm/vec2.hpp>

#include "core/camera.h"
#include "scenes/comet/world/world.h"

namespace tinyworlds::comet {

inline constexpr double kFrameHeight = 24;  // mm: a focal length is that of a full-frame camera

// How far from the Sun the orbit view reaches, in au: to aphelion, unless that is too far to draw.
double orbitReach(double perihelion, double eccentricity);

class Cameras {
 public:
  // The drag is right and down, in heights of the view; the zoom is in wheel notches.
  void look(const World& world, const glm::dvec2& drag, double zoom);
  [[nodiscard]] Camera camera(const World& world, const Moment& moment, double blend) const;

  // What the user has done to one camera.
  struct Adjustment {
    // In radians. In space: round the pole, and up toward it. From Earth: left and up.
    glm::dvec2 turn{0};
    double zoom = 1;
  };

 private:
  std::array<Adjustment, 4> adjustments_{};  // by Viewpoint
};

}  // namespace tinyworlds::comet

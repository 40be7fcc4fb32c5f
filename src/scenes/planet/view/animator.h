// Turns the world's ticks into poses to draw: the gait, the umbrella and so on, blended between two ticks.
#pragma once

#include <array>

#include "scenes/planet/view/picture.h"
#include "scenes/planet/world/world.h"

namespace tinyworlds::planet {

class Animator {
 public:
  void cut(const World& world);     // after a teleport, which must not be blended
  void follow(const World& world);  // after a tick

  [[nodiscard]] Picture::Walker walker(double blend) const;
  [[nodiscard]] Picture::Crate crate(const World& world, int index, double blend) const;

 private:
  struct Moment {
    Picture::Walker walker;
    std::array<SurfacePose, Crates::kMost> crates{};
  };

  void copyPoses(const World& world);

  Moment last_;
  Moment now_;
  Floor floor_;
  Anchored landedAt_;
  double stepUp_ = 0;  // how far the drawn feet still lag below a step that the walker took at once
};

}  // namespace tinyworlds::planet

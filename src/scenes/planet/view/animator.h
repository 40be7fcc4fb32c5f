// Turns the world's ticks into poses to draw: the gait, the umbrella and so on, blended between two ticks.
#pragma once

#include <array>

#include "scenes/planet/view/picture.h"
#include "scenes/planet/world/world.h"

namespace tinyworlds::planet {

// What a walker did in one tick, on the planet or on the moons.
struct WalkerMotion {
  double speed = 0;  // m/s, on its own feet
  double turn = 0;   // to the left, as a fraction of the turning speed
  bool backward = false;
  bool grounded = true;
  bool jumped = false;
  bool pirouette = false;
  bool gliding = false;
  bool holding = false;
  std::optional<double> landingSpeed{};
};

// Moves the gait, the umbrella and so on by one tick. The last tick's phase is wrapped along with this one's.
void animateWalker(Picture::Walker& walker, Picture::Walker& last, const WalkerMotion& motion);
Picture::Walker walkerBetween(const Picture::Walker& from, const Picture::Walker& to, double blend);

class Animator {
 public:
  void cut(const World& world);     // after a teleport, which must not be blended
  void follow(const World& world);  // after a tick

  [[nodiscard]] Picture::Walker walker(double blend) const {
    return walkerBetween(last_.walker, now_.walker, blend);
  }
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

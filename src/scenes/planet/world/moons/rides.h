// The three platforms that move: the lift, the ferry and the see-saw.
#pragma once

#include <cstdint>

#include "scenes/planet/world/moons/layout.h"

namespace tinyworlds::planet::moons {

// Runs to and fro along a track at an even speed, and rests at each end.
struct Shuttle {
  double along = 0;  // m
  double speed = 0;  // m/s, never negative
  bool outward = true;
  double restLeft = 0;  // s

  void tick(double length, double topSpeed);
};

struct Rides {
  Shuttle lift{.restLeft = 2};
  Shuttle ferry{.restLeft = 2};
  std::int64_t ticks = 0;

  void tick(double liftSpeed);
  // Of any of the layout's shapes.
  [[nodiscard]] RigidPose poseOf(const Layout& layout, int solid) const;
};

}  // namespace tinyworlds::planet::moons

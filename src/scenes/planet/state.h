// All that a planet scene is at one tick. Its parts point at each other, so a copy serves only to be assigned
// back to the state that it was taken from.
#pragma once

#include <optional>

#include "scenes/planet/moons/stage.h"
#include "scenes/planet/view/animator.h"
#include "scenes/planet/world/camera_rig.h"
#include "scenes/planet/world/marks.h"
#include "scenes/planet/world/world.h"

namespace tinyworlds::planet {

struct State {
  Settings settings;
  std::optional<World> started;  // from the first restart on
  Marks marks;
  Animator animator;
  CameraRig rig;
  // On the moons, this runs instead, and the parts above rest on a bare globe.
  std::optional<moons::Stage> moons;

  [[nodiscard]] World& world() { return *started; }
  [[nodiscard]] const World& world() const { return *started; }
};

}  // namespace tinyworlds::planet

// Draws the village. Light on what stands still is baked, so a frame is little more than colours and two
// pictures; only the crate's shadow and the water are worked out for each pixel.
#pragma once

#include <memory>

#include "core/frame.h"
#include "gfx/device.h"
#include "scenes/village/world/world.h"

namespace tinyworlds::village {

class View {
 public:
  explicit View(gfx::Device& device);
  ~View();

  // Does one stage of the building, and returns the part done. A new seed starts it again.
  float prepare(const World& world, Quality quality);
  void draw(const World& world, const Frame& frame);

 private:
  class Stage;

  gfx::Device& device_;
  std::unique_ptr<Stage> stage_;
};

}  // namespace tinyworlds::village

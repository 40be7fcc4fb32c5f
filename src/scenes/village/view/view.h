// Hands the renderer the village at sunset: its scenery, what moves in it, its light and its sky.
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
  void releaseGraphics();
  void draw(const World& world, const Frame& frame);

 private:
  class Stage;

  gfx::Device& device_;
  int assetRevision_ = 0;
  std::unique_ptr<Stage> stage_;
};

}  // namespace tinyworlds::village

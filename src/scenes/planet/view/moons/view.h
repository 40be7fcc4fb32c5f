// Tells the renderer what the moons look like. It keeps nothing of the state, so twins can share one.
#pragma once

#include <memory>

#include "core/frame.h"
#include "gfx/device.h"
#include "scenes/planet/view/moons/picture.h"
#include "scenes/planet/world/moons/world.h"

namespace tinyworlds::planet::moons {

class View {
 public:
  explicit View(gfx::Device& device);
  ~View();

  // Builds what is needed, a stage a call, and returns the part done. Once that is 1 it costs nothing.
  // The seed changes the plants and the sky, and never the shape of the ground.
  float prepare(const Layout& layout, std::uint32_t seed, Quality quality);
  void draw(const World& world, const Picture& picture, const Frame& frame);

 private:
  struct Parts;

  gfx::Device& device_;
  std::unique_ptr<Parts> parts_;
  std::uint32_t seed_ = 0;
  int assetRevision_ = 0;
  Quality quality_ = Quality::medium;
};

}  // namespace tinyworlds::planet::moons

// Tells the renderer what the planet looks like. It knows nothing of the rules, so twins can share one.
#pragma once

#include <future>
#include <memory>

#include "core/frame.h"
#include "gfx/device.h"
#include "scenes/planet/view/ground/land.h"
#include "scenes/planet/view/picture.h"

namespace tinyworlds::planet {

class View {
 public:
  explicit View(gfx::Device& device);
  ~View();

  // Builds what this planet needs, a stage a call, and returns the part done. Once that is 1 it costs
  // nothing.
  float prepare(const std::shared_ptr<const Geography>& geography, Quality quality);
  void draw(const Picture& picture, const Frame& frame);  // the planet last prepared

 private:
  struct Parts;

  gfx::Device& device_;
  std::unique_ptr<Parts> parts_;
  std::shared_ptr<const Geography> geography_;
  Quality quality_ = Quality::medium;
  int assetRevision_ = 0;
  bool ready_ = false;
  std::future<GroundShapes> shapes_;  // made on another thread while this one compiles shaders
};

}  // namespace tinyworlds::planet

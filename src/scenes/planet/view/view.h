// Draws the planet. It owns every GL object and knows nothing of the rules, so twins can share one.
#pragma once

#include <future>
#include <memory>
#include <optional>

#include "core/frame.h"
#include "gfx/device.h"
#include "scenes/planet/view/ground/ground_atlas.h"
#include "scenes/planet/view/ground/ground_grid.h"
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

  void startBaking();
  void upload();

  gfx::Device& device_;
  std::optional<PropModels> models_;
  std::unique_ptr<Parts> parts_;
  std::shared_ptr<const Geography> geography_;
  bool rehearsed_ = false;
  bool highDetail_ = false;  // built for the high quality
  int stagesDone_ = 0;
  // Made on other threads while this one compiles shaders. They come last, so they end before what they read.
  std::future<GroundGrid> grid_;
  std::future<GroundAtlas> atlas_;
};

}  // namespace tinyworlds::planet

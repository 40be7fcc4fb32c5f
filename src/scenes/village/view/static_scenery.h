// The village's scenery on the GPU: all that stands still, with its light baked in.
#pragma once

#include <future>
#include <optional>
#include <vector>

#include "core/frame.h"
#include "gfx/facing_mesh.h"
#include "scenes/village/view/light_bake.h"
#include "scenes/village/view/props.h"
#include "scenes/village/view/shapes/scenery.h"

namespace tinyworlds::village {

struct BakedScenery {
  Scenery scenery;  // lit, but for what is fine
  LightBake light;
  gfx::Image ground;
};

// Reads the user's models, and builds the rest on other threads.
std::future<BakedScenery> startBaking(gfx::Device& device, const Layout& layout);

struct StaticScenery {
  explicit StaticScenery(BakedScenery baked);
  void prepare(const Layout& layout, Quality quality);  // adds what that level shows

  gfx::FacingMesh solid;  // these four are as in Scenery
  gfx::FacingMesh coarse;
  gfx::FacingMesh cliffs;
  std::optional<gfx::FacingMesh> fine;
  std::optional<gfx::FacingMesh> lush;     // at high
  std::vector<TexturedMesh> replacements;  // the user's houses, trees and rocks
  LightBake light;
  gfx::Image ground;
  bool ownHouses;  // the user's, in place of the generated ones

 private:
  gfx::MeshData ornaments_;  // these two wait for a level that shows them
  gfx::MeshData unlitFine_;
};

}  // namespace tinyworlds::village

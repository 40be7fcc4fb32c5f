// The village's meshes and pictures on the GPU, generated or loaded from the user's files.
#pragma once

#include <future>
#include <vector>

#include "gfx/facing_mesh.h"
#include "scenes/village/view/light_bake.h"
#include "scenes/village/view/shapes/scenery.h"
#include "scenes/village/world/layout.h"

namespace tinyworlds::village {

struct TexturedMesh {
  gfx::Mesh mesh;
  gfx::Texture texture;
};

struct BakedScenery {
  Scenery scenery;
  LightBake light;
  gfx::Image ground;
};

// Reads the user's models, and builds the rest on other threads.
std::future<BakedScenery> startBaking(gfx::Device& device, const Layout& layout);

struct Props {
  Props(gfx::Device& device, const Layout& layout, BakedScenery baked);
  void growLushGrass(const Layout& layout);  // only high needs it

  gfx::FacingMesh solid;  // these four are as in Scenery
  gfx::FacingMesh coarse;
  gfx::FacingMesh fine;
  gfx::FacingMesh cliffs;
  std::optional<gfx::FacingMesh> lush;
  std::vector<TexturedMesh> replacements;  // the user's houses, trees and rocks
  TexturedMesh ground;
  TexturedMesh crate;
  gfx::Mesh pond;
  gfx::Mesh fall;
  gfx::Mesh patch;  // a square on the ground, from 0 to 1
  gfx::Mesh dove;
  gfx::Mesh wing;
  gfx::Mesh duck;
  gfx::Mesh sheep;
  gfx::Mesh pebble;
  gfx::Mesh sails;
  gfx::Mesh balloon;
  LightBake light;
  bool ownHouses;  // the user's, in place of the generated ones
};

}  // namespace tinyworlds::village

// The village's meshes and pictures on the GPU, generated or loaded from the user's files.
#pragma once

#include <array>
#include <vector>

#include "gfx/facing_mesh.h"
#include "scenes/village/layout.h"
#include "scenes/village/light_bake.h"
#include "scenes/village/scenery.h"

namespace tinyworlds::village {

struct TexturedMesh {
  gfx::Mesh mesh;
  gfx::Texture texture;
};

struct Props {
  Props(gfx::Device& device, const Layout& layout);

  std::array<gfx::FacingMesh, 3> scenery;  // what each quality adds to the one below
  std::vector<TexturedMesh> replacements;  // the user's houses, trees and rocks
  std::array<gfx::Mesh, kCliffSectors> cliffs;
  TexturedMesh ground;
  TexturedMesh crate;
  gfx::Mesh water;
  gfx::Mesh patch;  // a square on the ground, from 0 to 1
  gfx::Mesh dove;
  gfx::Mesh wing;
  gfx::Mesh duck;
  gfx::Mesh sheep;
  gfx::Mesh pebble;
  gfx::Mesh sails;
  gfx::Mesh balloon;
  LightBake light;

 private:
  Props(gfx::Device& device, const Layout& layout, Scenery built);
};

}  // namespace tinyworlds::village

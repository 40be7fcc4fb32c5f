// The village's meshes that need no baking: what moves, the water, and the ground that takes the picture.
#pragma once

#include "gfx/mesh.h"
#include "scenes/village/world/layout.h"

namespace tinyworlds::village {

struct TexturedMesh {
  gfx::Mesh mesh;
  gfx::Texture texture;
};

struct Props {
  Props(gfx::Device& device, const Layout& layout);

  TexturedMesh crate;
  gfx::Mesh ground;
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
};

}  // namespace tinyworlds::village

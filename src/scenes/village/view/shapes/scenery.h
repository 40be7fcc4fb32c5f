// The village's generated meshes. A vertex's sway above 0 bends in the wind and quivers as a landing's wave
// passes; below 0 it only quivers.
#pragma once

#include <array>
#include <optional>

#include "gfx/mesh_builder.h"
#include "gfx/model.h"
#include "scenes/village/world/layout.h"
#include "techniques/noise.h"

namespace tinyworlds::village {

// A user's model, and the copies of it that stand in the village.
struct Replacement {
  std::optional<gfx::Model> model;
  gfx::MeshData placed;
};

// The cliffs are cut like a cake, so that those on the far side can be left out.
inline constexpr std::size_t kCliffSectors = 16;
inline float cliffHeading(std::size_t sector) {
  return static_cast<float>(sector) * 6.2831853F / kCliffSectors;
}

struct Scenery {
  gfx::MeshData solid;       // drawn at every quality
  gfx::MeshData coarse;      // at low, in place of some of what is fine
  gfx::MeshData fine;        // from medium up
  gfx::MeshData shadowOnly;  // stands in for what moves a little on the spot
  gfx::MeshData islets;      // too far off for baked shadows
  std::array<gfx::MeshData, kCliffSectors> cliffs;
  Replacement house;  // fits in a box of 1 x 2 x 1, as does the tree
  Replacement tree;
  Replacement rock;  // fits in a cube of side 1
};

void addHouses(Scenery& scenery, const Layout& layout);
void addTower(Scenery& scenery, const Layout& layout);
void addPlants(Scenery& scenery, const Layout& layout);
void addFurnishings(Scenery& scenery, const Layout& layout);
void addIsland(Scenery& scenery, const Layout& layout);
void addTree(Scenery& scenery, const Tree& tree, Random& random);

gfx::MeshData lushGrass(const Layout& layout);   // more tufts, for high
gfx::MeshData groundMesh(const Layout& layout);  // its uv is that of paintGround()
// The pond and its fall. Glow is how deep it is, from 0 to 1, and sway how far it has fallen, in metres.
gfx::MeshData waterMesh(const Layout& layout);

}  // namespace tinyworlds::village

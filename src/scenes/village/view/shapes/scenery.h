// The village's generated meshes. A vertex's sway above 0 bends in the wind and quivers as a landing's wave
// passes; below 0 it only quivers.
#pragma once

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

struct Scenery {
  gfx::MeshData solid;       // drawn at every quality
  gfx::MeshData coarse;      // at low, in place of some of what is fine
  gfx::MeshData fine;        // from medium up
  gfx::MeshData ornaments;   // likewise, but needs no more baking
  gfx::MeshData shadowOnly;  // stands in for what moves a little on the spot
  gfx::MeshData unbaked;  // joins what is solid afterwards, as it is too far off or too low for baked light
  gfx::MeshData cliffs;
  Replacement house;  // fits in a box of 1 x 2 x 1, as does the tree
  Replacement tree;
  Replacement rock;  // fits in a cube of side 1
};

void addHouses(Scenery& scenery, const Layout& layout);
void addTower(Scenery& scenery, const Layout& layout);
void addPlants(Scenery& scenery, const Layout& layout);
void addFurnishings(Scenery& scenery, const Layout& layout);
void addIsland(Scenery& scenery, const Layout& layout);
void addIslets(Scenery& scenery, const Layout& layout);
void addTree(Scenery& scenery, const Tree& tree, Random& random);

// Whether the island is in the way of a point below its top, for an eye above it.
bool islandHides(const glm::vec3& eye, const glm::vec3& point);

gfx::MeshData lushGrass(const Layout& layout);   // more tufts, for high
gfx::MeshData groundMesh(const Layout& layout);  // its uv is that of paintGround()
gfx::MeshData pondMesh(const Layout& layout);    // glow is the distance from the bank, in metres
gfx::MeshData fallMesh(const Layout& layout);    // sway is how far the water has fallen

}  // namespace tinyworlds::village

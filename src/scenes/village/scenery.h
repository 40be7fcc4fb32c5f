// The village's generated meshes. A vertex's sway above 0 bends in the wind and quivers as a landing's wave
// passes; below 0 it only quivers.
#pragma once

#include <array>
#include <optional>

#include "gfx/mesh_builder.h"
#include "gfx/model.h"
#include "scenes/village/layout.h"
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
  gfx::MeshData lush;        // at high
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

gfx::MeshData groundMesh(const Layout& layout);  // its uv is that of paintGround()
// The pond and its fall. Glow is how deep it is, from 0 to 1, and sway how far it has fallen, in metres.
gfx::MeshData waterMesh(const Layout& layout);

// What moves. Each is about its own origin.
inline constexpr glm::vec3 kWindmillHub(18.4F, 1.1F, -29);
gfx::MeshData sailsMesh();
gfx::MeshData balloonMesh();
gfx::MeshData doveMesh();
gfx::MeshData wingMesh();  // the left one, along +x
gfx::MeshData duckMesh();
gfx::MeshData sheepMesh();
gfx::Model crateModel();  // of side 1, standing on y = 0

// Generated meshes have no texture, so this uv marks a vertex instead: its triangles are left out at low.
inline constexpr glm::vec2 kOrnament(-1);
void moveOrnaments(gfx::MeshData& from, gfx::MeshData& to);

// Pieces that several builders use.
inline constexpr glm::vec3 kTimber = gfx::rgb(0x8c6044);
inline constexpr glm::vec3 kPaleWood = gfx::rgb(0xc99a62);
inline constexpr glm::vec3 kStone = gfx::rgb(0xcfc4b4);
glm::vec3 varied(const glm::vec3& colour, float amount, Random& random);
glm::vec3 petalColour(Random& random);
// A flat rectangle that faces +z.
void addPanel(gfx::MeshData& mesh, const glm::vec3& centre, glm::vec2 size, const gfx::Paint& paint);
void addBlock(gfx::MeshData& mesh, const glm::vec3& centre, const glm::vec3& size, const gfx::Paint& paint);
void addBeam(gfx::MeshData& mesh, const glm::vec3& from, const glm::vec3& to, float width,
             const gfx::Paint& paint);
void addBud(gfx::MeshData& mesh, const glm::vec3& centre, float radius,
            const gfx::Paint& paint);  // 8 triangles
// A tile or a slate. It hangs from `top` down to a rounded tip, and `across` is half its width.
void addTile(gfx::MeshData& mesh, const glm::vec3& top, const glm::vec3& tip, const glm::vec3& across,
             const glm::vec3& colour);
// These three lie on a wall in the plane z = 0.
gfx::MeshData arch(float halfWidth, float height);
void addWindow(gfx::MeshData& wall, glm::vec2 at, glm::vec2 size);
void addDoor(gfx::MeshData& wall, float x, const glm::vec3& colour);

void addRock(Scenery& scenery, const glm::vec3& foot, const glm::vec3& size, Random& random);
void addTree(Scenery& scenery, const Tree& tree, Random& random);

}  // namespace tinyworlds::village

// Colours and small shapes that several of the village's builders use.
#pragma once

#include "scenes/village/view/shapes/scenery.h"

namespace tinyworlds::village {

// Generated meshes have no texture, so a vertex's uv can say at which levels its triangles are drawn.
inline constexpr glm::vec2 kAlways(0);
inline constexpr glm::vec2 kOrnament(-1);  // from medium up
inline constexpr glm::vec2 kStandIn(-2);   // only at low, for something finer

// Marks the vertices that are added to a mesh while it lives.
class Marking {
 public:
  Marking(gfx::MeshData& mesh, glm::vec2 mark) : mesh_(mesh), mark_(mark), first_(mesh.vertices.size()) {}
  Marking(const Marking&) = delete;
  Marking& operator=(const Marking&) = delete;
  ~Marking() {
    for (std::size_t i = first_; i < mesh_.vertices.size(); ++i) mesh_.vertices[i].uv = mark_;
  }

 private:
  gfx::MeshData& mesh_;
  glm::vec2 mark_;
  std::size_t first_;
};

// Takes the triangles that have a corner with this mark out of one mesh, and adds them to another.
void moveMarked(gfx::MeshData& from, glm::vec2 mark, gfx::MeshData& to);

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
void addBud(gfx::MeshData& mesh, const glm::vec3& centre, float radius, const gfx::Paint& paint);
// A tile or a slate. It hangs from `top` down to a rounded tip, and `across` is half its width.
void addTile(gfx::MeshData& mesh, const glm::vec3& top, const glm::vec3& tip, const glm::vec3& across,
             const glm::vec3& colour);
// These three lie on a wall in the plane z = 0.
gfx::MeshData arch(float halfWidth, float height);
void addWindow(gfx::MeshData& wall, glm::vec2 at, glm::vec2 size);
void addDoor(gfx::MeshData& wall, float x, const glm::vec3& colour);

void addRock(Scenery& scenery, const glm::vec3& foot, const glm::vec3& size, Random& random);

}  // namespace tinyworlds::village

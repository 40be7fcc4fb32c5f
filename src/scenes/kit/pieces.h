// Paints and small shapes that the kit's models, and the scenes' own, are put together from.
#pragma once

#include <glm/gtc/constants.hpp>

#include "gfx/mesh_builder.h"
#include "techniques/noise.h"

namespace tinyworlds::kit {

inline constexpr float kTurn = glm::two_pi<float>();
inline constexpr glm::vec3 kTimber = gfx::rgb(0x84603f);
inline constexpr glm::vec3 kPaleWood = gfx::rgb(0xc69a66);
inline constexpr glm::vec3 kStone = gfx::rgb(0xd4c8b4);

constexpr float fraction(int part, int whole) { return static_cast<float>(part) / static_cast<float>(whole); }

// A level unit vector: +z at 0, +x at a quarter turn.
glm::vec3 outward(float angle);
glm::mat4 standAt(const glm::vec3& foot, float facing = 0, float scale = 1);

// Lighter or darker, and a little warmer or cooler, by up to `amount`.
glm::vec3 varied(const glm::vec3& colour, float amount, Random& random);
gfx::Paint wood(const glm::vec3& colour = kTimber);
gfx::Paint stone(const glm::vec3& colour = kStone);
gfx::Paint plaster(const glm::vec3& colour);

// A sheet of cells, with the corners that vertexAt(column, row) gives. Seen from the front, columns run to
// the right and rows run up.
template <typename VertexAt>
gfx::MeshData sheet(int columns, int rows, VertexAt vertexAt) {
  gfx::MeshData mesh;
  for (int row = 0; row <= rows; ++row) {
    for (int column = 0; column <= columns; ++column) {
      const auto here = static_cast<std::uint32_t>(mesh.vertices.size());
      mesh.vertices.push_back(vertexAt(column, row));
      if (row == 0 || column == 0) continue;
      const std::uint32_t below = here - static_cast<std::uint32_t>(columns) - 1;
      mesh.indices.insert(mesh.indices.end(), {below - 1, below, here, below - 1, here, here - 1});
    }
  }
  return mesh;
}

// These two have a radius of about 1, and stand on the origin.
gfx::MeshData boulder(gfx::Detail detail, std::uint32_t seed);
gfx::MeshData lilyPad();

// A flat rectangle that faces +z.
void addPanel(gfx::MeshData& mesh, const glm::vec3& centre, glm::vec2 size, const gfx::Paint& paint);
// A timber or a stone on a wall in the plane z = 0. It is bevelled when fine, and otherwise only its face.
void addSlab(gfx::MeshData& wall, glm::vec2 from, glm::vec2 to, float width, float depth,
             const gfx::Paint& paint, gfx::Detail detail);
// A box, bevelled when fine.
void addBlock(gfx::MeshData& mesh, const glm::vec3& centre, const glm::vec3& size, const gfx::Paint& paint,
              gfx::Detail detail = gfx::Detail::plain);
void addBeam(gfx::MeshData& mesh, const glm::vec3& from, const glm::vec3& to, float width,
             const gfx::Paint& paint);
void addBud(gfx::MeshData& mesh, const glm::vec3& centre, float radius, const gfx::Paint& paint);
// A leaf that runs from `stalk` along `length`, and is seen from the side of `facing`. It has the stalk's
// normal and sway, and grows paler toward its tip.
void addLeaf(gfx::MeshData& mesh, const gfx::Vertex& stalk, const glm::vec3& length, const glm::vec3& facing);

}  // namespace tinyworlds::kit

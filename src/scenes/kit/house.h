// Cottages, round towers and a windmill. Each stands on the origin and faces +z. Sizes are in metres, for a
// door 1.2 high; scale the mesh for smaller folk. Panes have Vertex::nightGlow.
#pragma once

#include "gfx/mesh_builder.h"
#include "techniques/noise.h"

namespace tinyworlds::kit {

struct HousePalette {
  glm::vec3 wall;
  glm::vec3 roof;
  glm::vec3 trim;  // doors and shutters
};

struct Cottage {
  enum class Extra { porch, awning, dormer, balcony };

  HousePalette palette;
  glm::vec2 size{2.5F, 2};   // the walls' width and depth
  float wallHeight = 1.85F;  // above 2.5 there are two storeys
  float roofRise = 1.1F;
  bool gableInFront = false;
  Extra extra = Extra::porch;
  glm::vec3 chimneyTop{0.72F, 3.44F, -0.24F};
  float footing = 0;  // how far its plinth reaches below the ground, for a slope
};

inline constexpr float kEaves = 0.3F;  // how far a roof reaches past its gables

gfx::MeshData cottage(const Cottage& plan, gfx::Detail detail, std::uint32_t seed);

// These two lie on a wall in the plane z = 0. A window is centred on the origin, and a door stands on it.
gfx::MeshData window(glm::vec2 size, gfx::Detail detail);
gfx::MeshData door(const glm::vec3& colour, gfx::Detail detail);

// Plaster over stone, with a door and windows, under a conical roof. The radii are the wall's.
struct Tower {
  HousePalette palette;
  float footRadius;
  float topRadius;
  float wallHeight;
  float roofRise;
  float footing = 0;
};
gfx::MeshData tower(const Tower& plan, gfx::Detail detail, std::uint32_t seed);

inline constexpr glm::vec3 kWindmillHub{0, 3.7F, 1.24F};
gfx::MeshData windmill(const HousePalette& palette, gfx::Detail detail, std::uint32_t seed);  // 4.85 high
gfx::MeshData windmillSails(gfx::Detail detail);  // they turn about z, and reach 2.25

}  // namespace tinyworlds::kit

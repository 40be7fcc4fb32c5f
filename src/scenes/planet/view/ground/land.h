// The meshes of the land and the sea, sampled and painted on a grid over each face of a cube.
#pragma once

#include "gfx/quality_table.h"
#include "scenes/planet/view/ground/shore.h"
#include "scenes/planet/view/ground/turf.h"
#include "scenes/planet/world/geography.h"

namespace tinyworlds::planet {

struct GroundShapes {
  gfx::MeshData land{};
  gfx::MeshData peaks{};  // the part of the land that is high enough to cast a long shadow
  gfx::MeshData sea{};
  gfx::MeshData meadow{};
  Turf turf{};
  gfx::MeshData paving{};
  Shore shore{};
  std::vector<glm::vec3> lanterns{};  // where they float
};

GroundShapes groundShapes(const Geography& geography, const gfx::QualityLevel& level);

}  // namespace tinyworlds::planet

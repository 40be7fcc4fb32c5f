// Short, thick grass. It is one small patch, drawn many times (instancing), and only near the eye.
#pragma once

#include "gfx/mesh.h"
#include "gfx/quality_table.h"
#include "scenes/planet/world/geography.h"

namespace tinyworlds::planet {

struct Turf {
  gfx::MeshData patch;  // to be drawn from both sides
  std::vector<gfx::Instance> places;
};

Turf turfOn(const gfx::MeshData& land, const Geography& geography, const gfx::QualityLevel& level);

}  // namespace tinyworlds::planet

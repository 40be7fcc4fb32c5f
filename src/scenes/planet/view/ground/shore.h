// What lines the water's edge: boulders, reeds and lily pads. They stand where the walker cannot.
#pragma once

#include "gfx/mesh_builder.h"
#include "scenes/planet/world/geography.h"

namespace tinyworlds::planet {

struct Shore {
  gfx::MeshData boulders;
  gfx::MeshData plants;  // to be drawn from both sides
};

Shore shoreOf(const Geography& geography, const gfx::MeshData& land, gfx::Detail detail);

}  // namespace tinyworlds::planet

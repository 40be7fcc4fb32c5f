// The footpath's flagstones. They lie almost flush with the ground, and the walker does not feel them.
#pragma once

#include "gfx/mesh_builder.h"
#include "scenes/planet/world/geography.h"

namespace tinyworlds::planet {

gfx::MeshData flagstones(const Geography& geography, gfx::Detail detail);

}  // namespace tinyworlds::planet

#pragma once

#include "gfx/mesh_builder.h"

namespace tinyworlds::kit {

// Planks, braces and iron corners. Its side is 1, and it stands on the origin.
gfx::MeshData crate(gfx::Detail detail);

gfx::MeshData crateOutline();  // a plain box, to cast its shadow

}  // namespace tinyworlds::kit

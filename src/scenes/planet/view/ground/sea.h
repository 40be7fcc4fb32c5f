// The sea has the land's own triangles, raised to its level, so that both agree on where the shore is.
#pragma once

#include "gfx/mesh_builder.h"

namespace tinyworlds::planet {

gfx::MeshData seaOver(const gfx::MeshData& land);

}  // namespace tinyworlds::planet

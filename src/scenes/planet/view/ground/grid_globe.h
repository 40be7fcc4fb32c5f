// The plain planet: lines of latitude and longitude every 15 degrees, on a chequer that is mint in the north
// and blue in the south.
#pragma once

#include "gfx/mesh_builder.h"

namespace tinyworlds::planet {

gfx::MeshData gridGlobe();

}  // namespace tinyworlds::planet

// Where the turf gives way to sand. It goes by the distance to the water, so a beach has round corners even
// where its lake has a sharp one.
#pragma once

#include "gfx/mesh_builder.h"

namespace tinyworlds::planet {

void uncoverBeaches(gfx::MeshData& land, std::uint32_t seed);  // lowers Vertex::cover

}  // namespace tinyworlds::planet

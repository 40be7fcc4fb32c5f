// Where the turf gives way to sand or wet earth. It goes by the distance to the water, so a beach has round
// corners even where its lake has a sharp one.
#pragma once

#include "gfx/mesh_builder.h"

namespace tinyworlds::planet {

void uncoverBeaches(gfx::MeshData& land);  // lowers Vertex::cover
// Of the shore near a point: 1 on a beach, and 0 on a bank of rocks and reeds.
float sandiness(const glm::vec3& point);

}  // namespace tinyworlds::planet

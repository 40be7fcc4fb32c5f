// Where the turf gives way to sand. It goes by the distance to the water, so a beach has round corners
// even where its lake has a sharp one.
#pragma once

#include "gfx/mesh_builder.h"

namespace tinyworlds::planet {

void uncoverBeaches(gfx::MeshData& land);  // lowers Vertex::cover
// Of the shore near a point: 1 on a wide beach, and 0 on a narrow one with rocks and reeds.
float sandiness(const glm::vec3& point);
// From 0 to 1, where the turf runs down to the water.
float marshiness(const glm::vec3& point);

}  // namespace tinyworlds::planet

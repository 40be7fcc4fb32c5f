// The drifts of grass and small flowers that grow over the land.
#pragma once

#include "gfx/quality_table.h"
#include "scenes/planet/world/geography.h"

namespace tinyworlds::planet {

gfx::MeshData meadowOn(const gfx::MeshData& land, const Geography& geography, const gfx::QualityLevel& level);

// How thick the grass grows at a place, from 0 to 1.
float grassDrift(const glm::vec3& point);

}  // namespace tinyworlds::planet

// A turntable: a deck of cobbles in a stone frame, whose joints show its motion.
#pragma once

#include "gfx/mesh_builder.h"
#include "scenes/planet/world/geography.h"

namespace tinyworlds::planet {

// These two are about the planet's centre, with their axis along y.
gfx::MeshData deckShape(const TurntableSite& site, const glm::vec3& colour, gfx::Detail detail);
gfx::MeshData kerbShape(const TurntableSite& site);  // the ring of stones that stands still round a deck

}  // namespace tinyworlds::planet

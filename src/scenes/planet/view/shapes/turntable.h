// A turntable: a deck of cobbles with a border of flowers, which show its motion.
#pragma once

#include "gfx/mesh_builder.h"
#include "scenes/planet/world/geography.h"

namespace tinyworlds::planet {

// These are about the planet's centre, with their axis along y.
gfx::MeshData deckShape(const TurntableSite& site, const glm::vec3& colour);
gfx::MeshData borderShape(const TurntableSite& site, gfx::Detail detail);  // to be drawn from both sides

}  // namespace tinyworlds::planet

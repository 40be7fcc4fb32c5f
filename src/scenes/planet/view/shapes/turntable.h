// A turntable: a deck of cobbles with a border of flowers, which show its motion.
#pragma once

#include "gfx/mesh_builder.h"
#include "scenes/planet/world/geography.h"

namespace tinyworlds::planet {

// These are about the planet's centre, with their axis along y.
gfx::MeshData deckShape(const TurntableSite& site, const glm::vec3& colour, gfx::Detail detail);
gfx::MeshData borderTurfShape(const TurntableSite& site);                       // terrain
inline constexpr int kBorderDrifts = 4;                                         // of tulips, round a deck
gfx::MeshData borderDriftShape(const TurntableSite& site, gfx::Detail detail);  // two-sided

}  // namespace tinyworlds::planet

// The models of the moons that the kit does not have. Each stands on the origin, unless it says otherwise.
#pragma once

#include "gfx/mesh_builder.h"
#include "scenes/planet/world/moons/layout.h"

namespace tinyworlds::planet::moons {

gfx::MeshData propModel(Prop::Kind kind, gfx::Detail detail, std::uint32_t variant);
gfx::MeshData crystalCluster(const glm::vec3& root, const glm::vec3& tip, int count,
                             std::uint32_t seed);  // 1 high
gfx::MeshData craterRim();                         // of radius 1
gfx::MeshData starModel();                         // centred on the origin, facing z, and 1 to each point
gfx::MeshData springFlower();
gfx::MeshData gardenMasonry(const Layout& layout, gfx::Detail detail);  // in the world's frame

}  // namespace tinyworlds::planet::moons

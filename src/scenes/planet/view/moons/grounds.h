// The ground of the four moons and of the garden, made from the shapes that the walker collides with:
// a meadow, a block of snow, an iced ring, a mossy rock and a lawn. Draw them as terrain.
#pragma once

#include "gfx/mesh_builder.h"
#include "scenes/planet/world/moons/layout.h"

namespace tinyworlds::planet::moons {

// In the world's frame. `density` is as in gfx::QualityLevel.
gfx::MeshData groundOf(const Layout& layout, int station, float density, std::uint32_t seed);

// The rock that hangs under the garden. It is only for show.
gfx::MeshData gardenCrag(std::uint32_t seed);

}  // namespace tinyworlds::planet::moons

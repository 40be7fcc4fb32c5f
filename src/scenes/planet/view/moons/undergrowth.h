// The small things that are strewn over a station's ground. The walker passes through them.
#pragma once

#include "gfx/quality_table.h"
#include "scenes/planet/world/moons/layout.h"

namespace tinyworlds::planet::moons {

struct Undergrowth {
  gfx::MeshData plants;
  gfx::MeshData stones;
};

Undergrowth undergrowthOn(const gfx::MeshData& ground, const Layout& layout, int station,
                          const gfx::QualityLevel& level, std::uint32_t seed);

}  // namespace tinyworlds::planet::moons

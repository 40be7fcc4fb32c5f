// Small clumps of flowers and mushrooms, about 0.3 m high, standing on the origin. Draw them as double-sided
// foliage.
#pragma once

#include "gfx/mesh_builder.h"

namespace tinyworlds::kit {

enum class Flower { daisy, tulip, lupin };

gfx::MeshData flowerClump(Flower kind, const glm::vec3& petals, gfx::Detail detail, std::uint32_t seed);
// A head alone, of radius 1 and six triangles, to sow by the hundred.
gfx::MeshData flatFlower(const glm::vec3& petals, const glm::vec3& heart);
// Two rings of petals round a flame, on a lily pad. Its radius is about 1.
gfx::MeshData lotusLantern();
gfx::MeshData toadstools(const glm::vec3& cap, gfx::Detail detail);  // they glow at night

}  // namespace tinyworlds::kit

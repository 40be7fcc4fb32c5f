// The rabbits who live in the village. Each keeps to a place where no crate can land.
#pragma once

#include <array>

#include "gfx/mesh_builder.h"
#include "scenes/village/world/layout.h"

namespace tinyworlds::village {

enum class Villager { angler, gardener, reader };
inline constexpr std::array kVillagers{Villager::angler, Villager::gardener, Villager::reader};

struct Stand {
  glm::vec3 feet;
  float facing;
};
Stand standOf(Villager villager, const Layout& layout);

gfx::MeshData villagerMesh(Villager villager, gfx::Detail detail);  // it faces +z

}  // namespace tinyworlds::village

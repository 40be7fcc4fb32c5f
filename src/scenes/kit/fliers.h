// A bird and a hot-air balloon. Each stands on the origin, and the bird faces +z.
#pragma once

#include "gfx/mesh_builder.h"

namespace tinyworlds::kit {

struct Plumage {
  glm::vec3 back;
  glm::vec3 breast;
  glm::vec3 wings;
  glm::vec3 beak;
};

gfx::MeshData bird(const Plumage& plumage, int sides);  // 0.33 high; it is made of balls with so many sides
gfx::MeshData balloon(const glm::vec3& stripe, const glm::vec3& ground);  // 3.1 high

}  // namespace tinyworlds::kit

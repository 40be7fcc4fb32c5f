// The meshes of what moves. Each is about its own origin.
#pragma once

#include "gfx/model.h"

namespace tinyworlds::village {

inline constexpr glm::vec3 kWindmillHub(16.2F, 1.75F, -29);
gfx::MeshData sailsMesh();
gfx::MeshData balloonMesh();
gfx::MeshData doveMesh();
gfx::MeshData wingMesh();  // the left one, along +x
gfx::MeshData duckMesh();
gfx::MeshData sheepMesh();
gfx::Model crateModel();  // of side 1, standing on y = 0

}  // namespace tinyworlds::village

// The meshes of what moves. Each is about its own origin.
#pragma once

#include "gfx/mesh_builder.h"

namespace tinyworlds::village {

gfx::MeshData balloonMesh();
gfx::MeshData doveMesh();
gfx::MeshData wingMesh();  // the left one, along +x
gfx::MeshData carpMesh();
gfx::MeshData duckMesh();
gfx::MeshData sheepMesh(gfx::Detail detail);

}  // namespace tinyworlds::village

// The meshes of what moves. Each is about its own origin.
#pragma once

#include "gfx/mesh_builder.h"

namespace tinyworlds::village {

gfx::MeshData wingMesh();    // the left one, along +x
gfx::MeshData carrotMesh();  // about 1 long, round the origin
gfx::MeshData carpMesh();
gfx::MeshData rippleMesh();

// These are made of balls, each with so many sides.
gfx::MeshData doveMesh(int sides);
gfx::MeshData duckMesh(int sides);
gfx::MeshData sheepMesh(gfx::Detail detail, int sides);

}  // namespace tinyworlds::village

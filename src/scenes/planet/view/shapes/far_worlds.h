// What hangs far off in the sky. Each has a radius of 1, is seen from +z, and has its light painted on, so
// draw it as emissive.
#pragma once

#include "gfx/mesh_builder.h"

namespace tinyworlds::planet {

gfx::MeshData rainbowShape();  // of radius 1; it rises on the left and fades away overhead
gfx::MeshData moonShape();
gfx::MeshData ringedGiantShape();

}  // namespace tinyworlds::planet

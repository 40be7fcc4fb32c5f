// What floats near the start. Each faces +z.
#pragma once

#include "gfx/mesh_builder.h"

namespace tinyworlds::planet {

gfx::MeshData skyLanternShape();  // about 2 high, round the origin
gfx::MeshData boatShape();
gfx::MeshData gullShape();  // its wings are raised, so that scaling it in y beats them

}  // namespace tinyworlds::planet

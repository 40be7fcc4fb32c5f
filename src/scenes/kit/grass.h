// Grass, as clumps of curved blades. Draw it as double-sided foliage.
#pragma once

#include "gfx/mesh_builder.h"
#include "techniques/noise.h"

namespace tinyworlds::kit {

struct Tuft {
  glm::vec3 foot{0};
  glm::vec3 up{0, 1, 0};
  glm::vec3 normal = up;  // of the ground; the blades share it, so that they melt into the lawn
  float height = 0.2F;    // metres
  int blades = 6;
  glm::vec3 rootColour{0};
  glm::vec3 tipColour{1};
};

// A fine blade has two triangles, and any other has one.
void addTuft(gfx::MeshData& mesh, const Tuft& tuft, gfx::Detail detail, Random& random);

}  // namespace tinyworlds::kit

// Tiled roofs. Sizes are in metres, for a house whose door is 1.2 high.
#pragma once

#include "gfx/mesh_builder.h"
#include "techniques/noise.h"

namespace tinyworlds::kit {

// Its ridge runs along z. It is steep at the top, and flares at the eaves.
struct Gable {
  float halfSpan;  // to the wall
  float length;
  float wallTop;
  float rise;

  [[nodiscard]] float heightAt(float x) const;
};

gfx::MeshData gableRoof(const Gable& gable, const glm::vec3& colour, gfx::Detail detail, Random& random);
// It stands on y = 0.
gfx::MeshData conicalRoof(float radius, float height, const glm::vec3& colour, gfx::Detail detail,
                          Random& random);

}  // namespace tinyworlds::kit

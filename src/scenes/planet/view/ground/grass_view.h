// Tufts of grass, a triangle a blade. They are stored by patch in random order, so drawing fewer thins them
// evenly.
#pragma once

#include <vector>

#include "gfx/device.h"
#include "scenes/planet/view/ground/ground_atlas.h"
#include "scenes/planet/view/ground/ground_grid.h"
#include "scenes/planet/view/shot.h"

namespace tinyworlds::planet {

struct BladeVertex {
  glm::vec3 position;
  glm::u8vec4 colour;  // alpha is the height above the root, as a part of the greatest
  glm::u8vec4 light;   // sun, sky, lamp, and how squarely the ground faces the sun
};

// All the blades of a planet, on the CPU.
struct Meadow {
  struct Lawn {
    GroundPatch bounds;
    int firstBlade = 0;
    int blades = 0;
  };

  Meadow(const GroundGrid& grid, const GroundAtlas& atlas, bool dense);

  std::vector<BladeVertex> vertices;
  std::vector<Lawn> lawns;
};

class GrassView {
 public:
  explicit GrassView(gfx::Device& device);

  void build(const Meadow& meadow);
  void draw(const Shot& shot);

 private:
  gfx::Device& device_;
  const gfx::Shader& shader_;
  gfx::VertexArray layout_;
  gfx::Buffer vertices_;
  std::vector<Meadow::Lawn> lawns_;
};

}  // namespace tinyworlds::planet

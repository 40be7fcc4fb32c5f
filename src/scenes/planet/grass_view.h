// Tufts of grass, a triangle a blade. They are stored by patch in random order, so drawing fewer thins them
// evenly.
#pragma once

#include <vector>

#include "gfx/device.h"
#include "scenes/planet/ground_atlas.h"
#include "scenes/planet/ground_grid.h"
#include "scenes/planet/shot.h"

namespace tinyworlds::planet {

class GrassView {
 public:
  explicit GrassView(gfx::Device& device);

  void build(const GroundGrid& grid, const GroundAtlas& atlas, bool dense);
  void draw(const Shot& shot);

 private:
  struct Lawn {
    GroundPatch bounds;
    int firstBlade = 0;
    int blades = 0;
  };

  gfx::Device& device_;
  const gfx::Shader& shader_;
  gfx::VertexArray layout_;
  gfx::Buffer vertices_;
  std::vector<Lawn> lawns_;
};

}  // namespace tinyworlds::planet

// Draws the land and the sea, patch by patch, each triangle with the cheapest shader that will do for it.
#pragma once

#include <array>
#include <vector>

#include "gfx/device.h"
#include "scenes/planet/view/crate_shadow.h"
#include "scenes/planet/view/ground/ground_atlas.h"
#include "scenes/planet/view/ground/ground_grid.h"
#include "scenes/planet/view/shot.h"

namespace tinyworlds::planet {

class GroundView {
 public:
  explicit GroundView(gfx::Device& device);

  void build(const Geography& geography, const GroundGrid& grid, const GroundAtlas& atlas);
  void draw(const Shot& shot);
  void drawShadow(const CrateShadow& shadow, const Shot& shot);  // after draw()

 private:
  struct Range {
    int first = 0;
    int count = 0;
  };
  struct Triangles {
    Range dry;
    Range wet;
  };
  struct Patch {
    GroundPatch bounds;
    std::array<Triangles, 2> details;  // fine and coarse
  };

  [[nodiscard]] static const Triangles& triangles(const Patch& patch, const Shot& shot);
  void drawRange(const Range& range);
  void uploadVertices(const GroundGrid& grid, const GroundAtlas& atlas);

  gfx::Device& device_;
  const gfx::Shader& land_;
  const gfx::Shader& stillLand_;  // out of reach of the walker's shadow
  const gfx::Shader& water_;
  const gfx::Shader& underCrate_;
  const gfx::Shader& gridLines_;
  gfx::VertexArray layout_;
  gfx::Buffer vertices_;
  gfx::Buffer indices_;
  gfx::Texture atlas_;
  Terrain terrain_ = Terrain::hills;
  std::vector<Patch> patches_;
  std::vector<const Patch*> visible_;
};

}  // namespace tinyworlds::planet

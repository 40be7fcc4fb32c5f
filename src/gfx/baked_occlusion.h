// Baked ambient occlusion: a vertex is darkened, once, by how much of its sky the shapes near it hide. That
// costs nothing in a frame. The shapes are turned into voxels, and short rays are marched through those.
#pragma once

#include <vector>

#include "gfx/mesh_builder.h"

namespace tinyworlds::gfx {

class OcclusionGrid {
 public:
  // What lies outside the bounds hides nothing. Rays reach six voxels.
  OcclusionGrid(const Bounds& bounds, float voxelSize);

  void add(const MeshData& occluder);

  // From 0 in the open to 1 where every ray hits something at once.
  [[nodiscard]] float occlusionAt(const glm::vec3& point, const glm::vec3& normal) const;
  // Darkens each vertex by its occlusion, times a strength from 0 to 1.
  void shade(MeshData& mesh, float strength) const;

 private:
  [[nodiscard]] std::size_t voxelAt(const glm::vec3& point) const;  // outside the bounds, a spare one

  glm::vec3 origin_;
  float voxelSize_;
  glm::uvec3 size_;
  std::vector<bool> solid_;
};

}  // namespace tinyworlds::gfx

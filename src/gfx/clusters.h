// Cluster culling for a large mesh that stands still. Its triangles are grouped by place, and only those in
// sight that face the viewer are drawn, in one call.
#pragma once

#include <span>
#include <vector>

#include "gfx/culling.h"
#include "gfx/mesh_builder.h"

namespace tinyworlds::gfx {

class Clusters {
 public:
  Clusters(const MeshData& mesh, float cellSize);  // metres

  struct Rules {
    bool doubleSided = false;
    float reach = 1e6F;  // metres from the eye
    bool eachTriangle =
        true;  // if false, a cluster that partly faces away is kept whole, for the GPU to cull
  };

  // The indices to draw; valid until the next call.
  std::span<const std::uint32_t> select(const Culler& culler, const Rules& rules);

 private:
  // All of a cluster's normals lie within it. One of 90 degrees stands for any that is wider.
  struct NormalCone {
    explicit NormalCone(std::span<const glm::vec4> planes);

    glm::vec3 axis{0};
    float cosine = 1;  // of its half-angle
    float sine = 0;
  };

  struct Cluster {
    Sphere bounds;
    std::size_t first = 0;  // triangles
    std::size_t end = 0;
    NormalCone cone;
  };

  std::vector<Cluster> clusters_;
  std::vector<std::uint32_t> indices_;
  std::vector<glm::vec4> planes_;  // one for each triangle
  std::vector<std::uint32_t> selected_;
};

}  // namespace tinyworlds::gfx

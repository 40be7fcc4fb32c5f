// Cluster culling for a large mesh that stands still. Its triangles are grouped by place, and only those in
// sight that face the viewer, and that nothing hides, are drawn, in one call.
#pragma once

#include <span>
#include <vector>

#include "gfx/culling.h"
#include "gfx/mesh_builder.h"
#include "gfx/occlusion_culler.h"

namespace tinyworlds::gfx {

class Clusters {
 public:
  Clusters(const MeshData& mesh, float cellSize);  // metres

  struct Rules {
    bool doubleSided = false;
    float reach = 1e6F;        // metres from the eye
    bool eachTriangle = true;  // if false, a cluster that partly faces away is left for the GPU to cull
    const OcclusionCuller* occlusion = nullptr;  // with eachTriangle, it tests each one too
  };

  void addOccluders(const Culler& culler, OcclusionCuller& occlusion);  // the triangles that look large
  [[nodiscard]] bool occludesIn(const OcclusionCuller& occlusion) const {
    return addedIn_ == occlusion.revision();
  }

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
    unsigned testedIn = 0;  // the occlusion culler's revision when it was last tested; 0 for none
  };

  struct Face {
    OcclusionCuller::Triangle corners;
    float area;
    float spread;  // of a plant card, from its middle
  };

  void findHidden(Cluster& cluster, const glm::vec4& viewer, const Rules& rules);

  std::vector<Cluster> clusters_;
  std::vector<std::uint32_t> indices_;
  std::vector<glm::vec4> planes_;  // these three have one for each triangle
  std::vector<Face> faces_;
  std::vector<std::uint8_t> unoccluded_;  // 1 or 0
  unsigned addedIn_ = ~0U;
  std::vector<std::uint32_t> selected_;
};

}  // namespace tinyworlds::gfx

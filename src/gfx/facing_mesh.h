// A still mesh that is seen from one side at a time, and sends only the triangles that can face the eye.
// A GPU would drop the others for free, but a software rasteriser first shades all their vertices, on one
// core.
#pragma once

#include <optional>
#include <vector>

#include "gfx/mesh.h"

namespace tinyworlds::gfx {

class FacingMesh {
 public:
  FacingMesh() = default;
  // The triangles are chosen again once the eye has moved by `slack`. Those that sway hard are always kept.
  FacingMesh(const MeshData& data, float slack);

  void draw(Device& device, const glm::vec3& eye);  // with the program in use, and no transform

 private:
  Mesh mesh_;
  float slack_ = 0;
  std::vector<std::uint32_t> indices_;
  std::vector<glm::vec4> planes_;  // one for each triangle
  std::vector<std::uint32_t> chosen_;
  std::optional<glm::vec3> chosenFrom_;
};

}  // namespace tinyworlds::gfx

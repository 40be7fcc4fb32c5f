// A still mesh that is seen from one side at a time, and sends only the triangles that the eye may see.
// A GPU would drop the others almost for free, but a software rasteriser pays for each.
#pragma once

#include <optional>
#include <vector>

#include "gfx/mesh.h"

namespace tinyworlds::gfx {

class FacingMesh {
 public:
  // Whether something solid stands between the eye and a point. It must hide a convex region.
  using Occluder = bool (*)(const glm::vec3& eye, const glm::vec3& point);

  // The triangles are chosen again once the eye has moved by `slack`. Those that sway hard are always kept.
  FacingMesh(const MeshData& data, float slack, Occluder hides = nullptr);

  void draw(Device& device, const glm::vec3& eye);  // with the program in use, and no transform

 private:
  Mesh mesh_;
  float slack_;
  Occluder hides_;
  std::vector<glm::vec3> positions_;  // kept only for that
  std::vector<std::uint32_t> indices_;
  std::vector<glm::vec4> planes_;  // one for each triangle
  std::vector<std::uint32_t> chosen_;
  std::optional<glm::vec3> chosenFrom_;
};

}  // namespace tinyworlds::gfx

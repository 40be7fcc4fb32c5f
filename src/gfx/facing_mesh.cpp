#include "gfx/facing_mesh.h"

#include <algorithm>
#include <glm/geometric.hpp>

namespace tinyworlds::gfx {

FacingMesh::FacingMesh(const MeshData& data, float slack, Occluder hides)
    : mesh_(data), slack_(slack), hides_(hides), indices_(data.indices) {
  chosen_.reserve(indices_.size());
  for (std::size_t i = 0; hides != nullptr && i < data.vertices.size(); ++i)
    positions_.push_back(data.vertices[i].position);
  for (std::size_t i = 0; i < indices_.size(); i += 3) {
    const Vertex& a = data.vertices[indices_[i]];
    const Vertex& b = data.vertices[indices_[i + 1]];
    const Vertex& c = data.vertices[indices_[i + 2]];
    const glm::vec3 area = glm::cross(b.position - a.position, c.position - a.position);
    const glm::vec3 normal = area / std::max(glm::length(area), 1e-20F);
    const bool flaps = std::max({a.sway, b.sway, c.sway}) - std::min({a.sway, b.sway, c.sway}) > 1;
    planes_.push_back(flaps ? glm::vec4(0) : glm::vec4(normal, -glm::dot(normal, a.position)));
  }
}

void FacingMesh::draw(Device& device, const glm::vec3& eye) {
  if (!chosenFrom_ || glm::distance(eye, *chosenFrom_) > slack_) {
    chosenFrom_ = eye;
    chosen_.clear();
    for (std::size_t i = 0; i < planes_.size(); ++i) {
      if (glm::dot(planes_[i], glm::vec4(eye, 1)) < -2 * slack_) continue;  // half the margin is for sway
      const std::span corners(&indices_[3 * i], 3);
      const auto hidden = [&](std::uint32_t corner) { return hides_(eye, positions_[corner]); };
      if (hides_ != nullptr && std::ranges::all_of(corners, hidden)) continue;
      chosen_.insert(chosen_.end(), corners.begin(), corners.end());
    }
    mesh_.replaceIndices(chosen_);
  }
  mesh_.draw(device);
}

}  // namespace tinyworlds::gfx

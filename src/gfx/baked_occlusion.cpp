#include "gfx/baked_occlusion.h"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

namespace tinyworlds::gfx {

OcclusionGrid::OcclusionGrid(const Bounds& bounds, float voxelSize)
    : origin_(bounds.low),
      voxelSize_(voxelSize),
      size_((bounds.high - bounds.low) / voxelSize + 1.0F),
      solid_(std::size_t{size_.x} * size_.y * size_.z + 1) {}

std::size_t OcclusionGrid::voxelAt(const glm::vec3& point) const {
  const glm::vec3 at = (point - origin_) * (1 / voxelSize_);
  const glm::vec3 end(size_);
  const bool inside = at.x >= 0 && at.y >= 0 && at.z >= 0 && at.x < end.x && at.y < end.y && at.z < end.z;
  if (!inside) return solid_.size() - 1;
  const glm::uvec3 voxel(at);
  return (std::size_t{voxel.z} * size_.y + voxel.y) * size_.x + voxel.x;
}

// Each triangle is sampled at least once a voxel.
void OcclusionGrid::add(const MeshData& occluder) {
  for (std::size_t i = 0; i < occluder.indices.size(); i += 3) {
    const glm::vec3& corner = occluder.vertices[occluder.indices[i]].position;
    const glm::vec3 first = occluder.vertices[occluder.indices[i + 1]].position - corner;
    const glm::vec3 second = occluder.vertices[occluder.indices[i + 2]].position - corner;
    const int steps = 1 + static_cast<int>(std::max(glm::length(first), glm::length(second)) / voxelSize_);
    const float step = 1 / static_cast<float>(steps);
    for (int u = 0; u <= steps; ++u) {
      for (int v = 0; u + v <= steps; ++v)
        solid_[voxelAt(corner + (first * static_cast<float>(u) + second * static_cast<float>(v)) * step)] =
            true;
    }
  }
  solid_.back() = false;
}

float OcclusionGrid::occlusionAt(const glm::vec3& point, const glm::vec3& normal) const {
  constexpr int kRays = 8;
  constexpr int kSteps = 5;
  constexpr float kClearance = 1.5F;                   // voxels; a surface must not hide itself
  constexpr glm::vec2 kGoldenTurn(-0.7374F, 0.6755F);  // cosine and sine
  const glm::vec3 start = point + normal * (kClearance * voxelSize_);
  glm::vec3 aside = glm::normalize(glm::cross(normal, glm::vec3(0.31F, 0.12F, 0.94F)) + 1e-6F);
  float hidden = 0;
  for (int ray = 0; ray < kRays; ++ray) {
    // Cosine-weighted: the rays lie evenly on a disc, and are lifted from it onto the hemisphere.
    const float share = (static_cast<float>(ray) + 0.5F) / kRays;
    aside = aside * kGoldenTurn.x + glm::cross(normal, aside) * kGoldenTurn.y;
    const glm::vec3 stride = (aside * std::sqrt(share) + normal * std::sqrt(1 - share)) * voxelSize_;
    for (int step = 0; step < kSteps; ++step) {
      if (!solid_[voxelAt(start + stride * static_cast<float>(step + 1))]) continue;
      hidden += 1 - 0.5F * static_cast<float>(step) / kSteps;  // what is further hides less
      break;
    }
  }
  return hidden / kRays;
}

void OcclusionGrid::shade(MeshData& mesh, float strength) const {
  for (Vertex& vertex : mesh.vertices) {
    // Light that reaches a crevice has bounced off the same colour, so shade is deeper in hue and not grey.
    const glm::vec3 colour(vertex.colour);
    const glm::vec3 hue = colour / std::max({colour.r, colour.g, colour.b, 1.0F});
    const glm::vec3 darkest = 1.0F - strength * (1.0F - 0.45F * hue * hue);
    const glm::vec3 tint = glm::mix(glm::vec3(1), darkest, occlusionAt(vertex.position, vertex.normal));
    vertex.colour = glm::vec4(vertex.colour) * glm::vec4(tint, 1) + 0.5F;
  }
}

}  // namespace tinyworlds::gfx

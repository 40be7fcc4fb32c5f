#include "gfx/clusters.h"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <map>
#include <utility>

namespace tinyworlds::gfx {

Clusters::NormalCone::NormalCone(std::span<const glm::vec4> planes) {
  for (const glm::vec4& plane : planes) axis += glm::vec3(plane);
  axis /= std::max(glm::length(axis), 1e-20F);
  for (const glm::vec4& plane : planes) cosine = std::clamp(glm::dot(axis, glm::vec3(plane)), 0.0F, cosine);
  sine = std::sqrt(1 - cosine * cosine);
}

Clusters::Clusters(const MeshData& mesh, float cellSize)
    : unoccluded_(mesh.indices.size() / 3, 1), selected_(mesh.indices.size()) {
  constexpr float kSwayMargin = 0.1F;  // metres
  constexpr int kCellsPerAxis = 1024;
  // Cells are numbered as they are first met, which keeps the mesh's order roughly as it was.
  std::map<int, std::size_t> numbers;
  std::vector<std::vector<std::size_t>> cells;
  for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
    const glm::ivec3 cell(mesh.vertices[mesh.indices[i]].position / cellSize + kCellsPerAxis / 2.0F);
    const auto [entry, isNew] =
        numbers.try_emplace((cell.x * kCellsPerAxis + cell.y) * kCellsPerAxis + cell.z, cells.size());
    if (isNew) cells.emplace_back();
    cells[entry->second].push_back(i);
  }
  indices_.reserve(mesh.indices.size());
  planes_.reserve(unoccluded_.size());
  faces_.reserve(unoccluded_.size());
  for (const std::vector<std::size_t>& cell : cells) {
    const std::size_t first = planes_.size();
    glm::vec3 low = mesh.vertices[mesh.indices[cell[0]]].position;
    glm::vec3 high = low;
    for (const std::size_t i : cell) {
      const Vertex& a = mesh.vertices[mesh.indices[i]];
      const Vertex& b = mesh.vertices[mesh.indices[i + 1]];
      const Vertex& c = mesh.vertices[mesh.indices[i + 2]];
      for (std::size_t corner = i; corner < i + 3; ++corner) indices_.push_back(mesh.indices[corner]);
      low = glm::min(glm::min(low, a.position), glm::min(b.position, c.position));
      high = glm::max(glm::max(high, a.position), glm::max(b.position, c.position));
      const glm::vec3 area = glm::cross(b.position - a.position, c.position - a.position);
      const glm::vec3 normal = area / std::max(glm::length(area), 1e-20F);
      // A flag may turn its other side to the eye, so it has no plane and is always kept.
      const bool flaps = std::max({a.sway, b.sway, c.sway}) - std::min({a.sway, b.sway, c.sway}) > 1;
      planes_.push_back(flaps ? glm::vec4(0) : glm::vec4(normal, kSwayMargin - glm::dot(normal, a.position)));
      faces_.push_back(
          {{a.position, b.position, c.position}, glm::length(area) / 2, glm::length(a.billboard)});
    }
    Sphere bounds{(low + high) / 2.0F};
    for (const std::uint32_t index : std::span(indices_).subspan(3 * first)) {
      const Vertex& vertex = mesh.vertices[index];
      bounds.radius = std::max(bounds.radius,
                               glm::distance(bounds.centre, vertex.position) + glm::length(vertex.billboard));
    }
    bounds.radius += kSwayMargin;
    clusters_.push_back({bounds, first, planes_.size(), NormalCone(std::span(planes_).subspan(first))});
  }
}

void Clusters::addOccluders(const Culler& culler, OcclusionCuller& occlusion) {
  constexpr float kLarge = 7e-6F;  // a solid angle, in steradians
  addedIn_ = occlusion.revision();
  for (const Cluster& cluster : clusters_) {
    if (!culler.sees(cluster.bounds)) continue;
    const float distance = glm::distance(glm::vec3(culler.viewer()), cluster.bounds.centre);
    const float least = kLarge * distance * distance * distance;
    for (std::size_t i = cluster.first; i < cluster.end; ++i) {
      if (faces_[i].area * glm::dot(planes_[i], culler.viewer()) > least)
        occlusion.addOccluder(faces_[i].corners);
    }
  }
}

// Back faces are not worth testing.
void Clusters::findHidden(Cluster& cluster, const glm::vec4& viewer, const Rules& rules) {
  const unsigned revision = rules.occlusion != nullptr ? rules.occlusion->revision() : 0;
  if (std::exchange(cluster.testedIn, revision) == revision) return;
  for (std::size_t i = cluster.first; i < cluster.end; ++i) {
    const bool front = rules.doubleSided || glm::dot(planes_[i], viewer) >= 0;
    unoccluded_[i] =
        revision != 0 && front && rules.occlusion->hides(faces_[i].corners, faces_[i].spread) ? 0 : 1;
  }
}

std::span<const std::uint32_t> Clusters::select(const Culler& culler, const Rules& rules) {
  const glm::vec4 viewer = culler.viewer();
  std::size_t count = 0;
  for (Cluster& cluster : clusters_) {
    if (!culler.isWithin(rules.reach, cluster.bounds) || !culler.sees(cluster.bounds)) continue;
    // Its normal cone often shows that all of its triangles face the viewer, or that none does.
    const glm::vec3 toViewer = glm::vec3(viewer) - cluster.bounds.centre * viewer.w;
    const float facing = glm::dot(cluster.cone.axis, toViewer) * cluster.cone.cosine;
    const float doubt = glm::length(glm::cross(cluster.cone.axis, toViewer)) * cluster.cone.sine +
                        cluster.bounds.radius * viewer.w;
    if (!rules.doubleSided && facing < -doubt) continue;
    const bool allFront = rules.doubleSided || facing > doubt;
    if (!rules.eachTriangle || (allFront && rules.occlusion == nullptr)) {
      const std::size_t all = 3 * (cluster.end - cluster.first);
      std::copy_n(&indices_[3 * cluster.first], all, &selected_[count]);
      count += all;
      continue;
    }
    findHidden(cluster, viewer, rules);
    for (std::size_t i = cluster.first; i < cluster.end; ++i) {
      // Every triangle is written, and then kept or not. A branch would be mispredicted half the time.
      for (std::size_t corner = 0; corner < 3; ++corner) selected_[count + corner] = indices_[3 * i + corner];
      const std::size_t front = allFront || glm::dot(planes_[i], viewer) >= 0 ? 1 : 0;
      count += 3 * front * unoccluded_[i];
    }
  }
  return std::span(selected_).first(count);
}

}  // namespace tinyworlds::gfx

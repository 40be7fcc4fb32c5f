#include "scenes/planet/view/ground/beach.h"

#include <algorithm>
#include <glm/geometric.hpp>

#include "techniques/noise.h"

namespace tinyworlds::planet {
namespace {

// The points where the mesh's edges meet the water, in order of x.
std::vector<glm::vec3> waterline(const gfx::MeshData& land) {
  std::vector<glm::vec3> points;
  for (std::size_t i = 0; i < land.indices.size(); ++i) {
    const gfx::Vertex& dry = land.vertices[land.indices[i]];
    const gfx::Vertex& wet = land.vertices[land.indices[i % 3 == 2 ? i - 2 : i + 1]];
    if (dry.waterDepth < 0 && wet.waterDepth >= 0)
      points.push_back(
          glm::mix(dry.position, wet.position, dry.waterDepth / (dry.waterDepth - wet.waterDepth)));
  }
  std::ranges::sort(points, {}, [](const glm::vec3& point) { return point.x; });
  return points;
}

}  // namespace

void uncoverBeaches(gfx::MeshData& land, std::uint32_t seed) {
  constexpr float kReach = 0.9F;  // metres; beyond any beach
  const std::vector<glm::vec3> shore = waterline(land);
  for (gfx::Vertex& vertex : land.vertices) {
    if (vertex.waterDepth >= 0) vertex.cover = -0.5F;
    if (vertex.waterDepth >= 0 || vertex.waterDepth < -0.6F) continue;
    const glm::vec3& place = vertex.position;
    float nearest = kReach * kReach;
    auto point = std::ranges::partition_point(
        shore, [&](const glm::vec3& other) { return other.x < place.x - kReach; });
    for (; point != shore.end() && point->x < place.x + kReach; ++point)
      nearest = std::min(nearest, glm::dot(*point - place, *point - place));
    if (nearest == kReach * kReach) continue;
    // Its width varies along the shore.
    const auto noise = [&](double scale) {
      return static_cast<float>(valueNoise(glm::dvec3(place) * scale + 30.0, seed + 36));
    };
    const float width = glm::mix(0.3F, 0.5F, glm::smoothstep(-0.3F, 0.3F, noise(0.55))) + 0.04F * noise(1.5);
    vertex.cover = std::min(vertex.cover, std::sqrt(nearest) - width);
  }
}

}  // namespace tinyworlds::planet

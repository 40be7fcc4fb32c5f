#include "scenes/planet/view/ground/beach.h"

#include <algorithm>
#include <glm/glm.hpp>

#include "scenes/planet/view/daylight.h"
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

// Beaches are widest on the day side.
float sandiness(const glm::vec3& point) {
  const float sunny = glm::dot(glm::normalize(point), noonAxis()) - 0.5F;
  return glm::smoothstep(
      -0.2F, 0.2F, 1.6F * sunny + 0.6F * static_cast<float>(valueNoise(glm::dvec3(point) * 0.3 + 30.0, 43)));
}

// On the night side, where sand would glare.
float marshiness(const glm::vec3& point) {
  return glm::smoothstep(-0.45F, -0.7F, glm::dot(glm::normalize(point), glm::vec3(noonAxis())));
}

void uncoverBeaches(gfx::MeshData& land) {
  constexpr float kReach = 0.9F;  // metres; beyond any beach
  const std::vector<glm::vec3> shore = waterline(land);
  for (gfx::Vertex& vertex : land.vertices) {
    const glm::vec3& place = vertex.position;
    if (vertex.waterDepth > 0.3F || vertex.waterDepth < -0.6F) continue;
    float nearest = kReach * kReach;
    auto point = std::ranges::partition_point(
        shore, [&](const glm::vec3& other) { return other.x < place.x - kReach; });
    for (; point != shore.end() && point->x < place.x + kReach; ++point)
      nearest = std::min(nearest, glm::dot(*point - place, *point - place));
    if (nearest == kReach * kReach) continue;
    const float inland = std::copysign(std::sqrt(nearest), -vertex.waterDepth);
    const float coves = 0.2F * static_cast<float>(valueNoise(glm::dvec3(place) * 1.1 + 10.0, 44));
    const float width = glm::mix(glm::mix(0.3F, 0.5F, sandiness(place)) + coves, 0.06F, marshiness(place));
    vertex.cover = std::min(vertex.cover, inland - width);
  }
}

}  // namespace tinyworlds::planet

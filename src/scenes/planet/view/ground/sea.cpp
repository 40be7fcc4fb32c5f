#include "scenes/planet/view/ground/sea.h"

#include <cmath>

#include "scenes/planet/view/daylight.h"
#include "scenes/planet/view/ground/relief.h"
#include "techniques/noise.h"

namespace tinyworlds::planet {
namespace {

using gfx::MeshData;
using gfx::rgb;
using gfx::Vertex;

// Metres along the wind, which blows from noon, and across it. The second runs both ways from one meridian,
// so that it has no seam.
glm::vec2 windCoordinates(const glm::vec3& up) {
  const glm::vec3 place = up * glm::mat3(gfx::stretch({0, 0, 0}, noonAxis()));
  return kDrawnSeaRadius *
         glm::vec2(std::atan2(std::hypot(place.x, place.z), place.y), std::abs(std::atan2(place.x, place.z)));
}

}  // namespace

MeshData seaOver(const MeshData& land) {
  MeshData sea = land.where([](const Vertex& vertex) { return vertex.waterDepth > -0.02F; });
  for (Vertex& vertex : sea.vertices) {
    const float depth = vertex.waterDepth;
    const glm::vec3 shallows = glm::mix(rgb(0x68ecd0), rgb(0x18b4d4), glm::smoothstep(0.08F, 0.42F, depth));
    vertex.normal = glm::normalize(vertex.position);
    vertex.position = vertex.normal * kDrawnSeaRadius;
    vertex.uv = windCoordinates(vertex.normal);
    vertex.glow = 0.1F;  // light that is scattered back from under the surface
    const glm::vec3 open = glm::mix(shallows, rgb(0x1470c0), glm::smoothstep(0.28F, 0.8F, depth));
    // Weed grows in patches on the bed, a little way out.
    const auto patch = static_cast<float>(valueNoise(glm::dvec3(vertex.position) * 1.5 + 60.0, 3));
    const float weed = glm::smoothstep(0.05F, 0.45F, patch) * glm::smoothstep(0.14F, 0.3F, depth);
    vertex.colour = gfx::packColour(glm::mix(open, rgb(0x108ca8), 0.55F * weed));
  }
  return sea;
}

}  // namespace tinyworlds::planet

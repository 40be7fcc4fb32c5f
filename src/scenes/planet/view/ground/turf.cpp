#include "scenes/planet/view/ground/turf.h"

#include <algorithm>

#include "scenes/kit/grass.h"
#include "scenes/kit/pieces.h"

namespace tinyworlds::planet {
namespace {

constexpr float kHeadroom = 1.6F;  // the patch is stored darker, so that its tips can be paler than the lawn

gfx::MeshData turfPatch(Random& random) {
  constexpr int kTufts = 5;
  gfx::MeshData patch;
  for (int i = 0; i < kTufts; ++i) {
    const float out = 0.2F * std::sqrt(kit::fraction(i + 1, kTufts));  // metres
    kit::addTuft(patch,
                 {.foot = kit::outward(2.4F * static_cast<float>(i)) * out,
                  .up = {0, 1, 0},
                  .normal = {0, 1, 0},
                  .height = random.between(0.11F, 0.16F),
                  .blades = 5,
                  .rootColour = glm::vec3(0.78F, 0.87F, 0.9F) / kHeadroom,
                  .tipColour = glm::vec3(1.4F, 1.18F, 1.25F) / kHeadroom},
                 gfx::Detail::fine, random);
  }
  return patch;
}

}  // namespace

Turf turfOn(const gfx::MeshData& land, const Geography& geography, const gfx::QualityLevel& level) {
  const float density = 9.5F * std::sqrt(level.grassDensity);  // patches in a square metre
  Random random(8);
  Turf turf{turfPatch(random), {}};
  double owed = 0;  // carried from each triangle to the next, which spreads them more evenly than chance
  for (std::size_t i = 0; i < land.indices.size(); i += 3) {
    const gfx::Vertex& a = land.vertices[land.indices[i]];
    const glm::vec3 along = land.vertices[land.indices[i + 1]].position - a.position;
    const glm::vec3 area = glm::cross(along, land.vertices[land.indices[i + 2]].position - a.position) / 2.0F;
    // Both are drawn for every triangle, so that a rounding error can move one patch but not all that follow.
    const float facing = random.between(0.0F, kit::kTurn);
    owed += double{glm::length(area) * density} * random.between(0.0, 2.0);
    if (owed < 1) continue;
    owed -= 1;
    const bool snowy = a.colour.b > 150;
    if (snowy || a.cover < 0.2F) continue;

    // It lies in the triangle's plane. Its blades follow the shading normal, so they are lit as the lawn is.
    glm::mat4 frame = gfx::stretch(a.position, a.position + glm::normalize(area));
    frame *= kit::standAt({}, facing);
    frame[1] = glm::vec4(a.normal, 0);
    const auto isOverWater = [&](const gfx::Vertex& vertex) {
      const glm::vec3 point = frame * glm::vec4(vertex.position, 1);
      return geography.land(glm::normalize(point)) <= kSeaRadius;
    };
    if (a.cover < 0.5F && std::ranges::any_of(turf.patch.vertices, isOverWater)) continue;
    turf.places.emplace_back(frame, glm::vec4(glm::vec3(a.colour) * (kHeadroom / 255), 1));
  }
  return turf;
}

}  // namespace tinyworlds::planet

#include "scenes/planet/view/ground/meadow.h"

#include <algorithm>
#include <array>

#include "scenes/kit/flowers.h"
#include "scenes/kit/grass.h"
#include "scenes/planet/view/ground/relief.h"

namespace tinyworlds::planet {

using gfx::rgb;

float grassDrift(const glm::vec3& point) {
  return glm::smoothstep(-0.3F, 0.45F, static_cast<float>(valueNoise(glm::dvec3(point) * 1.3 + 50.0, 5)));
}

gfx::MeshData meadowOn(const gfx::MeshData& land, const Geography& geography,
                       const gfx::QualityLevel& level) {
  constexpr float kTuftsPerSquareMetre = 12;  // at medium, in the thick of a drift
  const float density = kTuftsPerSquareMetre * std::pow(level.grassDensity, 2.25F);
  const float fineness = 1.2F - 0.2F * level.grassDensity;  // thick grass is shorter, and calmer in colour
  const std::array flowers{kit::flatFlower(rgb(0xfffcf0), rgb(0xffc030)),
                           kit::flatFlower(rgb(0xffe050), rgb(0xf09820))};
  Random random(7);
  gfx::MeshData meadow;
  meadow.vertices.reserve(static_cast<std::size_t>(density * 12000));
  for (std::size_t i = 0; i < land.indices.size(); i += 3) {
    const gfx::Vertex& a = land.vertices[land.indices[i]];
    const gfx::Vertex& b = land.vertices[land.indices[i + 1]];
    const gfx::Vertex& c = land.vertices[land.indices[i + 2]];
    const float area = glm::length(glm::cross(b.position - a.position, c.position - a.position)) / 2;
    const bool snowy = a.colour.b > 150;
    const float skirt = glm::smoothstep(0.45F, 0.2F, beyondTurntables(geography, glm::normalize(a.position)));
    if (snowy || random.uniform() > area * density * (1 + 1.2F * skirt)) continue;

    glm::vec2 part{random.between(0.0F, 1.0F), random.between(0.0F, 1.0F)};
    if (part.x + part.y > 1) part = 1.0F - part;  // folded back into the triangle
    const glm::vec3 foot =
        a.position + (b.position - a.position) * part.x + (c.position - a.position) * part.y;
    const float cover = a.cover + (b.cover - a.cover) * part.x + (c.cover - a.cover) * part.y;
    if (cover < 0.02F || (cover < 0.4F && !geography.isDry(glm::normalize(foot)))) continue;

    // Grass grows tall and thick in drifts, along the edge of the turf, and round the turntables.
    const float drift =
        std::max({grassDrift(foot), 0.6F * glm::smoothstep(0.16F, 0.04F, cover), 1.3F * skirt});
    if (random.uniform() > 0.25F + 0.65F * drift) {
      // Patches of daisies and buttercups grow where it is short.
      const double patch = valueNoise(glm::dvec3(foot) * 0.9 + 80.0, 9);
      if (random.uniform() * density > 85 * (std::abs(patch) - 0.24) || level.detail != gfx::Detail::fine)
        continue;
      const float size = random.between(0.03F, 0.045F);
      const glm::vec3 head = foot + a.normal * 0.05F;
      const glm::vec3 facing = glm::normalize(a.normal + 0.3F * glm::vec3(random.direction()));
      meadow.add(flowers[patch > 0 ? 0 : 1], gfx::stretch(head, head + facing * size, size),
                 {.swayBottom = 0.3F});
      continue;
    }
    const bool fringe = skirt > 0.1F || cover < 0.16F;
    if (!fringe && level.grassDensity <= 1) continue;  // the painted grass is enough there
    const std::size_t verticesBefore = meadow.vertices.size();
    const std::size_t indicesBefore = meadow.indices.size();
    const glm::vec3 lawn = glm::vec3(a.colour) / 255.0F;
    kit::addTuft(
        meadow,
        {.foot = foot,
         .up = glm::normalize(foot),
         .normal = a.normal,
         .height = glm::mix(0.12F, 0.21F, drift) * random.between(0.8F, 1.15F) * fineness,
         .blades = drift > 0.5F ? 5 : 3,
         .rootColour = lawn * glm::vec3(0.68F, 0.82F, 0.88F),
         .tipColour = glm::mix(lawn, rgb(0xb0e468), random.between(0.4F, 0.9F) * fineness * fineness)},
        level.detail, random);
    // Near the edge of the turf, a tuft that leans over the water is taken out again.
    const auto isOverWater = [&](const gfx::Vertex& vertex) {
      return geography.land(glm::normalize(vertex.position)) <= kSeaRadius;
    };
    if (cover < 0.4F &&
        std::ranges::any_of(std::span(meadow.vertices).subspan(verticesBefore), isOverWater)) {
      meadow.vertices.resize(verticesBefore);
      meadow.indices.resize(indicesBefore);
    }
  }
  return meadow;
}

}  // namespace tinyworlds::planet

#include "scenes/planet/view/ground/shore.h"

#include <algorithm>
#include <glm/glm.hpp>

#include "scenes/kit/grass.h"
#include "scenes/kit/pieces.h"
#include "scenes/planet/view/daylight.h"
#include "scenes/planet/view/ground/beach.h"
#include "scenes/planet/view/ground/relief.h"

namespace tinyworlds::planet {
namespace {

using gfx::MeshData;
using gfx::rgb;

// From a frame whose y is up to one that lies on the water at a place.
glm::mat4 afloat(const glm::vec3& up) {
  return gfx::stretch(up * kDrawnSeaRadius, up * (kDrawnSeaRadius + 1));
}

// It is sunk until none of it rises above ground that can be walked on.
void addBoulder(MeshData& mesh, const Geography& geography, const glm::vec3& up, float size,
                gfx::Detail detail, Random& random) {
  const glm::vec3 colour = kit::varied(rgb(0xa4b4b4), 0.09F, random);
  const float facing = random.between(0.0F, kit::kTurn);
  MeshData boulder;
  boulder.add(kit::boulder(detail, random.bits()),
              afloat(up) * gfx::place({}, glm::vec3(1.25F, 1.2F, 1) * size, {0, facing, 0}),
              kit::stone(colour));
  double proud = 0;  // metres
  for (const gfx::Vertex& vertex : boulder.vertices) {
    const glm::dvec3 place = glm::normalize(vertex.position);
    const double land = geography.land(place);
    if (land > kSeaRadius + 0.8 * kDryMargin) proud = std::max(proud, glm::length(vertex.position) - land);
  }
  if (proud > 0.15 * size) return;  // only its flat top would show
  mesh.add(boulder, gfx::place(-up * static_cast<float>(proud)));
}

void addReeds(MeshData& mesh, const glm::vec3& up, Random& random) {
  const float height = random.between(0.32F, 0.46F);
  kit::addTuft(mesh,
               {.foot = up * kDrawnSeaRadius,
                .up = up,
                .height = height,
                .blades = 7,
                .rootColour = rgb(0x2c7850),
                .tipColour = rgb(0xb4d860)},
               gfx::Detail::fine, random);
  const glm::vec3 lean = glm::normalize(up + 0.2F * glm::vec3(random.direction()));
  const auto at = [&](float part) { return up * kDrawnSeaRadius + lean * (part * height); };
  mesh.add(gfx::cone(0.016F, 1, 3), gfx::stretch(at(0), at(1.25F)), {rgb(0x4c9450), rgb(0xb4d860), 0, 1.6F});
  mesh.add(gfx::lathe({{0, 0}, {0.024F, 0.2F}, {0.02F, 0.9F}, {0, 1}}, 3), gfx::stretch(at(0.85F), at(1.12F)),
           {rgb(0x8a5430), rgb(0xb07444), 1.1F, 1.4F});
}

// They stand where a marsh looks like lawn, but cannot be walked on.
void addRushes(MeshData& mesh, const glm::vec3& foot, gfx::Detail detail) {
  Random random(static_cast<std::uint32_t>(mesh.vertices.size()));
  const glm::vec3 up = glm::normalize(foot);
  kit::addTuft(mesh,
               {.foot = foot,
                .up = up,
                .normal = up,
                .height = 0.26F,
                .blades = 6,
                .rootColour = rgb(0x388858),
                .tipColour = rgb(0x78c068)},
               detail, random);
}

void addLilyPad(MeshData& mesh, const glm::vec3& up, Random& random) {
  const float size = random.between(0.08F, 0.14F);
  const float lift = random.between(0.012F, 0.02F);
  const glm::mat4 frame = afloat(up) * kit::standAt({0, lift, 0}, random.between(0.0F, kit::kTurn));
  mesh.add(kit::lilyPad(), frame * gfx::place({}, glm::vec3(size)),
           {kit::varied(rgb(0x74bc50), 0.12F, random)});
}

}  // namespace

Shore shoreOf(const Geography& geography, const MeshData& land, gfx::Detail detail) {
  Random random(11);
  Shore shore;
  const glm::vec3 lighthouse =
      std::ranges::find(geography.props(), PropKind::lighthouse, &Prop::kind)->foot();
  std::vector<glm::vec3> taken;
  const auto claim = [&](const glm::vec3& point, float room) {
    const auto crowds = [&](const glm::vec3& other) {
      return glm::dot(point - other, point - other) < room * room;
    };
    if (std::ranges::any_of(taken, crowds)) return false;
    taken.push_back(point);
    return true;
  };
  for (const gfx::Vertex& vertex : land.vertices) {
    const bool silted = vertex.waterDepth < 0 && vertex.cover < 0.2F && marshiness(vertex.position) > 0.8F &&
                        geography.land(glm::normalize(vertex.position)) < kSeaRadius;
    if (silted && claim(vertex.position, 0.15F)) addRushes(shore.plants, vertex.position, detail);
    if (vertex.waterDepth < -0.1F || vertex.waterDepth > 0.26F) continue;
    // Rocky stretches and reed beds take turns, and leave most of a beach open. A lighthouse has rocks.
    const auto stretch = static_cast<float>(valueNoise(glm::dvec3(vertex.position) * 0.75 + 20.0, 6)) +
                         1.2F * glm::smoothstep(2.6F, 1.9F, glm::distance(vertex.position, lighthouse));
    const glm::vec3 up = glm::normalize(vertex.position + 0.05F * glm::vec3(random.direction()));
    const bool fine = detail == gfx::Detail::fine;
    if (vertex.waterDepth > 0.17F) {
      if (fine && stretch < -0.3F && random.below(2) == 0 && claim(vertex.position, 0.26F))
        addLilyPad(shore.plants, up, random);
    } else if (vertex.waterDepth > 0.04F ||
               (stretch < 0.1F && stretch > -0.15F - 0.3F * sandiness(vertex.position))) {
      continue;
    } else if (stretch > 0) {
      const float size = 0.1F + 0.18F * std::pow(random.between(0.0F, 1.0F), 2.0F);
      if (claim(vertex.position, 0.12F + size))
        addBoulder(shore.boulders, geography, up, size, detail, random);
    } else if (fine && claim(vertex.position, glm::dot(up, noonAxis()) < -0.3F ? 0.8F : 0.36F)) {
      addReeds(shore.plants, up, random);  // fewer in the dark, where they would be a tangle
    }
  }
  return shore;
}

}  // namespace tinyworlds::planet

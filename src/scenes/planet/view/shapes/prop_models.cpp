#include "scenes/planet/view/shapes/prop_models.h"

#include <array>

#include "scenes/kit/flowers.h"
#include "scenes/kit/grass.h"
#include "scenes/kit/pieces.h"
#include "scenes/planet/world/mistakes.h"
#include "scenes/planet/world/scatter.h"
#include "techniques/noise.h"

namespace tinyworlds::planet {
namespace {

using gfx::rgb;

// A ball with a few flat faces cut off it, the first on top. Moss grows round its foot.
gfx::MeshData chiselledStone(int subdivisions, Random& random) {
  constexpr int kCuts = 9;
  gfx::MeshData stone = gfx::icosphere(subdivisions);
  for (int cut = 0; cut < kCuts; ++cut) {
    const float rise = cut == 0 ? 5 : random.between(-0.1F, 0.9F);
    const glm::vec3 normal =
        glm::normalize(kit::outward(2.4F * static_cast<float>(cut)) + glm::vec3(0, rise, 0));
    const float depth = random.between(0.62F, 0.78F);
    for (gfx::Vertex& vertex : stone.vertices) {
      const float beyond = glm::dot(vertex.position, normal) - depth;
      if (beyond <= 0) continue;
      vertex.position -= normal * beyond;
      vertex.normal = normal;
    }
  }
  for (gfx::Vertex& vertex : stone.vertices) {
    const auto mottle = static_cast<float>(valueNoise(glm::dvec3(vertex.position) * 3.0 + 20.0, 1));
    const float moss = glm::smoothstep(0.15F, -0.3F, vertex.position.y + 0.3F * mottle);
    vertex.colour = gfx::packColour(
        glm::mix(rgb(0xccc4b4) * (0.9F + 0.1F * vertex.normal.y + 0.05F * mottle), rgb(0x588848), moss));
    vertex.grain = gfx::Grain::stone;
  }
  return stone;
}

// An outcrop of three stones, which step down to one side, in long grass.
gfx::MeshData rockShape(int variant, Detail detail) {
  // x, z and radius
  constexpr std::array<glm::vec3, 3> kStones{
      {{-0.04F, -0.03F, 0.34F}, {0.23F, 0.1F, 0.19F}, {0.02F, 0.28F, 0.12F}}};
  Random random(variant);
  gfx::MeshData rock;
  for (int i = 0; i < byDetail(detail, 3, 2, 1); ++i) {
    const glm::vec3& stone = kStones[i];
    rock.add(chiselledStone(byDetail(detail, i == 0 ? 2 : 1, 0, 0), random),
             kit::standAt({stone.x, 0.2F * stone.z, stone.y}, static_cast<float>(variant + i), stone.z));
  }
  gfx::MeshData grass;
  for (int i = 0; i < byDetail(detail, 5, 0, 0); ++i) {
    kit::addTuft(grass,
                 {.foot = kit::outward(2.4F * static_cast<float>(i)) * 0.37F,
                  .up = {0, 1, 0},
                  .normal = {0, 1, 0},
                  .height = 0.17F,
                  .blades = 5,
                  .rootColour = rgb(0x489048),
                  .tipColour = rgb(0xa8d060)},
                 detail, random);
  }
  return rock.add(gfx::twoSided(grass));
}

}  // namespace

int variantOf(const Prop& prop) {
  const bool allAlike =
      prop.kind == PropKind::palm || (prop.kind >= PropKind::lantern && prop.kind != PropKind::cottage);
  return allAlike ? 0 : static_cast<int>(prop.variety * kPropVariants);
}

gfx::MeshData propShape(PropKind kind, int variant, Detail detail, float leafiness) {
  const auto pick = [&](std::uint32_t a, std::uint32_t b, std::uint32_t c) {
    return rgb(std::array{a, b, c}[variant]);
  };
  const auto flowers = [&](kit::Flower flower, const glm::vec3& petals) {
    return kit::flowerClump(flower, petals, detail, variant);
  };
  switch (kind) {
    case PropKind::rock: return rockShape(variant, detail);
    case PropKind::daisies: return flowers(kit::Flower::daisy, pick(0xfffcf4, 0xffdc68, 0xffc0d4));
    case PropKind::tulips: return flowers(kit::Flower::tulip, pick(0xf85c68, 0xffa050, 0xff88b8));
    case PropKind::bluebells: return flowers(kit::Flower::bluebell, pick(0x7888f8, 0xa880f0, 0x6cb4ff));
    case PropKind::mushrooms: return kit::toadstools(pick(0xf06458, 0x70d4e4, 0xffa858), detail);
    default:
      return kind <= PropKind::bush ? treeShape(kind, variant, detail, leafiness)
                                    : buildingShape(kind, variant, detail);
  }
}

gfx::Material materialOf(PropKind kind) {
  if (kind >= PropKind::lantern || kind == PropKind::rock) return {.rimLight = 0.15F};
  gfx::Material plant{
      .shading = gfx::Shading::foliage, .triangles = gfx::TriangleSize::tiny, .specular = 0.02F};
  if (kind > PropKind::rock) {  // flowers
    plant.caster = gfx::Caster::minor;
    plant.doubleSided = true;
    plant.trampled = true;
  }
  return plant;
}

glm::mat4 propTransform(const Prop& prop, bool upright) {
  const glm::dmat3 basis = (upright ? uprightBasis : mistake::worldUpBasis)(prop.foot(), prop.facing);
  glm::mat4 transform(glm::mat3(basis * (prop.height / usualHeight(prop.kind))));
  transform[3] = glm::vec4(prop.foot(), 1);
  return transform;
}

}  // namespace tinyworlds::planet

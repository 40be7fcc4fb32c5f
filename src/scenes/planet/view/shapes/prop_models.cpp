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

// An outcrop of three worn stones, which step down to one side. Moss grows on their tops.
gfx::MeshData rockShape(int variant, Detail detail) {
  constexpr std::array<glm::vec4, 3> kStones{
      // x, z, radius and height
      {{-0.04F, -0.03F, 0.28F, 0.34F}, {0.22F, 0.1F, 0.16F, 0.18F}, {0.02F, 0.28F, 0.1F, 0.11F}}};
  gfx::MeshData rock;
  for (int i = 0; i < byDetail(detail, 3, 2, 1); ++i) {
    const glm::vec4& stone = kStones[i];
    const float height = stone.w * (1 - 0.1F * static_cast<float>(variant));
    rock.add(gfx::lumpy(gfx::icosphere(detail == Detail::fine && i < 2 ? 1 : 0), 0.13F, 3 * variant + i),
             gfx::place({stone.x, 0.3F * height, stone.y}, {stone.z, 0.7F * height, stone.z}),
             {.bottom = rgb(0x847c7c), .top = rgb(0xdcd0bc), .glow = 0.08F, .grain = gfx::Grain::stone});
  }
  for (gfx::Vertex& vertex : rock.vertices) {
    const float moss = glm::smoothstep(0.5F, 0.9F, vertex.normal.y - 0.5F * std::abs(vertex.normal.x - 0.4F));
    vertex.colour = gfx::packColour(glm::mix(glm::vec3(vertex.colour) / 255.0F, rgb(0x90b450), 0.7F * moss));
  }
  Random random(variant);
  for (int i = 0; i < byDetail(detail, 5, 0, 0); ++i) {
    kit::addTuft(rock,
                 {.foot = kit::outward(2.4F * static_cast<float>(i)) * 0.3F,
                  .up = {0, 1, 0},
                  .normal = {0, 1, 0},
                  .height = 0.22F,
                  .blades = 5,
                  .rootColour = rgb(0x489048),
                  .tipColour = rgb(0xa8d060)},
                 detail, random);
  }
  return rock;
}

}  // namespace

int variantOf(const Prop& prop) {
  const bool allAlike =
      prop.kind == PropKind::palm || (prop.kind >= PropKind::lantern && prop.kind != PropKind::cottage);
  return allAlike ? 0 : static_cast<int>(prop.variety * kPropVariants);
}

gfx::MeshData propShape(PropKind kind, int variant, Detail detail) {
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
      return kind <= PropKind::bush ? treeShape(kind, variant, detail) : buildingShape(kind, variant, detail);
  }
}

glm::mat4 propTransform(const Prop& prop, bool upright) {
  const glm::dmat3 basis = (upright ? uprightBasis : mistake::worldUpBasis)(prop.foot(), prop.facing);
  glm::mat4 transform(glm::mat3(basis * (prop.height / usualHeight(prop.kind))));
  transform[3] = glm::vec4(prop.foot(), 1);
  return transform;
}

}  // namespace tinyworlds::planet

#include "scenes/planet/view/shapes/prop_models.h"

#include <array>

#include "scenes/kit/flowers.h"
#include "scenes/planet/world/mistakes.h"
#include "scenes/planet/world/scatter.h"

namespace tinyworlds::planet {
namespace {

using gfx::rgb;

gfx::MeshData rockShape(int variant, Detail detail) {
  constexpr gfx::Paint kStone{.bottom = rgb(0x767890), .top = rgb(0xb8b4b0), .grain = gfx::Grain::stone};
  const gfx::MeshData boulder =
      gfx::faceted(gfx::lumpy(gfx::icosphere(byDetail(detail, 1, 0, 0)), 0.22F, variant + 3));
  gfx::MeshData rock;
  rock.add(boulder, gfx::place({0, 0.1F, 0}, {0.32F, 0.3F - 0.04F * static_cast<float>(variant), 0.28F}),
           kStone);
  if (detail == Detail::coarse) return rock;
  return rock.add(gfx::faceted(gfx::icosphere(0)), gfx::place({0.27F, 0.01F, 0.17F}, {0.12F, 0.1F, 0.11F}),
                  kStone);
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

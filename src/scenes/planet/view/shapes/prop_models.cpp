#include "scenes/planet/view/shapes/prop_models.h"

#include <array>

#include "scenes/kit/flowers.h"
#include "scenes/planet/world/mistakes.h"
#include "scenes/planet/world/scatter.h"

namespace tinyworlds::planet {

using gfx::rgb;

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
    case PropKind::bluebells: return flowers(kit::Flower::lupin, pick(0x6870f0, 0xa068e8, 0x589cf8));
    case PropKind::mushrooms: return kit::toadstools(pick(0xf06458, 0x70d4e4, 0xffa858), detail);
    default:
      return kind <= PropKind::bush ? treeShape(kind, variant, detail, leafiness)
                                    : buildingShape(kind, variant, detail);
  }
}

gfx::Material materialOf(PropKind kind) {
  if (kind >= PropKind::lantern) return {.rimLight = 0.15F};
  if (kind == PropKind::rock) return {.triangles = gfx::TriangleSize::tiny, .rimLight = 0.15F};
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

#include "scenes/planet/view/shapes/prop_models.h"

#include "scenes/planet/world/mistakes.h"
#include "scenes/planet/world/scatter.h"

namespace tinyworlds::planet {
namespace {

gfx::MeshData propShape(PropKind kind, int variant, Detail detail) {
  if (kind <= PropKind::bush) return treeShape(kind, variant, detail);
  if (kind == PropKind::rock) return rockShape(variant, detail);
  if (kind <= PropKind::mushrooms) return flowerShape(kind, variant, detail);
  return buildingShape(kind, variant, detail);
}

}  // namespace

PropModels::PropModels(gfx::Device& device)
    : tree_(gfx::loadModelSlot(device, "tree", {1.6F, 1.9F, 1.6F})),
      rock_(gfx::loadModelSlot(device, "rock", {0.6F, 0.45F, 0.6F})),
      house_(gfx::loadModelSlot(device, "house", {1.35F, 1.8F, 1.35F})) {
  for (int i = 0; i < kShapes; ++i) {
    shapes_.push_back(propShape(kindOf(i), i / kDetails % kVariants, static_cast<Detail>(i % kDetails)));
  }
}

int PropModels::shapeIndex(const Prop& prop, Detail detail) {
  const auto variant = static_cast<int>(prop.variety * kVariants);
  return (static_cast<int>(prop.kind) * kVariants + variant) * kDetails + static_cast<int>(detail);
}

const gfx::MeshData& PropModels::shadowShape(const Prop& prop) const {
  const gfx::Model* own = userModel(prop.kind);
  constexpr std::size_t kMostIndices = 15000;  // a heavier model would take too long, so its stand-in casts
  if (own != nullptr && own->mesh.indices.size() <= kMostIndices) return own->mesh;
  return shapes_[shapeIndex(prop, Detail::plain)];
}

const gfx::Model* PropModels::userModel(PropKind kind) const {
  if (isTree(kind) && tree_) return &*tree_;
  if (kind == PropKind::rock && rock_) return &*rock_;
  if (kind == PropKind::cottage && house_) return &*house_;
  return nullptr;
}

glm::mat4 propTransform(const Prop& prop, bool upright) {
  const glm::dmat3 basis = (upright ? uprightBasis : mistake::worldUpBasis)(prop.foot(), prop.facing);
  glm::mat4 transform(glm::mat3(basis * (prop.height / usualHeight(prop.kind))));
  transform[3] = glm::vec4(prop.foot(), 1);
  return transform;
}

}  // namespace tinyworlds::planet

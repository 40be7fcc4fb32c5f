#include "scenes/planet/view/props_view.h"

#include <algorithm>

#include "techniques/noise.h"

namespace tinyworlds::planet {
namespace {

Detail propDetail(const Shot& shot, const Prop& prop) {
  const float pixels = shot.pixelsPerUnit(prop.foot());
  const bool small = !prop.solid();
  if (shot.quality == Quality::high) return pixels > 20 ? Detail::fine : Detail::plain;
  // By distance too, so that a large window costs no more triangles than a small one.
  const float distance = glm::distance(glm::vec3(prop.foot()), shot.eye);
  if (shot.quality == Quality::low) return distance < (small ? 6.5F : 10.5F) ? Detail::plain : Detail::coarse;
  if (distance < (small ? 10.0F : 17.0F)) return Detail::fine;
  return small && distance > 17 ? Detail::coarse : Detail::plain;
}

// How clear of the line from the eye to the walker a prop stands: 0 in the way, 1 well clear.
float clearOfSight(const Shot& shot, const Prop& prop) {
  if (prop.height < 1.2) return 1;
  const glm::vec3 head = shot.walker + glm::normalize(shot.walker) * 0.45F;
  const glm::vec3 sight = shot.eye - head;
  float clearance = 99;
  for (const double level : {0.45, 0.75}) {
    const glm::vec3 centre = prop.up * (prop.ground + level * prop.height);
    const float along = std::clamp(glm::dot(centre - head, sight) / glm::dot(sight, sight), 0.07F, 1.0F);
    clearance = std::min(clearance, glm::distance(centre, head + sight * along));
    clearance = std::min(clearance, glm::distance(centre, shot.eye) - 1.5F);
  }
  const auto reach = static_cast<float>(isTree(prop.kind) ? prop.crownRadius : prop.radius);
  return std::max(glm::smoothstep(-0.05F, 0.3F, clearance - reach), shot.wide);
}

}  // namespace

PropsView::PropsView(const PropModels& models) {
  for (int i = 0; i < PropModels::kShapes; ++i) batches_.push_back({Figure(models.shape(i)), {}});
  const gfx::Model* last = nullptr;
  for (int kind = 0; kind < kPropKinds; ++kind) {
    const gfx::Model* model = models.userModel(static_cast<PropKind>(kind));
    if (model == nullptr) continue;
    if (model != last) batches_.push_back({Figure(*model), {}});
    userBatch_[kind] = static_cast<int>(batches_.size()) - 1;
    last = model;
  }
  batches_.push_back({Figure(windmillSails()), {}});
}

void PropsView::build(const Geography& geography, const GroundAtlas& atlas) {
  planted_.clear();
  std::vector<std::size_t> counts(batches_.size());
  Random random(geography.seed());
  for (const Prop& prop : geography.props()) {
    const float warmth = prop.kind < PropKind::lantern ? random.between(-0.04F, 0.04F) : 0;
    const float sun = prop.solid() ? 1 : atlas.lightAt(prop.up).x;
    planted_.push_back({&prop, gfx::Instance(propTransform(prop), {1 + warmth, 1, 1 - warmth, sun})});
    for (const Detail detail : {Detail::fine, Detail::plain, Detail::coarse})
      ++counts[PropModels::shapeIndex(prop, detail)];
  }
  for (std::size_t i = 0; i < batches_.size(); ++i) {
    batches_[i].instances.reserve(i < PropModels::kShapes ? counts[i] : planted_.size());
  }
  ghosts_.reserve(planted_.size() + 1);
}

void PropsView::gather(const Shot& shot, const Planted& planted, bool upright) {
  const Prop& prop = *planted.prop;
  const gfx::Instance placed =
      upright ? planted.instance : gfx::Instance(propTransform(prop, false), planted.instance.tint);
  const glm::vec3 up = glm::normalize(glm::vec3(placed.rows[0].y, placed.rows[1].y, placed.rows[2].y));
  const auto height = static_cast<float>(prop.height);
  const float size = std::max(0.55F * height, static_cast<float>(prop.crownRadius) * 1.3F);
  if (!shot.sees(glm::vec3(prop.foot()) + up * (height / 2), size)) return;

  const float clear = clearOfSight(shot, prop);
  const auto add = [&](Batch& batch, const gfx::Instance& instance) {
    if (clear < 1) {
      ghosts_.push_back({&batch.figure, instance, glm::mix(0.22F, 1.0F, clear)});
    } else {
      batch.instances.push_back(instance);
    }
  };
  const int own = userBatch_[static_cast<std::size_t>(prop.kind)];
  add(batches_[own != 0 ? own : PropModels::shapeIndex(prop, propDetail(shot, prop))], placed);
  if (prop.kind == PropKind::windmill) {
    add(batches_.back(), gfx::Instance(propTransform(prop, upright) *
                                       gfx::place(kSailsHub, glm::vec3(1), {0, 0, 0.5F - shot.phase(0.6)})));
  }
}

void PropsView::draw(const Shot& shot, const ModelPainter& painter, bool upright) {
  ghosts_.clear();
  for (Batch& batch : batches_) batch.instances.clear();
  for (const Planted& planted : planted_) gather(shot, planted, upright);
  for (const Batch& batch : batches_) painter.draw(batch.figure, batch.instances);
}

void PropsView::addInvisibleGhost() {
  ghosts_.push_back({&batches_.back().figure, gfx::Instance(gfx::place({0, 0, 1}, glm::vec3(0.01F))), 0});
}

// Depth goes first, with no colour, so that only the nearest layer of leaves is blended in.
void PropsView::drawGhosts(const ModelPainter& painter) const {
  glEnable(GL_BLEND);
  glBlendEquation(GL_FUNC_ADD);
  glBlendFuncSeparate(GL_CONSTANT_ALPHA, GL_ONE_MINUS_CONSTANT_ALPHA, GL_ZERO, GL_ONE);
  for (const bool depthOnly : {true, false}) {
    for (const Ghost& ghost : ghosts_) {
      glBlendColor(0, 0, 0, depthOnly ? 0 : ghost.opacity);
      painter.draw(*ghost.figure, ghost.instance);
    }
  }
  glDisable(GL_BLEND);
}

}  // namespace tinyworlds::planet

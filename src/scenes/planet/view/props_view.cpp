#include "scenes/planet/view/props_view.h"

#include <algorithm>
#include <glm/gtc/matrix_transform.hpp>
#include <utility>

#include "scenes/kit/fliers.h"
#include "scenes/planet/view/ground/relief.h"
#include "techniques/noise.h"

namespace tinyworlds::planet {
namespace {

// How far a prop keeps its finest shape, as a part of the level's detail distance.
float fineReach(const Prop& prop) {
  if (prop.kind > PropKind::lantern) return 1.3F;  // buildings
  if (prop.solid()) return 1.13F;
  return prop.kind == PropKind::mushrooms ? 0.7F : 0.38F;  // cards stand in well for flowers
}

// By distance and not by size on the screen, so that a large window costs no more triangles than a small one.
Detail propDetail(const Shot& shot, const Prop& prop) {
  const float distance = glm::distance(glm::vec3(prop.foot()), shot.eye);
  const float reach = shot.level.detailDistance * fineReach(prop);
  int coarser = (distance > reach ? 1 : 0) + (!prop.solid() && distance > 2.6F * reach ? 1 : 0);
  const bool facesAWideView = shot.wide > 0.9F && distance < glm::length(shot.eye) + 1;
  if (facesAWideView) coarser = std::min(coarser, prop.solid() ? 0 : 1);
  return static_cast<Detail>(std::min(static_cast<int>(shot.level.detail) + coarser, 2));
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

// It hops from one side to the other, and pecks. It shrinks away with distance, and at night.
glm::mat4 perchOnRock(const Shot& shot, const Prop& rock, float presence) {
  const float own = 100 * static_cast<float>(rock.variety);
  const float turn = std::clamp(5 * std::sin(shot.phase(0.9) + own), -1.0F, 1.0F);
  const float peck = glm::smoothstep(0.9F, 1.0F, std::sin(shot.phase(2.3) + own));
  return gfx::place({0, kRockTop + 0.06F * (1 - turn * turn), 0}, glm::vec3(0.78F * presence),
                    {0.7F * peck - 0.15F, own + 0.6F * turn, 0});
}

}  // namespace

PropsView::PropsView(gfx::Device& device)
    : usersTree_(gfx::drawablesOfSlot(device, "tree", {1.6F, 1.9F, 1.6F})),
      usersRock_(gfx::drawablesOfSlot(device, "rock", {0.6F, 0.45F, 0.6F})),
      usersHouse_(gfx::drawablesOfSlot(device, "house", {1.35F, 1.8F, 1.35F})),
      sails_(windmillSails, {}),
      bluebird_(
          kit::bird({gfx::rgb(0x48a0f0), gfx::rgb(0xffc888), gfx::rgb(0x3070d0), gfx::rgb(0xffb030)}, 10),
          {.shading = gfx::Shading::foliage,
           .caster = gfx::Caster::minor,
           .triangles = gfx::TriangleSize::tiny}) {}

const gfx::ModelDrawables* PropsView::usersModelFor(const Prop& prop) const {
  if (isTree(prop.kind) && usersTree_) return &*usersTree_;
  if (prop.kind == PropKind::rock && usersRock_) return &*usersRock_;
  return prop.kind == PropKind::cottage && usersHouse_ ? &*usersHouse_ : nullptr;
}

const gfx::LevelsOfDetail& PropsView::shapeOf(const Prop& prop) {
  const auto shape = [&](Detail detail) { return propShape(prop.kind, variantOf(prop), detail, leafiness_); };
  return shapes_.try_emplace({prop.kind, variantOf(prop)}, shape, materialOf(prop.kind)).first->second;
}

void PropsView::build(const Geography& geography, const gfx::QualityLevel& level) {
  if (std::exchange(leafiness_, level.leafiness) != level.leafiness) shapes_.clear();
  planted_.clear();
  Random random(geography.seed());
  for (const Prop& prop : geography.props()) {
    const float warmth = prop.kind < PropKind::lantern ? random.between(-0.04F, 0.04F) : 0;
    const glm::mat4 settle = gfx::place(ontoDrawnGround(geography, prop.foot()));
    const gfx::ModelDrawables* own = usersModelFor(prop);
    planted_.push_back({&prop,
                        own != nullptr ? nullptr : &shapeOf(prop),
                        own,
                        settle * propTransform(prop, true),
                        settle * propTransform(prop, false),
                        {1 + warmth, 1, 1 - warmth}});
  }
}

void PropsView::addTo(gfx::RenderScene& scene, const Shot& shot, bool upright) const {
  for (const Planted& planted : planted_) {
    const Prop& prop = *planted.prop;
    if (!prop.solid() && !shot.sees(prop.foot(), 0.5F))
      continue;  // its shadow is too short to reach the picture
    // From afar, fewer and larger flowers read as flowers, and not as speckle. None show past the terminator.
    const float sunny = glm::smoothstep(0.0F, 0.25F, glm::dot(glm::vec3(prop.up), scene.lighting.toSun));
    const float size = glm::mix(1.0F, glm::fract(prop.variety * 31) < 0.6 ? 1.7F * sunny : 0, shot.wide);
    if (!prop.solid() && size < 0.05F) continue;
    glm::mat4 transform = upright ? planted.upright : planted.mistaken;
    if (!prop.solid()) transform = glm::scale(transform, glm::vec3(size));
    const glm::vec4 tint(planted.tint, 1 - 0.78F * (1 - clearOfSight(shot, prop)));
    if (planted.usersOwn != nullptr) {
      planted.usersOwn->addTo(scene, gfx::Instance(transform, tint));
    } else {
      scene.add((*planted.builtIn)[propDetail(shot, prop)], gfx::Instance(transform, tint));
    }
    if (prop.kind == PropKind::rock && planted.builtIn != nullptr && shot.level.detail == Detail::fine) {
      const float presence = glm::smoothstep(9.0F, 7.5F, glm::distance(glm::vec3(prop.foot()), shot.eye)) *
                             (1 - shot.hour.night);
      if (presence > 0.05F) scene.add(bluebird_, transform * perchOnRock(shot, prop, presence));
    }
    if (prop.kind != PropKind::windmill) continue;
    scene.add(
        sails_[propDetail(shot, prop)],
        gfx::Instance(transform * gfx::place(kSailsHub, glm::vec3(1), {0, 0, 0.5F - shot.phase(0.6)}), tint));
  }
}

}  // namespace tinyworlds::planet

#include "scenes/planet/view/turntable_view.h"

#include <glm/gtc/constants.hpp>

#include "scenes/kit/crate.h"
#include "scenes/kit/pieces.h"
#include "scenes/planet/view/ground/relief.h"
#include "scenes/planet/view/shapes/prop_models.h"
#include "scenes/planet/view/shapes/turntable.h"

namespace tinyworlds::planet {

using gfx::place;
using gfx::rgb;

TurntableView::TurntableView(gfx::Device& device)
    : usersCrate_(gfx::drawablesOfSlot(device, "crate", glm::vec3(1))), crateShadow_(kit::crateOutline()) {}

void TurntableView::build(const Geography& geography, gfx::Detail detail) {
  // The light wraps round it, as it is mostly seen from its shaded side.
  crate_ = gfx::Drawable(kit::crate(detail), {.shading = gfx::Shading::foliage, .rimLight = 0.4F});
  crate_.shadowProxy = &crateShadow_;

  constexpr gfx::Material kFloor{
      .caster = gfx::Caster::minor, .triangles = gfx::TriangleSize::large, .rimLight = 0.05F};
  constexpr gfx::Material kTurf{
      .shading = gfx::Shading::terrain, .caster = gfx::Caster::none, .specular = 0, .rimLight = 0.03F};
  geography_ = &geography;
  border_.reset();
  const std::span<const TurntableSite> sites = geography.turntables();
  for (std::size_t i = 0; i < sites.size(); ++i) {
    decks_[i] = gfx::Drawable(deckShape(sites[i], i == 0 ? rgb(0x60b0ac) : rgb(0xe08880), detail), kFloor);
    turfs_[i] = gfx::Drawable(borderTurfShape(sites[i]), kTurf);
  }
  if (!sites.empty() && detail == Detail::fine)
    border_.emplace([&](gfx::Detail level) { return borderDriftShape(sites[0], level); },
                    materialOf(PropKind::tulips));
}

void TurntableView::addTo(gfx::RenderScene& scene, const Shot& shot, const Picture& picture) const {
  for (const Picture::Crate& crate : picture.crates) {
    const float brightness = crate.inReach ? 1.24F + 0.04F * std::sin(shot.phase(5)) : 1.1F;
    const glm::mat4 transform =
        place(crate.centre + ontoDrawnGround(*geography_, crate.centre)) *
        glm::mat4(glm::mat4_cast(crate.orientation)) *
        place({0, -crate.halfSize, 0}, glm::vec3(static_cast<float>(2 * crate.halfSize)));
    const gfx::Instance instance(transform, {glm::vec3(brightness), 1});
    if (usersCrate_) {
      usersCrate_->addTo(scene, instance);
    } else {
      scene.add(crate_, instance);
    }
  }
  const std::span<const TurntableSite> sites = geography_->turntables();
  for (std::size_t i = 0; i < sites.size(); ++i) {
    const glm::mat4 frame = standAt({0, 0, 0}, sites[i].axis, Geography::startFacing());
    const double angle = std::fmod(picture.turntableAngles[i], glm::two_pi<double>());
    const glm::mat4 turned = frame * place({0, 0, 0}, glm::vec3(1), {0, angle, 0});
    const float distance = glm::distance(shot.eye, glm::vec3(sites[i].axis * sites[i].deck));
    const bool near = distance < 0.38F * shot.level.detailDistance;
    for (int drift = 0; drift < kBorderDrifts && border_; ++drift)
      scene.add((*border_)[near ? Detail::fine : Detail::plain],
                turned * kit::standAt({}, kit::kTurn * kit::fraction(drift, kBorderDrifts)));
    scene.add(turfs_[i], turned);
    scene.add(decks_[i], turned);
  }
}

}  // namespace tinyworlds::planet

#include "scenes/planet/view/turntable_view.h"

#include <algorithm>
#include <glm/gtc/constants.hpp>

#include "scenes/planet/view/shapes/turntable.h"

namespace tinyworlds::planet {
namespace {

using gfx::place;
using gfx::rgb;

Figure crateFigure(gfx::Device& device) {
  const std::optional<gfx::Model> own = gfx::loadCubeSlot(device, "crate");
  if (!own) return Figure(plankedCrate());
  return Figure(gfx::Model{gfx::MeshData().add(own->mesh, place({0, -0.5F, 0})), own->texture});
}

}  // namespace

TurntableView::TurntableView(gfx::Device& device) : crate_(crateFigure(device)) {}

void TurntableView::build(const Geography& geography) {
  sites_ = geography.turntables();
  for (std::size_t i = 0; i < sites_.size(); ++i) {
    decks_[i] = Figure(deckShape(sites_[i], i == 0 ? rgb(0x6cc4c4) : rgb(0xf590a0)));
    kerbs_[i] = Figure(kerbShape(sites_[i]));
  }
}

gfx::Instance TurntableView::turnedBy(std::size_t site, double angle) const {
  return gfx::Instance(standAt({0, 0, 0}, sites_[site].axis, Geography::startFacing()) *
                       place({0, 0, 0}, glm::vec3(1), {0, std::fmod(angle, glm::two_pi<double>()), 0}));
}

void TurntableView::draw(const Picture& picture, const Shot& shot, const ModelPainter& painter) const {
  for (const Picture::Crate& crate : picture.crates) {
    if (!shot.sees(crate.centre, static_cast<float>(3 * crate.halfSize))) continue;
    const float brightness = crate.inReach ? 1.14F + 0.04F * std::sin(shot.phase(5)) : 1;
    const gfx::Instance instance(crateTransform(crate), {glm::vec3(brightness), 1});
    painter.drawFloor(crate_, instance);
  }
  for (std::size_t i = 0; i < sites_.size(); ++i) {
    const TurntableSite& site = sites_[i];
    const auto radius = static_cast<float>(site.radius);
    if (!shot.frustum.sees(site.axis * site.deck, radius + 0.3F) ||
        !shot.clearsHorizon(site.axis, (radius + 0.3F) / shot.radius, static_cast<float>(site.deck))) {
      continue;
    }
    painter.drawFloor(decks_[i], turnedBy(i, picture.turntableAngles[i]));
    painter.drawFloor(kerbs_[i], turnedBy(i, 0));
  }
}

void TurntableView::drawShadow(const CrateShadow& shadow, const Picture& picture,
                               const ModelPainter& painter) const {
  for (std::size_t i = 0; i < sites_.size(); ++i) {
    if (shadow.reaches(sites_[i].axis * sites_[i].deck, static_cast<float>(sites_[i].radius))) {
      painter.drawShadow(shadow, decks_[i], turnedBy(i, picture.turntableAngles[i]));
    }
  }
}

}  // namespace tinyworlds::planet

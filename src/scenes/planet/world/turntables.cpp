#include "scenes/planet/world/turntables.h"

namespace tinyworlds::planet {

Turntables::Turntables(std::span<const TurntableSite> sites) : sites_(sites) {
  turn(0);
  turn(0);
}

void Turntables::turn(double angle) {
  if (sites_.empty()) return;
  lastAngle_ = angle_;
  angle_ += angle;
  for (int i = 0; i < kCount; ++i) {
    const TurntableSite& site = sites_[i];
    motions_[i] = {motions_[i].after, {site.axis * site.deck, glm::angleAxis(this->angle(i), site.axis)}};
  }
}

Turntables Turntables::partWay(double blend) const {
  Turntables between = *this;
  between.turn((lastAngle_ - angle_) * (1 - blend));
  return between;
}

PlatformMotion Turntables::motion(int platform) const {
  return platform == kNoPlatform ? PlatformMotion{} : motions_[platform];
}

Anchored Turntables::anchor(const glm::dvec3& world, int platform) const {
  return {glm::conjugate(motion(platform).after.orientation) * world, platform};
}

glm::dvec3 Turntables::locate(const Anchored& anchored) const {
  return motion(anchored.platform).after.orientation * anchored.local;
}

}  // namespace tinyworlds::planet

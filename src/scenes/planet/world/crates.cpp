#include "scenes/planet/world/crates.h"

#include <algorithm>
#include <cmath>

namespace tinyworlds::planet {
namespace {

// Whether one of the first crate's sides has all of the second beyond it.
bool sideSeparates(const Crate& first, const Crate& second) {
  const glm::dvec3 offset = (second.pose.up - first.pose.up) * std::min(first.base, second.base);
  const auto separates = [&](const glm::dvec3& normal) {
    const double spread =
        std::abs(glm::dot(second.pose.forward, normal)) + std::abs(glm::dot(second.pose.left(), normal));
    return std::abs(glm::dot(offset, normal)) >= Crate::kHalfSize * (1 + spread);
  };
  return separates(first.pose.forward) || separates(first.pose.left());
}

}  // namespace

std::optional<Overlap> Crate::overlap(const glm::dvec3& place, double radius) const {
  if (glm::distance(place, pose.up) * base > kCornerReach + radius) return std::nullopt;
  const glm::dvec2 at = glm::dvec2(glm::dot(place, pose.left()), glm::dot(place, pose.forward)) * base;
  const glm::dvec2 beyond = glm::abs(at) - kHalfSize;
  glm::dvec2 way = glm::max(beyond, 0.0);
  double gap = glm::length(way);
  if (gap == 0) {  // the disc's centre is inside, and leaves by the nearest side
    gap = std::max(beyond.x, beyond.y);
    way = beyond.x > beyond.y ? glm::dvec2(1, 0) : glm::dvec2(0, 1);
  }
  if (gap >= radius) return std::nullopt;
  const glm::dvec3 outward =
      pose.left() * std::copysign(way.x, at.x) + pose.forward * std::copysign(way.y, at.y);
  return Overlap{tangentAt(place, glm::normalize(outward)), radius - gap, kFirstCrateId};
}

bool Crate::overlaps(const Crate& other) const {
  return glm::distance(pose.up, other.pose.up) * base < 2 * kCornerReach && !sideSeparates(*this, other) &&
         !sideSeparates(other, *this);
}

double crateBaseAt(const Landscape& landscape, const glm::dvec3& place) {
  constexpr double kRamp = 0.75;
  const std::span<const TurntableSite> sites = landscape.geography().turntables();
  if (const int deck = landscape.deckAt(place); deck != kNoPlatform) return sites[deck].deck;
  const double land = landscape.geography().land(place);
  double base = land;
  for (int deck = 0; deck < std::ssize(sites); ++deck) {
    const double down = glm::smoothstep(0.0, kRamp, landscape.beyondRim(deck, place));
    base = std::max(base, glm::mix(sites[deck].deck, land, down));
  }
  return base;
}

Crates::Crates(const Landscape& landscape, const Turntables& turntables) : landscape_(&landscape) {
  const std::span<const TurntableSite> sites = turntables.sites();
  if (sites.empty()) return;
  const auto fromAxis = [&](int deck, double bearing, double distance) {
    const SurfacePose centre{sites[deck].axis, tangentAt(sites[deck].axis, Geography::start())};
    return placedAt(advanced(turned(centre, bearing), distance / sites[deck].deck));
  };
  crates_[count_++] = fromAxis(0, -0.9, 1.2);
  crates_[count_++] = fromAxis(1, 2.0, 1.2);
  // Behind the first turntable, clear of the footpath and of the way round either rim.
  for (int attempt = 0; attempt < 24; ++attempt) {
    const Crate crate = fromAxis(0, 1.6 + 0.26 * attempt, sites[0].radius + 1.2);
    const glm::dvec3 place = crate.pose.up;
    if (landscape.signedDistanceAt(place) > 0.35 && landscape.beyondRim(1, place) > 1.2 &&
        std::abs(landscape.geography().pathOffset(place)) > kPathWidth && fits(crate, count_)) {
      crates_[count_++] = crate;
      break;
    }
  }
}

void Crates::ride(const Turntables& turntables, const std::optional<glm::dvec3>& pinned) {
  // All move first, so that two that touch on one turntable do not stop each other.
  const std::array<Crate, kMost> before = crates_;
  std::array<bool, kMost> moved{};
  for (int i = 0; i < count_; ++i) {
    moved[i] = crates_[i].floor != kNoPlatform;
    if (moved[i]) crates_[i].pose = rotated(crates_[i].pose, turntables.motion(crates_[i].floor).rotation());
  }
  for (bool settled = false; !settled;) {
    settled = true;
    for (int i = 0; i < count_; ++i) {
      if (!moved[i] || (fits(crates_[i], i) && !(pinned && crates_[i].overlap(*pinned, kWalkerRadius))))
        continue;
      crates_[i] = before[i];
      moved[i] = false;
      settled = false;
    }
  }
}

bool Crates::push(int index, const glm::dquat& rotation) {
  const Crate moved = placedAt(rotated(crates_[index].pose, rotation));
  if (!fits(moved, index)) return false;
  crates_[index] = moved;
  return true;
}

Crate Crates::placedAt(const SurfacePose& pose) const {
  return {pose, crateBaseAt(*landscape_, pose.up), landscape_->deckAt(pose.up)};
}

bool Crates::fits(const Crate& crate, int index) const {
  for (int other = 0; other < count_; ++other) {
    if (other != index && crate.overlaps(crates_[other])) return false;
  }
  for (const Pillar& pillar : landscape_->pillarsNear(crate.pose.up)) {
    if (crate.overlap(pillar.up, pillar.radius)) return false;
  }
  return crate.floor != kNoPlatform || landscape_->geography().isDry(crate.pose.up);
}

}  // namespace tinyworlds::planet

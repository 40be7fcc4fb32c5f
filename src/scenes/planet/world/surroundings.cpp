#include "scenes/planet/world/surroundings.h"

#include <algorithm>
#include <numbers>

namespace tinyworlds::planet {
namespace {

bool clearsTop(double feetRadius, double top) {
  constexpr double kLedgeHelp = 0.03;  // a jump that falls this little short still gets up
  return feetRadius >= top - kLedgeHelp;
}

}  // namespace

Floor Surroundings::floorAt(const glm::dvec3& up, double feetRadius) const {
  const int deck = landscape->deckAt(up);
  Floor floor = deck == kNoPlatform ? Floor{landscape->geography().land(up), kLandId}
                                    : Floor{turntables.sites()[deck].deck, kFirstDeckId + deck};
  const auto isHigherFloor = [&](double top) { return top > floor.radius && clearsTop(feetRadius, top); };
  for (const Pillar& pillar : landscape->pillarsNear(up)) {
    if (isHigherFloor(pillar.top) && pillar.gapTo(up) < kWalkerRadius) floor = {pillar.top, pillar.id};
  }
  for (int i = 0; i < std::ssize(crates.all()); ++i) {
    if (isHigherFloor(crates[i].top()) && crates[i].overlap(up, kWalkerRadius)) {
      floor = {crates[i].top(), kFirstCrateId + i};
    }
  }
  return floor;
}

std::optional<Overlap> Surroundings::overlapAt(const glm::dvec3& up, double feetRadius) const {
  std::optional<Overlap> deepest = landscape->seaAt(up);
  for (const Pillar& pillar : landscape->pillarsNear(up)) {
    const double depth = kWalkerRadius - pillar.gapTo(up);
    if (depth > (deepest ? deepest->depth : 0) && !clearsTop(feetRadius, pillar.top)) {
      deepest = Overlap{-tangentAt(up, pillar.up), depth, pillar.id};
    }
  }
  for (const Crate& crate : crates.all()) {
    if (clearsTop(feetRadius, crate.top())) continue;
    const std::optional<Overlap> overlap = crate.overlap(up, kWalkerRadius);
    if (overlap && (!deepest || overlap->depth > deepest->depth)) deepest = overlap;
  }
  return deepest;
}

int Surroundings::platformOf(const Floor& floor) const {
  if (floor.id < kFirstDeckId || floor.id >= kFirstPropId) return kNoPlatform;
  return floor.id < kFirstCrateId ? floor.id - kFirstDeckId : crates[floor.id - kFirstCrateId].floor;
}

glm::dvec3 Surroundings::nearestFreePlace(const glm::dvec3& place) const {
  if (isFree(place)) return place;
  constexpr int kSpokes = 72;
  const SurfacePose centre{place, tangentAt(place, place)};
  for (double reach = 0; reach < std::numbers::pi;) {
    reach += std::max(0.002, 0.02 * reach);
    for (int spoke = 0; spoke < kSpokes; ++spoke) {
      const glm::dvec3 trial = advanced(turned(centre, 2 * std::numbers::pi * spoke / kSpokes), reach).up;
      if (landscape->signedDistanceAt(trial) > 0.01 && isFree(trial)) return trial;
    }
  }
  return Geography::start();
}

}  // namespace tinyworlds::planet

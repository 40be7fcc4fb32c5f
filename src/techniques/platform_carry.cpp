#include "platform_carry.h"

#include <algorithm>

namespace tinyworlds {
namespace {

// The part of the carrier's motion that still applies after this long in the air.
double carriedShare(const CarrySettings& settings, double airTime) {
  switch (settings.leave) {
    case LeaveRule::carry: return 1;
    case LeaveRule::timed: return airTime < settings.carryTime ? 1 : 0;
    case LeaveRule::fade: return airTime < settings.fadeTime ? 1 - airTime / settings.fadeTime : 0;
    default: return 0;
  }
}

}  // namespace

glm::dquat PlatformMotion::rotation() const {
  return glm::normalize(after.orientation * glm::conjugate(before.orientation));
}

glm::dvec3 PlatformMotion::carry(const glm::dvec3& point) const {
  return after.position + rotation() * (point - before.position);
}

void standOn(CarryState& state, int platform) { state = {.floor = platform, .carrier = platform}; }

void takeOff(CarryState& state, const CarrySettings& settings, const PlatformMotion& floorMotion,
             const glm::dvec3& position, double dt) {
  if (state.airborne) return;
  if (state.floor != kNoPlatform && settings.leave == LeaveRule::velocity) {
    // From a tick behind to a tick ahead, the chord is parallel to the tangent.
    const PlatformMotion backwards{floorMotion.after, floorMotion.before};
    state.velocity = (floorMotion.carry(position) - backwards.carry(position)) / (2 * dt);
  }
  state.carrier = carriedShare(settings, 0) > 0 ? state.floor : kNoPlatform;
  state.floor = kNoPlatform;
  state.airborne = true;
}

Carried carryRider(CarryState& state, const CarrySettings& settings, const PlatformMotion& motion,
                   const glm::dvec3& position, double dt) {
  double share = 1;
  if (state.airborne) {
    share = carriedShare(settings, state.airTime + dt / 2);
    state.airTime += dt;
    const bool tooFar = settings.cutOffDistance > 0 &&
                        glm::distance(position, motion.before.position) > settings.cutOffDistance;
    if (share <= 0 || tooFar) state.carrier = kNoPlatform;
  }
  const glm::dquat noTurn(1, 0, 0, 0);
  if (state.carrier == kNoPlatform) return {position + state.velocity * dt, noTurn};
  if (share >= 1) return {motion.carry(position), motion.rotation()};
  return {glm::mix(position, motion.carry(position), share),
          glm::normalize(glm::slerp(noTurn, motion.rotation(), share))};
}

}  // namespace tinyworlds

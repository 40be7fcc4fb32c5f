#include "platform_carry.h"

#include <algorithm>

namespace tinyworlds {

glm::dquat PlatformMotion::rotation() const {
  return glm::normalize(after.orientation * glm::conjugate(before.orientation));
}

glm::dvec3 PlatformMotion::carry(const glm::dvec3& point) const {
  //! [rotate with the platform]
  const glm::dvec3 offset = point - before.position;
  // Rotating the offset keeps its length, at any step size.
  const glm::dvec3 moved = rotation() * offset;
  return after.position + moved;
  //! [rotate with the platform]
}

namespace {

// The fraction of the carrier's motion that still applies after this long in the air.
double carriedShare(const CarrySettings& settings, double airTime) {
  switch (settings.leave) {
    case LeaveRule::carry: return 1;
    case LeaveRule::timed: return airTime < settings.carryTime ? 1 : 0;
    case LeaveRule::fade: return airTime < settings.fadeTime ? 1 - airTime / settings.fadeTime : 0;
    default: return 0;
  }
}

}  // namespace

Carried carryRider(CarryState& state, const CarrySettings& settings, const PlatformMotion& motion,
                   const glm::dvec3& position, double dt) {
  // 1. In the air, the leave rule says how much of the motion applies, and when the carrier lets go.
  double share = 1;
  if (state.airborne) {
    share = carriedShare(settings, state.airTime + dt / 2);
    state.airTime += dt;
    const bool tooFar = settings.cutOffDistance > 0 &&
                        glm::distance(position, motion.before.position) > settings.cutOffDistance;
    if (share <= 0 || tooFar) state.carrier = kNoPlatform;
  }

  // 2. With no carrier, only the velocity from take-off is left.
  const glm::dquat noTurn(1, 0, 0, 0);
  if (state.carrier == kNoPlatform) return {position + state.velocity * dt, noTurn};

  // 3. Move and turn as a point of the platform does, or by that share of it.
  if (share >= 1) return {motion.carry(position), motion.rotation()};
  return {glm::mix(position, motion.carry(position), share),
          glm::normalize(glm::slerp(noTurn, motion.rotation(), share))};
}

void standOn(CarryState& state, int platform) { state = {.floor = platform, .carrier = platform}; }

void takeOff(CarryState& state, const CarrySettings& settings, const PlatformMotion& floorMotion,
             const glm::dvec3& position, double dt) {
  if (state.airborne) return;
  if (state.floor != kNoPlatform && settings.leave == LeaveRule::velocity) {
    // A central difference, from a tick behind to a tick ahead: that chord is parallel to the tangent.
    const PlatformMotion backwards{floorMotion.after, floorMotion.before};
    state.velocity = (floorMotion.carry(position) - backwards.carry(position)) / (2 * dt);
  }
  state.carrier = carriedShare(settings, 0) > 0 ? state.floor : kNoPlatform;
  state.floor = kNoPlatform;
  state.airborne = true;
}

}  // namespace tinyworlds

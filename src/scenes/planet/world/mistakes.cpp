#include "scenes/planet/world/mistakes.h"

#include <algorithm>

#include "core/input.h"

namespace tinyworlds::planet::mistake {
namespace {

constexpr glm::dvec3 kWorldUp{0, 1, 0};

SurfacePose facingNorth(const glm::dvec3& up) { return {up, tangentAt(up, kWorldUp)}; }

}  // namespace

// Looking straight along the y axis there is no answer, and lookAt gives NaN. tangentAt() picks any.
Camera withWorldUp(Camera camera) {
  //! [camera up]
  const glm::dvec3 forward = camera.forward;
  // Up is the world's y axis, wherever the walker is.
  const glm::dvec3 worldUp(0, 1, 0);
  const glm::dvec3 up = tangentAt(forward, worldUp);
  camera.up = up;
  //! [camera up]
  return camera;
}

SurfacePose keepCompassHeading(const SurfacePose& before, const glm::dvec3& newUp) {
  //! [compass heading]
  const SurfacePose north = facingNorth(before.up);
  const double heading = bearingOf(north, before.forward);
  const glm::dvec3 up = newUp;
  // Forward keeps its angle to north, so the path curves.
  const glm::dvec3 forward = turned(facingNorth(up), heading).forward;
  return {up, forward};
  //! [compass heading]
}

WalkerEvents SummedSteps::step(WalkerState& state, const WalkerSettings& settings,
                               const WalkerControls& controls, const Ground& ground) {
  constexpr double kSlidePerStep = 1.5;
  if (ticksLeft_-- == 0) {
    ticksLeft_ = kTicksPerSecond / 2 - 1;
    upAtStepStart_ = state.pose.up;
  }
  state.pose = turned(state.pose, controls.turn * settings.turnSpeed * kTick);
  const double length = controls.go * settings.walkSpeed * kTick;
  const glm::dvec3 heading = tangentAt(upAtStepStart_, state.pose.forward);
  const glm::dvec3 from = state.pose.up;
  WalkerEvents events;
  if (length == 0) return events;

  //! [summed steps]
  const double radius = state.feetRadius();
  // A step is a straight line, which leaves the sphere.
  const glm::dvec3 position = state.feet() + heading * length;
  const SurfacePose to = transported(state.pose, glm::normalize(position));
  events.bumped = ground.overlapAt(to.up, radius);
  if (events.bumped) {
    shiftWalker(state, ground, to, kSlidePerStep * std::abs(length));
  } else {
    state.pose = to;
    state.floor = ground.floorAt(to.up, radius);
  }
  // The feet stay where the sum has put them.
  state.height = std::max(glm::length(position) - state.floor.radius, 0.0);
  //! [summed steps]
  events.walked = angleBetween(from, state.pose.up) * radius;
  return events;
}

glm::dmat3 worldUpBasis(const glm::dvec3& /*position*/, const glm::dvec3& facing) {
  //! [world up]
  // Up is the world's y axis, as on flat ground.
  const glm::dvec3 up(0, 1, 0);
  const glm::dvec3 front = tangentAt(up, facing);
  const glm::dvec3 side = glm::cross(up, front);
  return {side, up, front};
  //! [world up]
}

Route straightRoute(const glm::dvec3& start, const glm::dvec3& goal) {
  Route route;
  //! [straight route]
  route.corners.assign({start, goal});
  // Go straight, whatever is in the way.
  route.reachesGoal = true;
  return route;
  //! [straight route]
}

void trackFloorOnly(const WalkerState& walker, CarryState& carry, const MovingGround& ground) {
  //! [forget the carrier]
  if (walker.grounded) {
    standOn(carry, ground.platformOf(walker.floor));
  } else {
    // With no floor under it, nothing carries it.
    carry.floor = kNoPlatform;
    carry.carrier = kNoPlatform;
    carry.airborne = true;
  }
  //! [forget the carrier]
}

bool carryOnlyOnGround(WalkerState& walker, CarryState& carry, const CarrySettings& settings,
                       const MovingGround& ground, double dt) {
  //! [carry only on the ground]
  // In the air the walker stays behind, and the floor turns on.
  PlatformMotion motion;
  if (walker.grounded) motion = ground.motionOf(carry.floor);
  const glm::dvec3 feet = walker.feet();
  const Carried carried = carryRider(carry, settings, motion, feet, dt);
  return placeCarriedWalker(walker, carry, carried, ground);
  //! [carry only on the ground]
}

void trackFloorByProbe(const WalkerState& state, bool jumped, CarryState& carry,
                       const CarrySettings& settings, const MovingGround& ground, double dt) {
  const PlatformMotion motion = ground.motionOf(carry.floor);
  //! [ground probe]
  // A ray 10 cm below the feet still hits just after a jump.
  const bool hasLanded = state.height <= 0.1;
  if (jumped) {
    takeOff(carry, settings, motion, state.feet(), dt);
  } else if (hasLanded) {
    // The false landing ends the flight, and the jump is forgotten.
    standOn(carry, ground.platformOf(state.floor));
  } else if (!carry.airborne) {
    // It leaves the floor again, with no jump to set a carrier.
    carry = {.carrier = kNoPlatform, .airborne = true};
  }
  //! [ground probe]
}

glm::dvec3 TangentCarry::carry(const PlatformMotion& motion, const glm::dvec3& point) {
  const glm::dquat turn = motion.rotation();
  const glm::dvec3 spin = 2.0 * glm::dvec3(turn.x, turn.y, turn.z);  // rad a tick, as the angle is small
  const bool newStep = ticksLeft_-- == 0;
  if (newStep) ticksLeft_ = kTicksPerSecond / 4 - 1;
  //! [tangent velocity]
  const glm::dvec3 offset = point - motion.before.position;
  // Each step follows the tangent, and ends outside the circle.
  if (newStep) velocity_ = glm::cross(spin, offset);
  return point + velocity_;
  //! [tangent velocity]
}

//! [fixed grab axis]
void carryLoadOnly(GrabState& grab, const glm::dquat& floorRotation) {
  const glm::dvec3 up = glm::normalize(floorRotation * grab.load.up);
  // The push axis stays as it was in the world.
  const glm::dvec3 axis = grab.load.forward;
  grab.load = {up, tangentAt(up, axis)};
}
//! [fixed grab axis]

}  // namespace tinyworlds::planet::mistake

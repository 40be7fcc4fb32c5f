#include "surface_walker.h"

#include <algorithm>
#include <cmath>

namespace tinyworlds {
namespace {

void snapToFloor(WalkerState& state, const Floor& floor);
bool jumpIfDue(WalkerState& state, const WalkerSettings& settings);
void fall(WalkerState& state, const WalkerSettings& settings, bool jumpHeld, double dt);
void walkAhead(WalkerState& state, double length, const Ground& ground, WalkerEvents& events);
void landIfDown(WalkerState& state, const WalkerSettings& settings, WalkerEvents& events);

}  // namespace

WalkerEvents stepWalker(WalkerState& state, const WalkerSettings& settings, const WalkerControls& controls,
                        const Ground& ground, double dt) {
  WalkerEvents events;
  // 1. Look at the floor again: a lift may have moved it since the last tick.
  snapToFloor(state, ground.floorAt(state.pose.up, state.feetRadius()));

  // 2. Jump, if a press is waiting and a jump is allowed.
  if (controls.jumpPressed) state.sincePress = 0;
  events.jumped = jumpIfDue(state, settings);
  state.sinceJump += dt;
  state.sincePress += dt;

  // 3. Turn on the spot.
  if (controls.turn != 0) state.pose = turned(state.pose, controls.turn * settings.turnSpeed * dt);

  // 4. Rise or fall. This comes before the walk, so that a slope ahead does not add to the jump.
  if (!state.grounded) fall(state, settings, controls.jumpHeld, dt);
  landIfDown(state, settings, events);

  // 5. Walk. In the air, that may run into a slope and land.
  if (controls.go != 0) walkAhead(state, controls.go * settings.walkSpeed * dt, ground, events);
  landIfDown(state, settings, events);
  return events;
}

namespace {

// Ground snapping: a standing walker keeps to its floor. In the air the distance from the centre is kept, so
// that an arc does not follow the hill below it.
void snapToFloor(WalkerState& state, const Floor& floor) {
  constexpr double kLeastDrop = 1e-3;  // m; a smaller step down to another floor is not a fall
  const double height = state.height + (state.floor.radius - floor.radius);
  if (state.grounded && floor.id != state.floor.id && height > kLeastDrop) state.grounded = false;
  state.height = state.grounded ? 0 : std::max(height, 0.0);
  state.floor = floor;
}

// Starts a jump if a buffered press allows one: from the floor, in coyote time, or as a double jump.
bool jumpIfDue(WalkerState& state, const WalkerSettings& settings) {
  const double bufferLeft = settings.jumpBuffer - state.sincePress;
  if (bufferLeft < 0) return false;

  const bool fromFloor = state.grounded || (state.jumps == 0 && state.airTime < settings.coyoteTime);
  // A press just before landing is meant for the floor, and should not use up the double jump.
  const bool landsInTime =
      state.height + (state.verticalSpeed - settings.gravity * bufferLeft / 2) * bufferLeft < 0;
  const bool fromAir = settings.doubleJump && state.jumps < 2 && !landsInTime;
  if (!fromFloor && !fromAir) return false;

  state.jumps = fromFloor ? 1 : 2;
  state.grounded = false;
  state.verticalSpeed = settings.jumpSpeed;
  state.sinceJump = 0;
  state.sincePress = WalkerState::kNever;
  return true;
}

// Applies gravity along the local up, or the glide's slow fall.
void fall(WalkerState& state, const WalkerSettings& settings, bool jumpHeld, double dt) {
  const bool outOfJumps = state.jumps == 2 || !settings.doubleJump;
  state.gliding = settings.glide && jumpHeld && outOfJumps && state.verticalSpeed < 0;
  double speed = state.verticalSpeed - settings.gravity * dt;
  if (state.gliding && speed < -settings.glideFallSpeed) {
    constexpr double kGlideBraking = 30;  // m/s²; how hard a glide slows a faster fall
    speed = std::min(-settings.glideFallSpeed, state.verticalSpeed + kGlideBraking * dt);
  }
  // Trapezoidal integration is exact under constant gravity. Euler's method misses the apex by v dt / 2.
  state.height = std::max(0.0, state.height + (state.verticalSpeed + speed) / 2 * dt);
  state.verticalSpeed = speed;
  state.airTime += dt;
}

// Takes one step of this length, or slides along whatever is in the way.
void walkAhead(WalkerState& state, double length, const Ground& ground, WalkerEvents& events) {
  constexpr double kSlidePerStep = 1.5;  // a longer slide than this would throw the walker out of a corner
  const glm::dvec3 from = state.pose.up;
  //! [step along the surface]
  const double radius = state.feetRadius();
  // A step is a rotation about the planet's centre.
  const SurfacePose to = advanced(state.pose, length / radius);
  events.bumped = ground.overlapAt(to.up, radius);
  if (events.bumped) {
    shiftWalker(state, ground, to, kSlidePerStep * std::abs(length));
  } else {
    state.pose = to;
    // Put the feet back on the ground after every step.
    snapToFloor(state, ground.floorAt(to.up, radius));
  }
  //! [step along the surface]
  events.walked = angleBetween(from, state.pose.up) * radius;
}

// The ground check of a walker in the air.
//! [ground check]
bool hasLanded(const WalkerState& state, const WalkerSettings& settings) {
  // Just after a jump the feet are still by the floor. Ignore it.
  if (state.sinceJump <= settings.groundIgnoreTime) return false;
  // Only feet that have reached the floor have landed.
  return state.height <= 0;
}
//! [ground check]

// Ends the flight if the walker has come down.
void landIfDown(WalkerState& state, const WalkerSettings& settings, WalkerEvents& events) {
  if (state.grounded || !hasLanded(state, settings)) return;
  events.landingSpeed = std::max(0.0, -state.verticalSpeed);
  state.grounded = true;
  state.gliding = false;
  state.height = 0;
  state.verticalSpeed = 0;
  state.jumps = 0;
  state.airTime = 0;
}

}  // namespace

WalkerState standingWalker(const SurfacePose& pose, const Ground& ground) {
  WalkerState state;
  state.pose = pose;
  state.floor = ground.floorAt(pose.up, std::numeric_limits<double>::max());
  return state;
}

bool shiftWalker(WalkerState& state, const Ground& ground, SurfacePose to, double maxSlide) {
  constexpr int kMaxPushes = 6;   // in a corner, each push leads into the other wall
  constexpr double kSkin = 1e-5;  // m left clear, so that rounding cannot make it touch again
  const double radius = state.feetRadius();
  for (int push = 0; push <= kMaxPushes; ++push) {
    const std::optional<Overlap> overlap = ground.overlapAt(to.up, radius);
    if (!overlap) {
      state.pose = to;
      snapToFloor(state, ground.floorAt(to.up, radius));
      return true;
    }
    maxSlide -= overlap->depth;
    if (maxSlide < 0) break;
    to = transported(to, stepTowards(to.up, overlap->outward, (overlap->depth + kSkin) / radius));
  }
  return false;
}

WalkerControls steerTowards(const WalkerState& state, const WalkerSettings& settings, const glm::dvec3& place,
                            double dt) {
  const double distance = angleBetween(state.pose.up, place) * state.feetRadius();
  if (distance < 1e-9) return {};

  // 1. Turn toward the place as far as one tick allows.
  const double bearing = bearingOf(state.pose, place);
  const double turn = std::clamp(bearing / (settings.turnSpeed * dt), -1.0, 1.0);
  const double error = std::abs(bearing - turn * settings.turnSpeed * dt);

  // 2. Do not step past the place, or away from it.
  double speed = std::min(settings.walkSpeed, distance / dt);
  if (std::cos(error) <= 0) {
    speed = 0;
  } else if (error > 1e-6) {
    // 3. Slow down for the turn. A turn of radius r = speed / turnSpeed swings r (1 - cos error) wide, and
    // cannot reach a place that is nearer than 2 r sin error.
    constexpr double kMaxSwing = 0.03;  // m
    const double radius = std::min(kMaxSwing / (1 - std::cos(error)), distance / (4 * std::sin(error)));
    speed = std::min(speed, radius * settings.turnSpeed);
  }
  return {.go = speed / settings.walkSpeed, .turn = turn};
}

}  // namespace tinyworlds

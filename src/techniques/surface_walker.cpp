#include "surface_walker.h"

#include <algorithm>
#include <cmath>

namespace tinyworlds {
namespace {

void settleOn(WalkerState& state, const Floor& floor) {
  // In the air the distance from the centre is kept, so that an arc does not follow the hill below it.
  const double height = state.height + (state.floor.radius - floor.radius);
  if (state.grounded && floor.id != state.floor.id && height > 1e-3) state.grounded = false;
  state.height = state.grounded ? 0 : std::max(height, 0.0);
  state.floor = floor;
}

void walkAhead(WalkerState& state, double length, const Ground& ground, WalkerEvents& events) {
  const glm::dvec3 from = state.pose.up;
  const double radius = state.feetRadius();
  const SurfacePose to = advanced(state.pose, length / radius);
  events.bumped = ground.overlapAt(to.up, radius);
  if (events.bumped) {
    shiftWalker(state, ground, to, 1.5 * std::abs(length));
  } else {
    state.pose = to;
    settleOn(state, ground.floorAt(to.up, radius));
  }
  events.walked = angleBetween(from, state.pose.up) * radius;
}

// Which jump a waiting press makes now: 1 from the floor, 2 in the air, 0 none yet.
int jumpDue(const WalkerState& state, const WalkerSettings& settings) {
  const double patience = settings.jumpBuffer - state.sincePress;
  if (patience < 0) return 0;
  if (state.grounded || (state.jumps == 0 && state.airTime < settings.coyoteTime)) return 1;
  // A press just before landing is meant for the floor, and should not use up the double jump.
  const bool landsInTime =
      state.height + (state.verticalSpeed - settings.gravity * patience / 2) * patience < 0;
  return settings.doubleJump && state.jumps < 2 && !landsInTime ? 2 : 0;
}

void fall(WalkerState& state, const WalkerSettings& settings, bool jumpHeld, double dt) {
  const bool outOfJumps = state.jumps == 2 || !settings.doubleJump;
  state.gliding = settings.glide && jumpHeld && outOfJumps && state.verticalSpeed < 0;
  double speed = state.verticalSpeed - settings.gravity * dt;
  if (state.gliding && speed < -settings.glideFallSpeed) {
    constexpr double kBraking = 30;  // how hard the umbrella slows a faster fall
    speed = std::min(-settings.glideFallSpeed, state.verticalSpeed + kBraking * dt);
  }
  // The mean of the two speeds is exact under constant gravity. Either one alone misses the apex by v dt / 2.
  state.height = std::max(0.0, state.height + (state.verticalSpeed + speed) / 2 * dt);
  state.verticalSpeed = speed;
  state.airTime += dt;
}

void landIfDown(WalkerState& state, const WalkerSettings& settings, WalkerEvents& events) {
  if (state.grounded || state.height > 0 || state.sinceJump <= settings.groundIgnoreTime) return;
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

WalkerEvents stepWalker(WalkerState& state, const WalkerSettings& settings, const WalkerControls& controls,
                        const Ground& ground, double dt) {
  WalkerEvents events;
  if (controls.jumpPressed) state.sincePress = 0;
  if (const int jump = jumpDue(state, settings); jump > 0) {
    state.jumps = jump;
    state.grounded = false;
    state.verticalSpeed = settings.jumpSpeed;
    state.sinceJump = 0;
    state.sincePress = WalkerState::kNever;
    events.jumped = true;
  }
  state.sinceJump += dt;
  state.sincePress += dt;

  if (controls.turn != 0) state.pose = turned(state.pose, controls.turn * settings.turnSpeed * dt);
  // Rising comes before the step, so that a slope ahead does not add to the jump.
  if (!state.grounded) fall(state, settings, controls.jumpHeld, dt);
  landIfDown(state, settings, events);
  if (controls.go != 0) walkAhead(state, controls.go * settings.walkSpeed * dt, ground, events);
  landIfDown(state, settings, events);  // on a slope that the step ran into
  return events;
}

bool shiftWalker(WalkerState& state, const Ground& ground, SurfacePose to, double maxSlide) {
  constexpr int kMaxPushes = 6;
  constexpr double kSkin = 1e-5;  // ends clear of the obstacle, so that rounding cannot make it touch again
  const double radius = state.feetRadius();
  for (int push = 0; push <= kMaxPushes; ++push) {
    const std::optional<Overlap> overlap = ground.overlapAt(to.up, radius);
    if (!overlap) {
      state.pose = to;
      settleOn(state, ground.floorAt(to.up, radius));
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
  const double bearing = bearingOf(state.pose, place);
  const double turn = std::clamp(bearing / (settings.turnSpeed * dt), -1.0, 1.0);
  const double error = std::abs(bearing - turn * settings.turnSpeed * dt);

  double speed = std::min(settings.walkSpeed, distance / dt);
  if (std::cos(error) <= 0) {
    speed = 0;
  } else if (error > 1e-6) {
    // A turn of radius r = speed / turnSpeed swings r (1 - cos error) wide, and cannot reach a place that is
    // nearer than 2 r sin error.
    constexpr double kSwing = 0.03;
    const double radius = std::min(kSwing / (1 - std::cos(error)), distance / (4 * std::sin(error)));
    speed = std::min(speed, radius * settings.turnSpeed);
  }
  return {.go = speed / settings.walkSpeed, .turn = turn};
}

}  // namespace tinyworlds

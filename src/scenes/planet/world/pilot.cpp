#include "scenes/planet/world/pilot.h"

#include <algorithm>
#include <cmath>

namespace tinyworlds::planet {
namespace {

constexpr double kIdleBeforeStroll = 6;  // seconds
constexpr double kRestBetweenStrolls = 0.8;

}  // namespace

Pilot::Pilot(const Settings& settings, const Surroundings& surroundings, const WalkerState& walker,
             std::uint32_t seed)
    : settings_(&settings),
      surroundings_(&surroundings),
      walker_(&walker),
      navigator_(settings, surroundings, walker),
      random_(hash(seed, 31)) {}

void Pilot::order(const Destination& destination) {
  cancel();
  navigator_.goTo(destination);
  ordered_ = true;
  report(Journey::walking);
}

void Pilot::refuse() {
  cancel();
  report(Journey::unreachable);
}

void Pilot::cancel() {
  navigator_.stop();
  report(Journey::idle);
  ordered_ = false;
  strolling_ = false;
  idleTime_ = 0;
  shoreTurnTime_ = 0;
}

// It turns quickly to the direction, and walks as far as it already faces that way.
WalkerControls Pilot::towardScreen(const glm::dvec2& stick, const glm::dvec3& screenRight) const {
  const glm::dvec3 right = tangentAt(walker_->pose.up, screenRight);
  const double bearing =
      bearingOf(walker_->pose, right * stick.x + glm::cross(walker_->pose.up, right) * stick.y);
  return {.go = std::max(std::cos(bearing), 0.0),
          .turn = std::clamp(bearing / (settings_->walker.turnSpeed * kTick), -kQuickTurn, kQuickTurn)};
}

WalkerControls Pilot::steer(const Input& input, const glm::dvec3& screenRight, bool handsFull) {
  const glm::dvec2 stick = stickOf(input);
  const double back = input.held(Button::back) ? kBackwardPace : 0;
  WalkerControls controls{.go = (input.held(Button::forward) ? 1 : 0) - back, .turn = -stick.x};
  walkingByKey_ = controls.go > 0 && controls.turn == 0;
  // A crate moves along one line, so with one in its hands it is always steered as a tank.
  if (settings_->steering == Steering::camera && !handsFull) {
    controls = stick == glm::dvec2(0) ? WalkerControls{} : towardScreen(stick, screenRight);
    walkingByKey_ = false;
  }
  journeyAge_ += kTick;
  idleTime_ += kTick;

  const bool byKey = controls.go != 0 || controls.turn != 0;
  const bool busy = byKey || handsFull || input.held(Button::jump) || input.held(Button::grab);
  if ((byKey && journey_ != Journey::idle) || (strolling_ && (busy || !settings_->wander))) cancel();
  if (busy || !walker_->grounded) idleTime_ = 0;

  if (!byKey) {
    // Whoever stands on a turntable is there for the ride.
    if (settings_->wander && idleTime_ > kIdleBeforeStroll && walker_->floor.id == kLandId) stroll();
    controls = navigator_.steer();
    if (navigator_.journey() == Journey::walking)
      idleTime_ = strolling_ ? kIdleBeforeStroll - kRestBetweenStrolls : 0;
    if (ordered_ && navigator_.journey() != journey_) report(navigator_.journey());
  } else if (walkingByKey_ && shoreTurnTime_ > 0) {
    controls.turn = shoreTurn_;
  }
  shoreTurnTime_ -= kTick;
  controls.jumpPressed = input.pressed(Button::jump);
  controls.jumpHeld = input.held(Button::jump);
  return controls;
}

// By key, the walker turns away from the sea, and from anything that it is wedged against.
void Pilot::notice(const WalkerEvents& events) {
  constexpr double kCreep = 0.02;     // of a full step
  constexpr double kWedgedAfter = 1;  // s; sliding round a wall from head on starts this slowly too
  const bool blocked = walkingByKey_ && events.bumped;
  const bool creeping = events.walked < kCreep * settings_->walker.walkSpeed * kTick;
  blockedTime_ = blocked && creeping ? blockedTime_ + kTick : 0;
  if (!blocked) return;
  const bool stopped = events.bumped->id >= kFirstPropId && events.walked == 0;
  if (events.bumped->id != kSeaId && !stopped && blockedTime_ < kWedgedAfter) return;
  // The side is chosen once. Choosing again on each touch would dither for ever in a narrow corner.
  if (shoreTurnTime_ <= 0) shoreTurn_ = std::copysign(1.5, bearingOf(walker_->pose, events.bumped->outward));
  shoreTurnTime_ = 0.5 / settings_->walker.turnSpeed;
}

void Pilot::report(Journey journey) {
  journey_ = journey;
  journeyAge_ = 0;
}

// Picks a spot a few steps away, ahead if there is one, that is open and clear of the turntables.
void Pilot::stroll() {
  const Landscape& landscape = *surroundings_->landscape;
  for (int attempt = 0; attempt < 30; ++attempt) {
    const double bearing = random_.between(-1.0, 1.0) * (0.6 + 0.15 * attempt);
    const double distance = random_.between(2.5, 6.0);
    const glm::dvec3 place = advanced(turned(walker_->pose, bearing), distance / walker_->floor.radius).up;
    bool open = landscape.signedDistanceAt(place) > 0.3;
    for (int deck = 0; deck < std::ssize(surroundings_->turntables.sites()); ++deck) {
      open = open && landscape.beyondRim(deck, place) > 0.6;
    }
    if (!open) continue;
    cancel();
    navigator_.strollTo(place);
    strolling_ = true;
    break;
  }
  idleTime_ = kIdleBeforeStroll - kRestBetweenStrolls;
}

}  // namespace tinyworlds::planet

#include "scenes/planet/world/world.h"

#include <cmath>
#include <numbers>
#include <utility>

namespace tinyworlds::planet {
namespace {

constexpr double kHardestShove = 0.4;  // in one tick; more than any carry can move the walker or a crate

}  // namespace

World::World(const Settings& settings, std::shared_ptr<const Landscape> landscape, double startTime)
    : settings_(&settings),
      landscape_(std::move(landscape)),
      startTime_(startTime),
      surroundings_(*landscape_),
      pilot_(settings, surroundings_, walker_, landscape_->geography().seed()) {
  surroundings_.turntables.turn(settings.spin * startTime);
  surroundings_.turntables.turn(0);
  teleport(Geography::start(), Geography::startFacing());
}

// The order matters: floors move, then what rides them, then the walker by itself. Any other order leaves
// the rider a tick behind its floor.
void World::tick(const Input& input) {
  ++ticks_;
  step_ = {};
  const bool hadHold = hands_.holding();
  hands_.readButton(input, walker_, surroundings_.crates);
  if (hands_.holding() && !hadHold) pilot_.cancel();

  surroundings_.turntables.turn(settings_->spin * kTick);
  ride();
  walk(input);
  trackFloor();
}

void World::ride() {
  const Crates cratesBefore = surroundings_.crates;
  surroundings_.crates.ride(surroundings_.turntables);

  if (hands_.holding()) {
    // The walker goes with the crate. If something stops it there, the hold breaks and it rides by itself.
    hands_.follow(*settings_, surroundings_, walker_);
    if (hands_.holding()) return;
  }

  const PlatformMotion motion = surroundings_.turntables.motion(carry_.carrier);
  Carried carried = carryRider(carry_, settings_->carry, motion, walker_.feet(), kTick);
  if (!settings_->exactRotation && carry_.floor != kNoPlatform) {
    carried.position = tangentCarry_.carry(motion, walker_.feet());
  } else {
    tangentCarry_.reset();
  }
  SurfacePose to = walker_.pose;
  if (carry_.carrier != kNoPlatform || carry_.velocity != glm::dvec3(0)) {
    to.up = glm::normalize(carried.position);
    to.forward = tangentAt(to.up, carried.turn * to.forward);
    carry_.velocity = rotationBetween(walker_.pose.up, to.up) * carry_.velocity;  // stays level
  }

  if (!shiftWalker(walker_, surroundings_, to, kHardestShove)) {
    // There is no room to give way, so the crates must.
    surroundings_.crates = cratesBefore;
    surroundings_.crates.ride(surroundings_.turntables, walker_.pose.up);
  }
}

void World::walk(const Input& input) {
  WalkerControls controls = pilot_.steer(input, hands_.holding());
  step_.controls = controls;
  double hauled = 0;
  if (hands_.holding()) {
    hauled = hands_.haul(controls.go, *settings_, surroundings_, walker_);
    controls = {};
  }

  // A walker that has drifted up takes its steps there, where they cover less of the ground.
  const double stretch = 1 + drift_ / walker_.feetRadius();
  controls.go /= stretch;
  const WalkerState before = walker_;
  step_.events = stepWalker(walker_, settings_->walker, controls, surroundings_, kTick);
  pilot_.notice(step_.events);
  if (!carry_.airborne && !walker_.grounded) {
    step_.tookOffFrom = surroundings_.turntables.anchor(before.feet(), carry_.floor);
  }

  if (!settings_->transport && controls.go != 0) {
    const double turn = controls.turn * settings_->walker.turnSpeed * kTick;
    walker_.pose = mistake::keepCompassHeading(turned(before.pose, turn), walker_.pose.up);
  }
  const double stride = std::copysign(step_.events.walked * stretch, controls.go);
  drift_ = settings_->reproject ? 0 : drift_ + summedSteps_.rise(before.pose, glm::length(feet()), stride);

  step_.events.walked += hauled;
  distanceWalked_ += step_.events.walked;
}

void World::trackFloor() {
  if (walker_.grounded) {
    standOn(carry_, surroundings_.platformOf(walker_.floor));
  } else {
    takeOff(carry_, settings_->carry, surroundings_.turntables.motion(carry_.floor), walker_.feet(), kTick);
  }
}

void World::walkTo(const std::optional<glm::dvec3>& place) {
  hands_.letGo();
  if (place) {
    pilot_.order(*place);
  } else {
    pilot_.refuse();
  }
}

// To a spot well off the axis, where the motion can be felt, and across from the crate.
void World::visitTurntable() {
  std::optional<glm::dvec3> spot;
  for (int i = 0; i < 12 && !spot && !turntables().sites().empty(); ++i) {
    const TurntableSite& site = turntables().sites().front();
    const SurfacePose centre{site.axis, -tangentAt(site.axis, crates()[0].pose.up)};
    const glm::dvec3 place = advanced(turned(centre, i * std::numbers::pi / 6), 1.6 / site.deck).up;
    if (surroundings_.isFree(place)) spot = place;
  }
  walkTo(spot);
}

void World::teleport(const glm::dvec3& place, const std::optional<glm::dvec3>& facing) {
  SurfacePose pose = transported(walker_.pose, surroundings_.nearestFreePlace(place));
  if (facing) pose.forward = tangentAt(pose.up, *facing);
  walker_ = standingWalker(pose, surroundings_);
  hands_.letGo();
  pilot_.cancel();
  step_ = {};
  summedSteps_ = {};
  drift_ = 0;
  tangentCarry_.reset();
  trackFloor();
}

void World::resetCrates() {
  hands_.letGo();
  surroundings_.crates = Crates(*landscape_, surroundings_.turntables);
  if (!shiftWalker(walker_, surroundings_, walker_.pose, kHardestShove)) teleport(walker_.pose.up);
  trackFloor();
}

}  // namespace tinyworlds::planet

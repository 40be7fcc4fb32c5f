#include "scenes/planet/world/world.h"

#include <cmath>
#include <numbers>
#include <utility>

namespace tinyworlds::planet {
namespace {

constexpr double kHardestShove = 0.4;  // m that a crate put back in its place may push the walker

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
void World::tick(const Input& input, const glm::dvec3& screenRight) {
  ++ticks_;
  step_ = {};
  const glm::dvec3 feetBefore = feet();
  const bool hadHold = hands_.holding();
  hands_.readButton(input, walker_, surroundings_.crates);
  if (hands_.holding() && !hadHold) pilot_.cancel();

  surroundings_.turntables.turn(settings_->spin * kTick);
  ride();
  walk(pilot_.steer(input, screenRight, hands_.holding()));
  noteFloor();
  step_.velocity = (feet() - feetBefore) / kTick;
}

void World::ride() {
  const Crates cratesBefore = surroundings_.crates;
  surroundings_.crates.ride(surroundings_.turntables);

  if (hands_.holding()) {
    // The walker goes with the crate. If something stops it there, the hold breaks and it rides by itself.
    hands_.follow(*settings_, surroundings_, walker_);
    if (hands_.holding()) return;
  }

  const WalkerState before = walker_;
  const bool carried = carryWithFloor();
  step_.carried = glm::distance(before.pose.up, walker_.pose.up) * before.feetRadius();
  if (!settings_->reproject && walker_.grounded)
    walker_.height = before.height;  // the mistake is never undone
  if (!carried) {
    // There is no room to give way, so the crates must.
    surroundings_.crates = cratesBefore;
    surroundings_.crates.ride(surroundings_.turntables, walker_.pose.up);
  }
}

bool World::carryWithFloor() {
  const CarrySettings& rule = settings_->carry;
  if (!settings_->exactRotation && carry_.floor != kNoPlatform) {
    const PlatformMotion motion = surroundings_.motionOf(carry_.floor);
    const Carried carried{tangentCarry_.carry(motion, walker_.feet()), motion.rotation()};
    return placeCarriedWalker(walker_, carry_, carried, surroundings_);
  }
  tangentCarry_.reset();
  if (!settings_->airCarry) return mistake::carryOnlyOnGround(walker_, carry_, rule, surroundings_, kTick);
  return carryWalker(walker_, carry_, rule, surroundings_, kTick);
}

void World::walk(WalkerControls controls) {
  step_.controls = controls;
  double hauled = 0;
  if (hands_.holding()) {
    hauled = hands_.haul(controls.go, *settings_, surroundings_, walker_);
    controls = {};
  }

  const WalkerState before = walker_;
  if (!settings_->reproject && walker_.grounded && !controls.jumpPressed) {
    step_.events = summedSteps_.step(walker_, settings_->walker, controls, surroundings_);
  } else {
    step_.events = stepWalker(walker_, settings_->walker, controls, surroundings_, kTick);
  }
  pilot_.notice(step_.events);
  if (!carry_.airborne && !walker_.grounded) {
    step_.tookOffFrom = surroundings_.turntables.anchor(before.feet(), carry_.floor);
  }

  if (!settings_->transport && controls.go != 0) {
    const double turn = controls.turn * settings_->walker.turnSpeed * kTick;
    walker_.pose = mistake::keepCompassHeading(turned(before.pose, turn), walker_.pose.up);
  }

  step_.events.walked += hauled;
  distanceWalked_ += step_.events.walked;
}

void World::noteFloor() {
  if (!settings_->landingCheck) {
    mistake::trackFloorByProbe(walker_, step_.events.jumped, carry_, settings_->carry, surroundings_, kTick);
  } else if (settings_->carry.leave == LeaveRule::none && !carry_.airborne) {
    mistake::trackFloorOnly(walker_, carry_, surroundings_);
  } else {
    trackFloor(walker_, carry_, settings_->carry, surroundings_, kTick);
  }
}

void World::walkTo(const std::optional<Destination>& destination) {
  hands_.letGo();
  if (destination) {
    pilot_.order(*destination);
  } else {
    pilot_.refuse();
  }
}

// To a spot well off the axis, where the motion can be felt, and across from the crate.
void World::visitTurntable() {
  std::optional<Destination> spot;
  for (int i = 0; i < 12 && !spot && !turntables().sites().empty(); ++i) {
    const TurntableSite& site = turntables().sites().front();
    const SurfacePose centre{site.axis, -tangentAt(site.axis, crates()[0].pose.up)};
    const glm::dvec3 place = advanced(turned(centre, i * std::numbers::pi / 6), 1.6 / site.deck).up;
    if (surroundings_.isFree(place)) spot = {.place = place};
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
  tangentCarry_.reset();
  noteFloor();
}

void World::resetCrates() {
  hands_.letGo();
  surroundings_.crates = Crates(*landscape_, surroundings_.turntables);
  if (!shiftWalker(walker_, surroundings_, walker_.pose, kHardestShove)) teleport(walker_.pose.up);
  noteFloor();
}

}  // namespace tinyworlds::planet

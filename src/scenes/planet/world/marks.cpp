#include "scenes/planet/world/marks.h"

#include <algorithm>
#include <cmath>

namespace tinyworlds::planet {
namespace {

double distanceFromAxis(const World& world) {
  if (world.carry().floor == kNoPlatform) return 0;
  const TurntableSite& site = world.turntables().sites()[world.carry().floor];
  return angleBetween(world.walker().pose.up, site.axis) * site.deck;
}

double angleOffCircle(const SurfacePose& along, const glm::dvec3& place) {
  return std::asin(std::min(std::abs(glm::dot(along.left(), place)), 1.0));
}

}  // namespace

Track::Track(std::size_t capacity, double spacing)
    : capacity_(capacity), spacing_(spacing), points_(capacity) {}

void Track::restart(int platform) {
  points_.clear();
  platform_ = platform;
}

void Track::add(const glm::dvec3& point, const Turntables& turntables) {
  const glm::dvec3 local = turntables.anchor(point, platform_).local;
  if (!points_.empty() && glm::distance(points_.back(), local) < spacing_) return;
  if (points_.size() == capacity_) points_.erase(points_.begin());
  points_.push_back(local);
}

void Marks::restart(const World& world) {
  trail.restart(kNoPlatform);
  setOut = world.walker().pose;
  takeOff.reset();
  offTakeOff = 0;
  ridingRadius = distanceFromAxis(world);
  grabLine.reset();
  offGrabLine = 0;
}

void Marks::follow(const World& world) {
  const Step& step = world.lastStep();
  trail.add(world.feet(), world.turntables());
  if (step.controls.turn != 0 || step.events.bumped || world.carry().carrier != kNoPlatform ||
      world.hands().holding()) {
    setOut = world.walker().pose;
  }
  if (step.events.walked > 0 || step.events.landingSpeed || ridingRadius == 0 ||
      world.carry().floor == kNoPlatform) {
    ridingRadius = distanceFromAxis(world);
  }
  followJump(world);
  followCrate(world);
}

void Marks::followJump(const World& world) {
  const Step& step = world.lastStep();
  if (step.tookOffFrom && step.events.jumped) {
    takeOff = step.tookOffFrom->platform == kNoPlatform ? std::nullopt : step.tookOffFrom;
    arc.restart(step.tookOffFrom->platform);
    offTakeOff = 0;
    sinceFlight = 0;
    const auto toLocal = [&](const glm::dvec3& vector) {
      return world.turntables().anchor(vector, step.tookOffFrom->platform).local;
    };
    firmJump = {toLocal(world.walker().pose.up), toLocal(world.walker().pose.forward)};
  } else if (takeOff && sinceFlight == 0) {
    const double turn = step.controls.turn * world.settings().walker.turnSpeed * kTick;
    const double stride = std::copysign(step.events.walked, step.controls.go);
    firmJump = advanced(turned(firmJump, turn), stride / world.walker().feetRadius());
  }
  if (!takeOff) return;
  if (sinceFlight == 0) {
    const glm::dvec3 mark = world.turntables().locate(*takeOff);
    arc.add(arc.points().empty() ? mark : world.feet(), world.turntables());
    offTakeOff = angleBetween(mark, world.walker().pose.up) * glm::length(mark);
  }
  if (sinceFlight > 0 || world.walker().grounded) sinceFlight += kTick;
}

void Marks::followCrate(const World& world) {
  if (!world.hands().holding()) {
    grabLine.reset();
    offGrabLine = 0;
    return;
  }
  const Crate& crate = world.crates()[world.hands().crate()];
  const auto toLocal = [&](const glm::dvec3& vector) {
    return world.turntables().anchor(vector, crate.floor).local;
  };
  if (!grabLine || grabLine->platform != crate.floor) {
    grabLine = {{toLocal(crate.pose.up), toLocal(world.hands().grab().load.forward)}, crate.floor};
    crateTrack.restart(crate.floor);
  }
  crateTrack.add(crate.pose.up * crate.base, world.turntables());
  offGrabLine = angleOffCircle(grabLine->start, toLocal(crate.pose.up)) * crate.base;
}

double Marks::offGreatCircle(const World& world) const {
  return angleOffCircle(setOut, world.walker().pose.up) * world.walker().floor.radius;
}

double Marks::jumpLengthError() const {
  if (!takeOff) return 0;
  return std::abs(offTakeOff - angleBetween(takeOff->local, firmJump.up) * glm::length(takeOff->local));
}

double Marks::radiusChange(const World& world) const {
  return std::abs(distanceFromAxis(world) - ridingRadius);
}

}  // namespace tinyworlds::planet

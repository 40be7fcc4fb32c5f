#include "scenes/planet/world/navigator.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "core/input.h"
#include "scenes/planet/world/mistakes.h"
#include "techniques/wall_following.h"

namespace tinyworlds::planet {
namespace {

constexpr double kArrivalDistance = 0.14;
constexpr double kRimBerth = 0.15;  // how far routes keep from a rim, on either side of it
constexpr int kMostFloorChanges = 40;
constexpr int kMostStalls = 5;
constexpr double kSnagRadius = 0.1;

}  // namespace

Navigator::Navigator(const Settings& settings, const Surroundings& surroundings, const WalkerState& walker)
    : settings_(&settings),
      surroundings_(&surroundings),
      walker_(&walker),
      planner_(std::make_shared<RoutePlanner>(surroundings.landscape->routeMap())) {}

void Navigator::goTo(const Destination& destination) {
  destination_ = destination;
  throughGaps_ = true;
  chases_ = 0;
  setOut();
}

void Navigator::strollTo(const glm::dvec3& place) {
  destination_ = {.place = place};
  throughGaps_ = false;
  setOut();
}

void Navigator::setOut() {
  const glm::dvec3 place = destination_.radius > 0
                               ? placeBeside(*surroundings_, destination_, walker_->pose.up)
                               : destination_.place;
  target_ = surroundings_->turntables.anchor(place, surroundings_->landscape->deckAt(place));
  journey_ = Journey::walking;
  stopped_ = false;
  floorChanges_ = 0;
  snags_.clear();
  plan();
}

WalkerControls Navigator::steer() {
  if (journey_ != Journey::walking) return {};
  const bool wasInAir = std::exchange(inAir_, !walker_->grounded);
  const bool changedFloor = walker_->grounded && floorNow() != plannedFloor_;
  const bool givesUp =
      std::ssize(snags_) > (settings_->routing ? kMostStalls : 0) || floorChanges_ > kMostFloorChanges;
  if (stopped_ || givesUp || distanceLeft() < (changedFloor ? kArrivalDistance : 1e-4)) return finish();
  if (!lastStage_ && plannedFloor_ != kNoPlatform && floorNow() != plannedFloor_ && !walker_->grounded)
    return dropOffRim();
  if (changedFloor) ++floorChanges_;
  if (changedFloor || (wasInAir && walker_->grounded)) plan();

  const RouteStep step = followCorners();
  if (step.arrived && lastStage_) return finish();
  if (!step.stuck) return step.controls;

  // Whatever it is stuck on, the map does not know of it. The next route must not try that way again.
  const glm::dvec3 ahead = advanced(walker_->pose, 1.5 * kSnagRadius / walker_->floor.radius).up;
  snags_.push_back(surroundings_->turntables.anchor(ahead, plannedFloor_));
  plan();
  return steerTowards(*walker_, settings_->walker, surroundings_->turntables.locate(corners_.front()), kTick);
}

RouteStep Navigator::followCorners() {
  cornersNow_.clear();
  for (const Anchored& corner : corners_) cornersNow_.push_back(surroundings_->turntables.locate(corner));
  return followRoute(follower_, {}, cornersNow_, *walker_, settings_->walker, kTick);
}

double Navigator::distanceLeft() const { return distanceTo(target_); }

int Navigator::floorNow() const { return surroundings_->platformOf(walker_->floor); }

double Navigator::distanceTo(const Anchored& place) const {
  return angleBetween(walker_->pose.up, surroundings_->turntables.locate(place)) * walker_->floor.radius;
}

// The heading, from the deck's axis, of a piece of rim that is clear of crates and will face the target by
// the time that the walker gets there.
glm::dvec3 Navigator::exitFromDeck() const {
  const TurntableSite& site = surroundings_->turntables.sites()[plannedFloor_];
  const double spin = plannedFloor_ == 0 ? settings_->spin : -settings_->spin;
  const SurfacePose facing{site.axis, tangentAt(site.axis, surroundings_->turntables.locate(target_))};
  glm::dvec3 best = facing.forward;
  double leastCost = WalkerState::kNever;
  constexpr int kChoices = 32;
  for (int i = 0; i < kChoices; ++i) {
    const double bearing = 2 * std::numbers::pi * i / kChoices;
    const glm::dvec3 heading = turned(facing, bearing).forward;
    const glm::dvec3 rim = stepTowards(site.axis, heading, site.radius / site.deck);
    const double walk = angleBetween(walker_->pose.up, rim) * site.deck;
    const double time = walk / settings_->walker.walkSpeed +
                        0.7 * std::abs(bearingOf(walker_->pose, rim)) / settings_->walker.turnSpeed;
    double cost = walk + site.radius * std::abs(std::remainder(bearing + spin * time, 2 * std::numbers::pi));
    for (const Crate& crate : surroundings_->crates.all()) {
      if (crate.floor == plannedFloor_ && crate.overlap(rim, kWalkerRadius + 0.5)) cost += 100;
    }
    if (cost < leastCost) {
      leastCost = cost;
      best = heading;
    }
  }
  return best;
}

// Straight outward until it lands. Whether the deck still carries it or not, it does not come back over the
// rim.
WalkerControls Navigator::dropOffRim() const {
  constexpr double kDropReach = 0.33;
  if (surroundings_->landscape->beyondRim(plannedFloor_, walker_->pose.up) > kDropReach) return {};
  const glm::dvec3 axis = surroundings_->turntables.sites()[plannedFloor_].axis;
  return steerTowards(*walker_, settings_->walker, stepTowards(walker_->pose.up, -axis, 0.1), kTick);
}

// A deck is bare and round, so a route across it stays good while it turns, if it is fixed to the deck.
void Navigator::plan() {
  const Turntables& turntables = surroundings_->turntables;

  plannedFloor_ = floorNow();
  lastStage_ = plannedFloor_ == target_.platform || !settings_->routing;
  corners_.clear();
  follower_ = {};
  if (!settings_->routing) {
    const Route route = mistake::straightRoute(walker_->pose.up, turntables.locate(target_));
    corners_.push_back(turntables.anchor(route.corners.back(), target_.platform));
    return;
  }

  const bool leaving = !lastStage_ && plannedFloor_ != kNoPlatform;
  glm::dvec3 goal = turntables.locate(target_);
  glm::dvec3 offDeck(0);
  if (leaving) {
    const TurntableSite& site = turntables.sites()[plannedFloor_];
    const glm::dvec3 heading = exitFromDeck();
    goal = stepTowards(site.axis, heading, (site.radius - 2 * kRimBerth) / site.deck);
    offDeck = stepTowards(site.axis, heading, (site.radius + kRimBerth) / site.deck);
  } else if (!lastStage_) {
    goal = turntables.sites()[target_.platform].axis;  // the one point of it that does not move
  }

  const glm::dvec3 start = clearOfRims(walker_->pose.up);
  const glm::dvec3 end = clearOfRims(goal);
  gatherObstacles(end);
  const auto follow = [&](const Route& route) {
    for (const glm::dvec3& corner : route.corners) addCorner(corner);
    if (leaving) {
      addCorner(offDeck);
    } else if (!route.reachesGoal) {
      lastStage_ = true;
    } else if (end != goal) {
      addCorner(goal);
    }
  };
  if (throughGaps_ && plannedFloor_ == kNoPlatform) {
    follow(planThroughGaps(*planner_, surroundings_->landscape->routeMap(), start, end, obstacles_));
  } else {
    follow(planner_->plan(start, end, obstacles_));
  }
}

// A route that starts or ends close to a rim leaves or meets it at a right angle, so as not to stray over it.
glm::dvec3 Navigator::clearOfRims(const glm::dvec3& place) const {
  constexpr double kClear = kRimBerth + 0.09;
  const std::span<const TurntableSite> sites = surroundings_->turntables.sites();
  for (int deck = 0; deck < std::ssize(sites); ++deck) {
    const TurntableSite& site = sites[deck];
    if (!minds(deck) || std::abs(surroundings_->landscape->beyondRim(deck, place)) > kClear) continue;
    const double radius = site.radius + (deck == plannedFloor_ ? -kClear : kClear);
    const glm::dvec3 clear = stepTowards(site.axis, place, radius / site.deck);
    if (surroundings_->isFree(clear) && surroundings_->isFree(place)) return clear;
  }
  return place;
}

// Whether the route must keep to one side of this deck's rim.
bool Navigator::minds(int deck) const {
  return plannedFloor_ == kNoPlatform ? deck != target_.platform : deck == plannedFloor_;
}

void Navigator::gatherObstacles(const glm::dvec3& goal) {
  // Each is drawn a little large, but never so large as to cover a goal where the walker could stand.
  const bool goalIsFree = surroundings_->isFree(goal);
  const auto avoid = [&](const glm::dvec3& centre, double angle) {
    obstacles_.push_back({centre, goalIsFree ? std::min(angle, angleBetween(centre, goal) - 1e-4) : angle});
  };
  obstacles_.clear();
  const std::span<const TurntableSite> sites = surroundings_->turntables.sites();
  for (int deck = 0; deck < std::ssize(sites); ++deck) {
    const TurntableSite& site = sites[deck];
    if (deck == plannedFloor_) {
      avoid(-site.axis, std::numbers::pi - (site.radius - kRimBerth) / site.deck);
    } else if (minds(deck)) {
      avoid(site.axis, (site.radius + kRimBerth) / site.deck);
    }
  }
  for (const Crate& crate : surroundings_->crates.all()) {
    if (crate.floor == plannedFloor_)
      avoid(crate.pose.up, (Crate::kCornerReach + kWalkerRadius) / crate.base);
  }
  for (const Anchored& snag : snags_) {
    if (snag.platform == plannedFloor_)
      avoid(surroundings_->turntables.locate(snag), kSnagRadius / kSeaRadius);
  }
}

// The walking is over. At a thing, it still turns to face it.
WalkerControls Navigator::finish() {
  constexpr int kMostChases = 3;
  constexpr double kFacing = 0.02;  // rad
  constexpr double kBeside = 0.4;   // m; within an arm's length
  if (!std::exchange(stopped_, true)) reached_ = distanceLeft() < kArrivalDistance;
  if (destination_.radius > 0 &&
      distanceTo({destination_.place}) < destination_.radius + kWalkerRadius + kBeside)
    reached_ = true;
  if (destination_.crate != Destination::kNoCrate) {
    const Crate& crate = surroundings_->crates[destination_.crate];
    destination_.place = crate.pose.up;
    reached_ = crate.overlap(walker_->pose.up, kWalkerRadius + kBeside).has_value();
    if (!reached_ && chases_++ < kMostChases) {
      setOut();
      return {};
    }
  }
  const double bearing = bearingOf(walker_->pose, destination_.place);
  const bool canFace = destination_.radius > 0 && (reached_ || destination_.crate == Destination::kNoCrate);
  if (canFace && std::abs(bearing) > kFacing) {
    return {.turn = std::clamp(bearing / (settings_->walker.turnSpeed * kTick), -1.0, 1.0)};
  }
  journey_ = reached_ ? Journey::arrived : Journey::unreachable;
  return {};
}

}  // namespace tinyworlds::planet

#include "scenes/planet/navigator.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/input.h"

namespace tinyworlds::planet {
namespace {

constexpr double kArrivalDistance = 0.14;
constexpr double kRimBerth = 0.2;  // how far routes keep from a rim, on either side of it
constexpr int kMostPlans = 60;
constexpr int kMostStalls = 5;

}  // namespace

Navigator::Navigator(const Settings& settings, const Surroundings& surroundings, const WalkerState& walker)
    : settings_(&settings),
      surroundings_(&surroundings),
      walker_(&walker),
      planner_(surroundings.landscape->routeMap()) {
  obstacles_.reserve(Turntables::kCount + Crates::kMost);
  corners_.reserve(258);
}

void Navigator::goTo(const glm::dvec3& place) {
  target_ = surroundings_->turntables.anchor(place, surroundings_->landscape->deckAt(place));
  journey_ = Journey::walking;
  plans_ = 0;
  stalls_ = 0;
  plan();
}

WalkerControls Navigator::steer() {
  if (journey_ != Journey::walking) return {};
  const bool changedFloor = walker_->grounded && floorNow() != plannedFloor_;
  const bool givesUp = stalls_ > (settings_->routing ? kMostStalls : 0) || plans_ > kMostPlans;
  if (givesUp || distanceLeft() < (changedFloor ? kArrivalDistance : 1e-4)) {
    finish();
    return {};
  }
  if (changedFloor) plan();

  while (next_ + 1 < corners_.size() && distanceTo(corners_[next_]) < 0.06) beginLeg(next_ + 1);
  const double distance = distanceTo(corners_[next_]);
  if (distance < 1e-4 && lastStage_) {
    finish();
    return {};
  }
  watchForStall(distance);
  return steerTowards(*walker_, settings_->walker, surroundings_->turntables.locate(corners_[next_]), kTick);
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

// A deck is bare and round, so a route across it stays good while it turns, if it is fixed to the deck.
void Navigator::plan() {
  const Turntables& turntables = surroundings_->turntables;
  ++plans_;
  plannedFloor_ = floorNow();
  lastStage_ = plannedFloor_ == target_.platform || !settings_->routing;
  corners_.clear();
  beginLeg(0);
  if (!settings_->routing) {  // the mistake: straight at the target, whatever lies between
    corners_.push_back(target_);
    return;
  }

  const bool leaving = !lastStage_ && plannedFloor_ != kNoPlatform;
  glm::dvec3 goal = turntables.locate(target_);
  glm::dvec3 offDeck(0);
  if (leaving) {
    const TurntableSite& site = turntables.sites()[plannedFloor_];
    const glm::dvec3 heading = exitFromDeck();
    goal = stepTowards(site.axis, heading, (site.radius - kRimBerth) / site.deck);
    offDeck = stepTowards(site.axis, heading, (site.radius + kRimBerth) / site.deck);
  } else if (!lastStage_) {
    goal = turntables.sites()[target_.platform].axis;  // the one point of it that does not move
  }

  gatherObstacles(goal);
  const Route& route = planner_.plan(walker_->pose.up, goal, obstacles_);
  for (const glm::dvec3& corner : std::span(route.corners).subspan(1)) {
    corners_.push_back(turntables.anchor(corner, plannedFloor_));
  }
  if (leaving) {
    corners_.push_back(turntables.anchor(offDeck, plannedFloor_));
  } else if (!route.reachesGoal) {
    lastStage_ = true;
  }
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
    } else if (plannedFloor_ == kNoPlatform && deck != target_.platform) {
      avoid(site.axis, (site.radius + kRimBerth) / site.deck);
    }
  }
  for (const Crate& crate : surroundings_->crates.all()) {
    if (crate.floor == plannedFloor_)
      avoid(crate.pose.up, (Crate::kCornerReach + kWalkerRadius) / crate.base);
  }
}

void Navigator::beginLeg(std::size_t corner) {
  next_ = corner;
  closest_ = WalkerState::kNever;
  sinceCloser_ = 0;
}

void Navigator::watchForStall(double distance) {
  if (distance < closest_ - 0.01) {
    closest_ = distance;
    sinceCloser_ = 0;
  } else if (walker_->grounded) {
    sinceCloser_ += kTick;
  }
  const double timeToTurnRound = std::numbers::pi / settings_->walker.turnSpeed;
  if (sinceCloser_ > timeToTurnRound + 0.6) {
    ++stalls_;
    plan();
  }
}

void Navigator::finish() {
  journey_ = distanceLeft() < kArrivalDistance ? Journey::arrived : Journey::unreachable;
}

}  // namespace tinyworlds::planet

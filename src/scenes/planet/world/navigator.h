// Takes the walker to a target: plans routes on land and on the turntables, steers along them, and gives up
// when there is no way. Every journey ends as arrived or unreachable.
#pragma once

#include <cstddef>
#include <glm/vec3.hpp>
#include <memory>
#include <optional>
#include <span>

#include "core/reserved_vector.h"
#include "scenes/planet/world/picking.h"
#include "scenes/planet/world/settings.h"
#include "scenes/planet/world/surroundings.h"
#include "techniques/route_follower.h"
#include "techniques/sphere_routing.h"
#include "techniques/surface_walker.h"

namespace tinyworlds::planet {

enum class Journey { idle, walking, arrived, unreachable };

class Navigator {
 public:
  // These must outlive it.
  Navigator(const Settings& settings, const Surroundings& surroundings, const WalkerState& walker);

  // A place on a turntable is fixed to it. At a thing, the walker stops beside it and faces it.
  void goTo(const Destination& destination);
  // The same for a place, but it does not look for ways through narrow gaps.
  void strollTo(const glm::dvec3& place);
  void stop() { journey_ = Journey::idle; }
  WalkerControls steer();  // once a tick

  [[nodiscard]] Journey journey() const { return journey_; }
  [[nodiscard]] const Anchored& target() const { return target_; }
  [[nodiscard]] double distanceLeft() const;
  // The corners still ahead. A route is planned for one floor, and again on stepping onto another.
  [[nodiscard]] std::span<const Anchored> cornersAhead() const {
    return std::span(corners_).subspan(follower_.next);
  }

 private:
  static constexpr std::size_t kUsualCorners = 260;

  [[nodiscard]] int floorNow() const;
  [[nodiscard]] double distanceTo(const Anchored& place) const;
  [[nodiscard]] glm::dvec3 exitFromDeck() const;
  [[nodiscard]] WalkerControls dropOffRim() const;
  [[nodiscard]] glm::dvec3 clearOfRims(const glm::dvec3& place) const;
  [[nodiscard]] bool minds(int deck) const;
  void setOut();
  void plan();
  void addCorner(const glm::dvec3& place) {
    corners_.push_back(surroundings_->turntables.anchor(place, plannedFloor_));
  }
  void gatherObstacles(const glm::dvec3& goal);
  RouteStep followCorners();
  WalkerControls finish();

  const Settings* settings_;
  const Surroundings* surroundings_;
  const WalkerState* walker_;
  std::shared_ptr<RoutePlanner> planner_;  // only scratch memory, so saved states share it
  ReservedVector<SphereCap> obstacles_{16};

  Journey journey_ = Journey::idle;
  Destination destination_;
  bool throughGaps_ = false;
  Anchored target_;
  ReservedVector<Anchored> corners_{kUsualCorners};
  ReservedVector<glm::dvec3> cornersNow_{kUsualCorners};  // where the turntables have taken them
  RouteFollowerState follower_;
  int plannedFloor_ = kNoPlatform;
  bool lastStage_ = false;  // whether the journey ends with this route
  bool stopped_ = false;    // it only has to turn to face the destination
  bool reached_ = false;
  bool inAir_ = false;
  int floorChanges_ = 0;
  int chases_ = 0;                     // times that it has set out again after a crate that slipped away
  ReservedVector<Anchored> snags_{8};  // where it has stalled
};

}  // namespace tinyworlds::planet

// Takes the walker to a target: plans routes on land and on the turntables, steers along them, and gives up
// when there is no way. Every journey ends as arrived or unreachable.
#pragma once

#include <cstddef>
#include <glm/vec3.hpp>
#include <span>
#include <vector>

#include "scenes/planet/world/settings.h"
#include "scenes/planet/world/surroundings.h"
#include "techniques/sphere_routing.h"
#include "techniques/surface_walker.h"

namespace tinyworlds::planet {

enum class Journey { idle, walking, arrived, unreachable };

class Navigator {
 public:
  // These must outlive it.
  Navigator(const Settings& settings, const Surroundings& surroundings, const WalkerState& walker);

  // A place on a turntable is fixed to it.
  void goTo(const glm::dvec3& place);
  void stop() { journey_ = Journey::idle; }
  WalkerControls steer();  // once a tick

  [[nodiscard]] Journey journey() const { return journey_; }
  [[nodiscard]] const Anchored& target() const { return target_; }
  [[nodiscard]] double distanceLeft() const;
  // The corners still ahead. A route is planned for one floor, and again on stepping onto another.
  [[nodiscard]] std::span<const Anchored> cornersAhead() const { return std::span(corners_).subspan(next_); }

 private:
  [[nodiscard]] int floorNow() const;
  [[nodiscard]] double distanceTo(const Anchored& place) const;
  [[nodiscard]] glm::dvec3 exitFromDeck() const;
  [[nodiscard]] WalkerControls dropOffRim() const;
  [[nodiscard]] glm::dvec3 clearOfRims(const glm::dvec3& place) const;
  [[nodiscard]] bool minds(int deck) const;
  void plan();
  void gatherObstacles(const glm::dvec3& goal);
  void beginLeg(std::size_t corner);
  void watchForStall(double distance);
  void finish();

  const Settings* settings_;
  const Surroundings* surroundings_;
  const WalkerState* walker_;
  RoutePlanner planner_;
  std::vector<SphereCap> obstacles_;

  Journey journey_ = Journey::idle;
  Anchored target_;
  std::vector<Anchored> corners_;
  std::size_t next_ = 0;
  int plannedFloor_ = kNoPlatform;
  bool lastStage_ = false;  // whether the journey ends with this route
  bool inAir_ = false;
  int floorChanges_ = 0;
  std::vector<Anchored> snags_;  // where it has stalled
  double closest_ = 0;           // to the next corner, so far
  double sinceCloser_ = 0;
};

}  // namespace tinyworlds::planet

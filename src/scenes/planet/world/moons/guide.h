// Steers the walker by the controls that a player has: to a clicked place, or on the tour of all stations.
#pragma once

#include <bitset>
#include <optional>
#include <span>

#include "scenes/planet/world/moons/course.h"
#include "scenes/planet/world/navigator.h"

namespace tinyworlds::planet::moons {

class Guide {
 public:
  // The target is refused unless it is on the body that the walker stands on, or last stood on.
  void walkTo(const std::optional<Spot>& target, int body);
  void startTour();
  void stop() { *this = {}; }

  // Once a tick. `liftSpeed` lets it foresee the rides.
  CharacterControls steer(const Course& course, const CharacterState& walker, double walkSpeed,
                          double liftSpeed);

  [[nodiscard]] Journey journey() const { return journey_; }
  [[nodiscard]] double journeyAge() const { return journeyAge_; }  // seconds since it last changed
  [[nodiscard]] bool touring() const { return touring_; }
  [[nodiscard]] const std::optional<Spot>& target() const { return target_; }
  [[nodiscard]] std::span<const glm::dvec3> wayAhead() const {
    return std::span(path_.points).first(path_.count).subspan(next_);
  }

 private:
  // What the tour is doing on the body that it has reached.
  enum class Leg { toStar, toExit, waiting, crossing };

  void report(Journey journey);
  void aimAt(const Spot& target);
  // The way to go, as a fraction of the walking speed; nothing once it is there.
  std::optional<glm::dvec3> follow(const Course& course, const CharacterState& walker, double walkSpeed);
  CharacterControls tour(const Course& course, const CharacterState& walker, double walkSpeed,
                         double liftSpeed);

  Journey journey_ = Journey::idle;
  double journeyAge_ = 0;
  std::optional<Spot> target_;
  bool planned_ = false;
  Path path_;
  std::size_t next_ = 0;
  double sinceProgress_ = 0;  // s

  bool touring_ = false;
  int body_ = kNoStation;
  Leg leg_ = Leg::toStar;
  std::bitset<kStations> visited_;
};

}  // namespace tinyworlds::planet::moons

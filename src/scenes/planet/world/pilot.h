// Decides who steers the walker: the keys, then the user's order, and only when both rest, a stroll.
#pragma once

#include <cstdint>
#include <glm/vec3.hpp>

#include "core/input.h"
#include "scenes/planet/world/navigator.h"
#include "techniques/noise.h"

namespace tinyworlds::planet {

class Pilot {
 public:
  Pilot(const Settings& settings, const Surroundings& surroundings, const WalkerState& walker,
        std::uint32_t seed);

  void order(const Destination& destination);
  void refuse();  // for a click on the sky
  void cancel();

  WalkerControls steer(const Input& input, const glm::dvec3& screenRight, bool handsFull);
  void notice(const WalkerEvents& events);

  // These tell of the user's order alone; a stroll counts as idle.
  [[nodiscard]] Journey journey() const { return journey_; }
  [[nodiscard]] double journeyAge() const { return journeyAge_; }  // seconds since it last changed
  [[nodiscard]] bool hasTarget() const { return ordered_; }
  [[nodiscard]] const Navigator& navigator() const { return navigator_; }
  [[nodiscard]] bool strolling() const { return strolling_; }

 private:
  [[nodiscard]] WalkerControls towardScreen(const glm::dvec2& stick, const glm::dvec3& screenRight) const;
  void report(Journey journey);
  void stroll();

  const Settings* settings_;
  const Surroundings* surroundings_;
  const WalkerState* walker_;
  Navigator navigator_;
  Random random_;

  Journey journey_ = Journey::idle;
  double journeyAge_ = 0;
  bool ordered_ = false;
  bool strolling_ = false;
  double idleTime_ = 0;
  bool walkingByKey_ = false;
  double blockedTime_ = 0;  // s that the forward key has moved it next to nothing
  double shoreTurn_ = 0;    // to the left, in parts of the turning speed
  double shoreTurnTime_ = 0;
};

}  // namespace tinyworlds::planet

// The planet's state and rules, with no drawing in it.
#pragma once

#include <cstdint>
#include <glm/vec3.hpp>
#include <memory>
#include <optional>

#include "core/input.h"
#include "scenes/planet/world/hands.h"
#include "scenes/planet/world/mistakes.h"
#include "scenes/planet/world/pilot.h"
#include "scenes/planet/world/settings.h"
#include "scenes/planet/world/surroundings.h"
#include "techniques/platform_carry.h"
#include "techniques/surface_walker.h"

namespace tinyworlds::planet {

// What the last tick did, for those who animate and measure it.
struct Step {
  WalkerControls controls;
  WalkerEvents events;
  std::optional<Anchored> tookOffFrom;  // the feet, on the floor that was left
};

class World {
 public:
  // It reads the settings on every tick, so they must outlive it. The clock may start late, in seconds.
  World(const Settings& settings, std::shared_ptr<const Landscape> landscape, double startTime = 0);
  World(const World&) = delete;  // its parts point at each other
  World& operator=(const World&) = delete;

  void tick(const Input& input);

  void walkTo(const std::optional<glm::dvec3>& place);  // nothing stands for the sky
  void visitTurntable();
  // Stands the walker at the nearest free dry place. With no facing it keeps its own.
  void teleport(const glm::dvec3& place, const std::optional<glm::dvec3>& facing = std::nullopt);
  void resetCrates();

  [[nodiscard]] double time() const { return startTime_ + static_cast<double>(ticks_) * kTick; }
  [[nodiscard]] const Settings& settings() const { return *settings_; }
  [[nodiscard]] const Landscape& landscape() const { return *landscape_; }
  [[nodiscard]] const Surroundings& surroundings() const { return surroundings_; }
  [[nodiscard]] const Turntables& turntables() const { return surroundings_.turntables; }
  [[nodiscard]] const Crates& crates() const { return surroundings_.crates; }
  [[nodiscard]] const WalkerState& walker() const { return walker_; }
  [[nodiscard]] const CarryState& carry() const { return carry_; }
  [[nodiscard]] const Pilot& pilot() const { return pilot_; }
  [[nodiscard]] const Hands& hands() const { return hands_; }
  [[nodiscard]] const Step& lastStep() const { return step_; }
  [[nodiscard]] double distanceWalked() const { return distanceWalked_; }

  // These two include the drift of a walker whose position is not rebuilt.
  [[nodiscard]] double height() const { return walker_.height + drift_; }
  [[nodiscard]] glm::dvec3 feet() const { return walker_.pose.up * (walker_.floor.radius + height()); }

 private:
  void ride();
  void walk(const Input& input);
  void trackFloor();

  const Settings* settings_;
  std::shared_ptr<const Landscape> landscape_;
  double startTime_;
  std::int64_t ticks_ = 0;
  Surroundings surroundings_;
  WalkerState walker_;
  CarryState carry_;
  Pilot pilot_;
  Hands hands_;
  Step step_;
  double distanceWalked_ = 0;

  mistake::SummedSteps summedSteps_;
  double drift_ = 0;
  mistake::TangentCarry tangentCarry_;
};

}  // namespace tinyworlds::planet

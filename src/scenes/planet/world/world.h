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
#include "techniques/platform_walker.h"

namespace tinyworlds::planet {

// What the last tick did, for those who animate and measure it.
struct Step {
  WalkerControls controls;
  WalkerEvents events;
  glm::dvec3 velocity{0};               // m/s, of the feet in the world
  double carried = 0;                   // m that a platform moved the walker
  std::optional<Anchored> tookOffFrom;  // the feet, on the floor that was left
};

// Its parts point at each other, so a copy serves only to be assigned back to the world that it came from.
class World {
 public:
  // It reads the settings on every tick, so they must outlive it. The clock may start late, in seconds.
  World(const Settings& settings, std::shared_ptr<const Landscape> landscape, double startTime = 0);

  // Steering relative to the camera needs to know which way is right on the screen.
  void tick(const Input& input, const glm::dvec3& screenRight = {1, 0, 0});

  void walkTo(const glm::dvec3& place) { walkTo(Destination{.place = place}); }
  void walkTo(const std::optional<Destination>& destination);  // nothing stands for the sky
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
  [[nodiscard]] double height() const { return walker_.height; }
  [[nodiscard]] glm::dvec3 feet() const { return walker_.feet(); }

 private:
  void ride();
  bool carryWithFloor();
  void walk(WalkerControls controls);
  void noteFloor();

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
  mistake::TangentCarry tangentCarry_;
};

}  // namespace tinyworlds::planet

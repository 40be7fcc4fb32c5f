// The walker's hold on a crate. The grab button works both ways: hold it, or tap it to take and to let go.
#pragma once

#include <glm/vec3.hpp>
#include <optional>

#include "core/input.h"
#include "scenes/planet/world/settings.h"
#include "scenes/planet/world/surroundings.h"
#include "techniques/platform_grab.h"

namespace tinyworlds::planet {

// The nearest crate that the walker faces and could take hold of.
std::optional<int> crateInReach(const WalkerState& walker, const Crates& crates);

class Hands {
 public:
  void readButton(const Input& input, const WalkerState& walker, const Crates& crates);
  void letGo() { holding_ = false; }

  // Once a tick, after the crates have ridden: keeps the walker behind the crate, or else lets go.
  void follow(const Settings& settings, const Surroundings& surroundings, WalkerState& walker);
  // Pushes, or pulls if `go` is negative, unless the crate or the walker is blocked. Returns the length.
  double haul(double go, const Settings& settings, Surroundings& surroundings, WalkerState& walker);

  [[nodiscard]] bool holding() const { return holding_; }
  [[nodiscard]] int crate() const { return crate_; }
  [[nodiscard]] const GrabState& grab() const { return grab_; }

 private:
  bool standBehind(const GrabState& grab, const Surroundings& surroundings, WalkerState& walker) const;

  bool holding_ = false;
  int crate_ = 0;
  GrabState grab_;
  double turnLeft_ = 0;   // until the walker faces the crate
  double pressTime_ = 0;  // how long the press that took hold has lasted
  bool latched_ = false;  // that press was a tap
};

}  // namespace tinyworlds::planet

// The village's state and rules: crates fall, and each landing shakes the camera and startles the doves.
// Dust, pebbles and flights are worked out from when they began, so they need no state of their own.
#pragma once

#include <array>
#include <limits>
#include <vector>

#include "core/input.h"
#include "core/reserved_vector.h"
#include "scenes/village/world/layout.h"
#include "scenes/village/world/shaky_camera.h"

namespace tinyworlds::village {

inline constexpr double kGravity = 26;       // m/s²
inline constexpr double kWaveSpeed = 13;     // of a landing's wave through the ground, in m/s
inline constexpr double kFlightTime = 2.75;  // a dove is back on its perch before the next crate lands
inline constexpr double kLongAgo = -1e3;

struct Settings {
  CameraSettings camera{};
  bool autoDrop = true;
};

// A crate is let go at one moment, and the rest of its story follows from that. Times are the world's clock.
struct Crate {
  static constexpr double kShrinkTime = 0.32;  // s

  glm::vec2 place{0};
  float turn = 0.62F;
  double droppedAt = kLongAgo;
  double leavesAt = std::numeric_limits<double>::infinity();  // it shrinks away once there is a newer one
  bool falling = false;

  [[nodiscard]] double landsAt() const;
  [[nodiscard]] double height(double time) const;  // of its centre
  [[nodiscard]] double squash(double time) const;  // its height over its usual height
};

struct Impact {
  glm::vec2 place{0};
  double time = kLongAgo;
  float weight = 0;  // 1 for a landing, however little of it the camera feels
  std::uint32_t number = 0;
};

class World {
 public:
  static constexpr std::size_t kMostCrates = 32;  // a drop past this many in the air is ignored
  static constexpr std::size_t kMostImpacts = 6;

  World(const Settings& settings, std::uint32_t seed, double startTime = 0);

  void tick(const Input& input);
  void drop(glm::vec2 place);
  void dropOnPlaza();  // in its middle, or beside the crates that are still in the air
  void hit(double amount);
  void settingsChanged();
  void look(const glm::dvec2& drag, double zoom) { camera_.look(drag, zoom); }

  [[nodiscard]] double time(double blend = 1) const;
  [[nodiscard]] const Layout& layout() const { return layout_; }
  [[nodiscard]] const ShakyCamera& camera() const { return camera_; }
  [[nodiscard]] const Crate& crate() const { return crates_.back(); }  // the newest
  [[nodiscard]] const std::vector<Crate>& crates() const { return crates_; }
  [[nodiscard]] const std::array<Impact, kMostImpacts>& impacts() const {
    return impacts_;
  }                                                                                // the latest first
  [[nodiscard]] const std::vector<double>& takeOffs() const { return takeOffs_; }  // for each perch

 private:
  void dropUnder(const Click& click);
  void land(Crate& crate);
  void strikeGround(glm::vec2 place, float weight);

  const Settings* settings_;
  Layout layout_;
  ShakyCamera camera_;
  double startTime_;
  std::int64_t ticks_ = 0;
  ReservedVector<Crate> crates_{kMostCrates};  // the oldest first; never empty
  std::array<Impact, kMostImpacts> impacts_{};
  std::vector<double> takeOffs_;
};

}  // namespace tinyworlds::village

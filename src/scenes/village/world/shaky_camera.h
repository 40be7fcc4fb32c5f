// The village's camera: a rest pose that the user can orbit, and the shake on top of it, done right or with
// any of the mistakes in mistakes.h.
#pragma once

#include <algorithm>
#include <array>

#include "core/camera.h"
#include "techniques/noise.h"
#include "techniques/trauma_shake.h"

namespace tinyworlds::village {

struct CameraSettings {
  ShakeSettings shake;
  bool smooth = true;    // off: a new random direction on each frame
  bool fromRest = true;  // off: each frame's shake is added to the last frame's pose
  bool squared = true;   // off: the strength is plain trauma
  bool stack = true;     // off: each hit starts the shake again
};

class ShakyCamera {
 public:
  explicit ShakyCamera(std::uint32_t seed, double startPhase = 0);

  void hit(const CameraSettings& settings, double amount);
  void tick(const CameraSettings& settings);
  void look(const glm::dvec2& drag, double zoom);

  [[nodiscard]] Camera rest() const;
  [[nodiscard]] Camera shaken(double blend = 1) const;
  [[nodiscard]] double orbit() const { return orbit_; }
  [[nodiscard]] double trauma() const { return shake_.trauma; }
  [[nodiscard]] double strength(const CameraSettings& settings) const;
  [[nodiscard]] ShakeDirection direction(const CameraSettings& settings) const;
  [[nodiscard]] double lastHit() const { return lastHit_; }
  // The trauma that the hits so far should have left, less what there is.
  [[nodiscard]] double lostTrauma() const { return std::max(traumaOwed_ - shake_.trauma, 0.0); }
  [[nodiscard]] double sidewaysOffset() const { return poses_[0].position.x; }  // m
  [[nodiscard]] double distanceFromRest() const;
  [[nodiscard]] double squaredJerk() const;  // in (m/s³)²

 private:
  [[nodiscard]] ShakePose nextPose(const CameraSettings& settings);

  double orbit_ = 0;  // radians
  double elevation_ = 0.41;
  double distance_ = 29;
  ShakeState shake_;
  double lastHit_ = 0;
  double traumaOwed_ = 0;
  Random random_;
  ShakeDirection randomDirection_;
  bool frameTick_ = false;  // a mistake that is made "each frame" is made on every second tick
  // The latest first. They are in the rest pose's own frame, so orbiting is not taken for shake.
  std::array<ShakePose, 4> poses_{};
};

}  // namespace tinyworlds::village

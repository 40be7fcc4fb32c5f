// The village's camera: a rest pose that the user can orbit, and the shake on top of it, done right or with
// any of the mistakes in mistakes.h.
#pragma once

#include <algorithm>
#include <array>

#include "core/camera.h"
#include "techniques/impact_shake.h"
#include "techniques/noise.h"
#include "techniques/trauma_shake.h"

namespace tinyworlds::village {

// What a landing does to the camera. A rumble goes on by itself, and takes no notice of landings.
enum class ShakeKind { trauma, kick, rumble };

struct CameraSettings {
  ShakeSettings shake;
  ShakeKind kind = ShakeKind::trauma;
  double kickSize = 0.7;  // m
  Kick kick{.frequency = 4, .duration = 0.8};
  double rumble = 0.3;
  bool smooth = true;    // off: a new random direction on each frame
  bool fromRest = true;  // off: each frame's shake is added to the last frame's pose
  bool squared = true;   // off: the strength is plain trauma
  bool stack = true;     // off: each hit starts the shake again
};

class ShakyCamera {
 public:
  explicit ShakyCamera(std::uint32_t seed, double startPhase = 0);

  void hit(const CameraSettings& settings, double amount);
  // A blow on the ground at a place. It is felt less from farther off than the plaza.
  void landing(const CameraSettings& settings, const glm::dvec3& place);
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
  void kick(const CameraSettings& settings, double amount, const glm::dvec3& place);
  [[nodiscard]] ShakePose nextPose(const CameraSettings& settings);

  double orbit_ = 0;  // radians
  double elevation_ = 0.41;
  double distance_ = 29;
  ShakeState shake_;
  ImpactShake impacts_;  // in the rest pose's own frame
  double lastHit_ = 0;
  double traumaOwed_ = 0;
  Random random_;
  ShakeDirection randomDirection_;
  bool frameTick_ = false;  // a mistake that is made "each frame" is made on every second tick
  // The latest first. They are in the rest pose's own frame, so orbiting is not taken for shake.
  std::array<ShakePose, 4> poses_{};
};

}  // namespace tinyworlds::village

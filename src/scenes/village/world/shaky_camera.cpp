#include "scenes/village/world/shaky_camera.h"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <glm/mat3x3.hpp>
#include <numbers>

#include "scenes/village/world/mistakes.h"

namespace tinyworlds::village {
namespace {

constexpr glm::dvec3 kLookAt(0, 0.4, 0);

Camera withPose(Camera rest, const ShakePose& pose) {
  if (pose == ShakePose{}) return rest;
  const glm::dmat3 axes(glm::cross(rest.forward, rest.up), rest.up, -rest.forward);
  rest.position += axes * pose.position;
  rest.forward = axes * pose.forward;
  rest.up = axes * pose.up;
  return rest;
}

}  // namespace

ShakyCamera::ShakyCamera(std::uint32_t seed, double startPhase)
    : shake_{.phase = startPhase, .seed = seed}, random_(hash(seed, 3)) {}

void ShakyCamera::hit(const CameraSettings& settings, double amount) {
  (settings.stack ? addTrauma : mistake::restartShake)(shake_, settings.shake, amount);
  lastHit_ = amount * settings.shake.power;
  traumaOwed_ = std::min(traumaOwed_ + lastHit_, 1.0);
}

void ShakyCamera::tick(const CameraSettings& settings) {
  advanceShake(shake_, settings.shake, kTick);
  traumaOwed_ = std::max(traumaOwed_ - settings.shake.decay * kTick, 0.0);
  frameTick_ = !frameTick_;
  const ShakePose pose = nextPose(settings);
  std::shift_right(poses_.begin(), poses_.end(), 1);
  poses_[0] = pose;
}

ShakePose ShakyCamera::nextPose(const CameraSettings& settings) {
  if (settings.smooth && settings.fromRest && settings.squared) return shakenPose({}, shake_, settings.shake);

  if (frameTick_) randomDirection_ = mistake::randomDirection(random_);
  if (settings.fromRest) return displacePose({}, direction(settings), strength(settings), settings.shake);
  if (!frameTick_ || shake_.trauma == 0) return poses_[0];
  return mistake::shakeLastPose(poses_[0], direction(settings), strength(settings), settings.shake);
}

ShakeDirection ShakyCamera::direction(const CameraSettings& settings) const {
  return settings.smooth ? shakeDirection(shake_) : randomDirection_;
}

void ShakyCamera::look(const glm::dvec2& drag, double zoom) {
  orbit_ = std::remainder(orbit_ - drag.x * 3, 2 * std::numbers::pi);
  elevation_ = std::clamp(elevation_ + drag.y * 1.5, 0.12, 1.1);
  distance_ = std::clamp(distance_ * std::pow(0.92, zoom), 15.0, 42.0);
}

Camera ShakyCamera::rest() const {
  const glm::dvec3 outward(std::sin(orbit_), 0, std::cos(orbit_));
  const glm::dvec3 back = outward * std::cos(elevation_) + glm::dvec3(0, std::sin(elevation_), 0);
  const glm::dvec3 up = glm::dvec3(0, std::cos(elevation_), 0) - outward * std::sin(elevation_);
  return {.position = kLookAt + back * distance_,
          .forward = -back,
          .up = up,
          .fieldOfView = 0.53,
          .minAspect = 1.3};
}

Camera ShakyCamera::shaken(double blend) const {
  return interpolate(withPose(rest(), poses_[1]), withPose(rest(), poses_[0]), blend);
}

double ShakyCamera::strength(const CameraSettings& settings) const {
  return settings.squared ? shakeStrength(shake_) : mistake::linearStrength(shake_);
}

double ShakyCamera::distanceFromRest() const { return glm::length(poses_[0].position); }

double ShakyCamera::squaredJerk() const {
  const glm::dvec3 jerk =
      (poses_[0].position - poses_[3].position - 3.0 * (poses_[1].position - poses_[2].position)) /
      (kTick * kTick * kTick);
  return glm::dot(jerk, jerk);
}

}  // namespace tinyworlds::village

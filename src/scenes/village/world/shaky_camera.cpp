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
// A landing this much farther off than the plaza is felt half as much.
constexpr double kHalvingDistance = 7;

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
    : shake_{.phase = startPhase, .seed = seed}, impacts_{.noise = shake_}, random_(hash(seed, 3)) {}

void ShakyCamera::landing(const CameraSettings& settings, const glm::dvec3& place) {
  if (settings.kind == ShakeKind::kick) return kick(settings, 1, place);
  const glm::dvec3 eye = rest().position;
  hit(settings, hitFalloff(glm::distance(eye, place), glm::length(eye), kHalvingDistance));
}

// The camera is thrown down, and away from the side that the blow came from.
void ShakyCamera::kick(const CameraSettings& settings, double amount, const glm::dvec3& place) {
  constexpr double kSideways = 0.3;  // for each metre that it is off the middle of the picture
  const Camera eye = rest();
  const glm::dmat3 axes(glm::cross(eye.forward, eye.up), eye.up, -eye.forward);
  const glm::dvec3 seenAt = (place - eye.position) * axes;
  Kick blow = settings.kick;
  blow.push =
      glm::normalize(glm::dvec3(-kSideways * seenAt.x, -1, 0)) * (settings.kickSize * std::min(amount, 1.0));
  blow.place = seenAt;
  blow.fullDistance = glm::length(eye.position);
  blow.halvingDistance = kHalvingDistance;
  addKick(impacts_, blow);
}

void ShakyCamera::hit(const CameraSettings& settings, double amount) {
  if (settings.kind == ShakeKind::kick) kick(settings, amount, glm::dvec3(0));
  if (settings.kind != ShakeKind::trauma) return;
  (settings.stack ? addTrauma : mistake::restartShake)(shake_, settings.shake, amount);
  lastHit_ = amount * settings.shake.power;
  traumaOwed_ = std::min(traumaOwed_ + lastHit_, 1.0);
}

void ShakyCamera::tick(const CameraSettings& settings) {
  advanceShake(shake_, settings.shake, kTick);
  traumaOwed_ = std::max(traumaOwed_ - settings.shake.decay * kTick, 0.0);
  frameTick_ = !frameTick_;
  advanceImpacts(impacts_, settings.shake, settings.kind == ShakeKind::rumble ? settings.rumble : 0, kTick);
  const ShakePose pose = impactPose(nextPose(settings), impacts_, settings.shake);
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
  if (settings.kind == ShakeKind::rumble) return impacts_.rumble * settings.shake.power;
  if (settings.kind == ShakeKind::kick) return std::min(distanceFromRest() / settings.kickSize, 1.0);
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

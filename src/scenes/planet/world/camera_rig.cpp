#include "scenes/planet/world/camera_rig.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace tinyworlds::planet {
namespace {

constexpr double kPlanetFieldOfView = 0.88;

bool isAtWatchedTurntable(const World& world) {
  return world.settings().watchTurntable && !world.turntables().sites().empty() &&
         world.landscape().beyondRim(0, world.walker().pose.up) < 1.5;
}

RadiusField skylineOf(const World& world) {
  return [&world](const glm::dvec3& place) { return world.landscape().skylineAt(place); };
}

}  // namespace

void CameraRig::cut(const World& world) {
  watchingTurntable_ = isAtWatchedTurntable(world);
  snapCamera(state_, world.settings().camera, subjectIn(world), skylineOf(world));
  lastState_ = state_;
  refresh(world);
}

void CameraRig::follow(const World& world) {
  if (watchingTurntable_ != isAtWatchedTurntable(world)) cut(world);
  lastState_ = state_;
  lastCamera_ = camera_;
  // Walking by key is easiest from behind, so then the camera drifts back there.
  const bool byKey =
      world.lastStep().controls.go != 0 && world.pilot().navigator().journey() != Journey::walking;
  constexpr double kRecentreRate = 0.8;  // 1/s
  CameraSubject subject = subjectIn(world);
  if (world.settings().steering == Steering::tank) {
    if (byKey && world.settings().recentre) subject.recentreRate = kRecentreRate;
  } else if (!watchingTurntable_ && world.pilot().navigator().journey() != Journey::walking) {
    // The camera keeps its own heading. If it swung behind, a key held to the side would walk in circles.
    subject.pose = transported(state_.frame, subject.pose.up);
  }
  followSubject(state_, world.settings().camera, subject, skylineOf(world), kTick);
  camera_ = cameraFor(world, state_);
}

void CameraRig::look(const World& world, const glm::dvec2& drag, double zoom) {
  constexpr double kRadiansPerViewHeight = 3;
  const double pitch = world.settings().camera.pitch;
  CameraOrbit& orbit = state_.orbit;
  orbit.yaw =
      std::remainder(orbit.yaw - std::remainder(drag.x, 1e6) * kRadiansPerViewHeight, 2 * std::numbers::pi);
  orbit.pitch = std::clamp(orbit.pitch + drag.y * kRadiansPerViewHeight, 0.05 - pitch, 1.4 - pitch);
  orbit.zoom = std::clamp(orbit.zoom * std::pow(0.9, zoom), 0.35, 3.0);
  lastState_.orbit = orbit;
  refresh(world);
}

void CameraRig::refresh(const World& world) {
  camera_ = cameraFor(world, state_);
  lastCamera_ = cameraFor(world, lastState_);
}

double CameraRig::wide(double blend) const { return std::lerp(lastState_.wide, state_.wide, blend); }

CameraSubject CameraRig::subjectIn(const World& world) const {
  const bool wide = world.settings().wide;
  if (!watchingTurntable_) return {world.walker().pose, glm::length(world.feet()), wide};
  const TurntableSite& site = world.turntables().sites().front();
  const SurfacePose centre{site.axis, -tangentAt(site.axis, Geography::start())};
  return {advanced(centre, -world.settings().camera.aimAhead / site.deck), site.deck, wide};
}

Camera CameraRig::cameraFor(const World& world, const FollowCameraState& state) {
  const CameraPose pose = cameraPose(state, world.settings().camera, [&world](const glm::dvec3& place) {
    return world.landscape().geography().surface(place);
  });
  const Camera camera{.position = pose.position,
                      .forward = pose.forward,
                      .up = pose.up,
                      .fieldOfView = kPlanetFieldOfView,
                      .minAspect = 1};
  return world.settings().cameraUp ? camera : mistake::withWorldUp(camera);
}

}  // namespace tinyworlds::planet

#include "follow_camera.h"

#include <algorithm>
#include <cmath>

namespace tinyworlds {
namespace {

constexpr double kLowestPitch = 0.05;
constexpr double kHighestPitch = 1.4;  // short of straight down, where the subject's up has no direction

// The part of a gap that closes in dt. Unlike rate * dt, it gives the same motion at any step.
double closing(double rate, double dt) { return 1 - std::exp(-rate * dt); }

double pitchToSee(const FollowCameraState& state, const FollowCameraSettings& settings,
                  const CameraSubject& subject, const RadiusField& skyline) {
  constexpr int kSamples = 12;
  const glm::dvec3 up = subject.pose.up;
  const glm::dvec3 behind = tangentAt(up, -turned(state.frame, state.orbit.yaw).forward);
  const double reach = settings.distance * state.orbit.zoom * std::cos(state.sightPitch);
  double slope = 0;
  for (int i = 1; i <= kSamples; ++i) {
    const glm::dvec3 place = glm::normalize(up * subject.radius + behind * (reach * i / kSamples));
    const glm::dvec3 top = place * skyline(place);
    slope = std::max(slope, (glm::dot(top, up) - subject.radius) / glm::dot(top, behind));
  }
  return std::min(std::atan(slope), kHighestPitch);
}

}  // namespace

void snapCamera(FollowCameraState& state, const FollowCameraSettings& settings, const CameraSubject& subject,
                const RadiusField& skyline) {
  state = {.frame = subject.pose,
           .radius = subject.radius,
           .wide = subject.wide ? 1.0 : 0.0,
           .orbit = state.orbit};
  state.sightPitch = pitchToSee(state, settings, subject, skyline);
}

void followSubject(FollowCameraState& state, const FollowCameraSettings& settings,
                   const CameraSubject& subject, const RadiusField& skyline, double dt) {
  const double follow = closing(settings.followRate, dt);
  const double maxLag = 0.2 * settings.distance * state.orbit.zoom;  // keeps a fast subject in the picture
  const double lag =
      std::min(angleBetween(state.frame.up, subject.pose.up) * (1 - follow), maxLag / subject.radius);
  state.frame = transported(state.frame, stepTowards(subject.pose.up, state.frame.up, lag));
  state.radius = subject.radius + std::clamp((state.radius - subject.radius) * (1 - follow), -maxLag, maxLag);

  const glm::dvec3 heading = transported(subject.pose, state.frame.up).forward;
  state.frame = turned(state.frame, bearingOf(state.frame, heading) * closing(settings.turnRate, dt));
  state.wide += ((subject.wide ? 1 : 0) - state.wide) * closing(settings.wideRate, dt);

  // Quick to rise and slow to sink, so that it does not bob over a row of hills.
  const double rise = pitchToSee(state, settings, subject, skyline) - state.sightPitch;
  state.sightPitch += rise * closing(rise > 0 ? 6 : 1.2, dt);
}

CameraPose cameraPose(const FollowCameraState& state, const FollowCameraSettings& settings,
                      const RadiusField& ground) {
  const SurfacePose frame = turned(state.frame, state.orbit.yaw);
  const auto outAt = [&](double pitch) {
    pitch = std::clamp(pitch, kLowestPitch, kHighestPitch);
    return frame.up * std::sin(pitch) - frame.forward * std::cos(pitch);
  };
  const glm::dvec3 feet = frame.up * state.radius;
  const double pitch = std::max(settings.pitch + state.orbit.pitch, state.sightPitch);
  const glm::dvec3 closeEye = feet + outAt(pitch) * (settings.distance * state.orbit.zoom);
  const glm::dvec3 closeAim = feet + frame.up * settings.aimHeight +
                              frame.forward * (settings.aimAhead * std::min(state.orbit.zoom, 1.0));
  const glm::dvec3 wideEye = outAt(settings.widePitch + state.orbit.pitch) * settings.wideDistance;

  glm::dvec3 eye = glm::mix(closeEye, wideEye, state.wide);
  const glm::dvec3 below = glm::normalize(eye);
  const double lowest = ground(below) + settings.clearance + 1e-6;
  if (glm::length(eye) < lowest) eye = below * lowest;

  // The aim leaves the subject more slowly than the eye does, so the subject stays in sight on the way out.
  const glm::dvec3 forward = glm::normalize(closeAim * (1 - state.wide * state.wide) - eye);
  return {eye, forward, glm::normalize(glm::cross(forward, frame.left()))};
}

}  // namespace tinyworlds

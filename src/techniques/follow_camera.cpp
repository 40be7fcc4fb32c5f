#include "follow_camera.h"

#include <algorithm>
#include <cmath>

namespace tinyworlds {
namespace {

constexpr double kLowestPitch = 0.05;
constexpr double kHighestPitch = 1.4;  // short of straight down, where the subject's up has no direction

// The part of a gap that closes in dt. Unlike rate * dt, it gives the same motion at any step.
double closing(double rate, double dt) { return 1 - std::exp(-rate * dt); }

double chosenPitch(const FollowCameraState& state, const FollowCameraSettings& settings) {
  return std::clamp(settings.pitch + state.orbit.pitch, kLowestPitch, kHighestPitch);
}

// It looks behind the camera's heading and behind the subject's, where the camera is about to swing.
double liftToSee(const FollowCameraState& state, const FollowCameraSettings& settings,
                 const CameraSubject& subject, const RadiusField& skyline) {
  constexpr int kSamples = 8;
  constexpr double kSafety = 1.25;  // for summits between the samples, and for the time that rising takes
  const glm::dvec3 up = subject.pose.up;
  const double pitch = chosenPitch(state, settings);
  const double reach = settings.distance * state.orbit.zoom * std::cos(pitch);
  double slope = 0;
  for (const SurfacePose& pose : {state.frame, subject.pose}) {
    const glm::dvec3 behind = tangentAt(up, -turned(pose, state.orbit.yaw).forward);
    for (int i = 1; i <= kSamples; ++i) {
      const double part = static_cast<double>(i) / kSamples;  // squared, as what is close hides the most
      const glm::dvec3 place = glm::normalize(up * subject.radius + behind * (0.2 + reach * part * part));
      const glm::dvec3 top = place * skyline(place);
      slope = std::max(slope, (glm::dot(top, up) - subject.radius) / glm::dot(top, behind));
    }
    if (glm::dot(state.frame.forward, subject.pose.forward) > 0.99) break;
  }
  return std::clamp(kSafety * std::atan(slope), pitch, kHighestPitch) - pitch;
}

}  // namespace

void snapCamera(FollowCameraState& state, const FollowCameraSettings& settings, const CameraSubject& subject,
                const RadiusField& skyline) {
  state = {.frame = subject.pose,
           .radius = subject.radius,
           .wide = subject.wide ? 1.0 : 0.0,
           .orbit = state.orbit};
  state.lift = liftToSee(state, settings, subject, skyline);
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
  const double rise = liftToSee(state, settings, subject, skyline) - state.lift;
  state.lift += rise * closing(rise > 0 ? 6 : 1.2, dt);
}

CameraPose cameraPose(const FollowCameraState& state, const FollowCameraSettings& settings,
                      const RadiusField& ground) {
  const SurfacePose frame = turned(state.frame, state.orbit.yaw);
  const auto outAt = [&](double pitch) {
    pitch = std::clamp(pitch, kLowestPitch, kHighestPitch);
    return frame.up * std::sin(pitch) - frame.forward * std::cos(pitch);
  };
  const glm::dvec3 feet = frame.up * state.radius;
  const double pitch = chosenPitch(state, settings) + state.lift;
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

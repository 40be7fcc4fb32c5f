#include "follow_camera.h"

#include <algorithm>
#include <cmath>

namespace tinyworlds {
namespace {

constexpr double kLowestPitch = 0.05;  // rad
constexpr double kHighestPitch = 1.4;  // rad; short of straight down, where the subject's up has no direction

// Exponential smoothing: the fraction of a gap that closes in dt. Unlike rate * dt, it gives the same motion
// at any frame rate.
double smoothingFactor(double rate, double dt) { return 1 - std::exp(-rate * dt); }

glm::dvec3 closeEye(const FollowCameraState& state, const FollowCameraSettings& settings);
glm::dvec3 boomDirection(const SurfacePose& frame, double pitch);
double liftToSee(const FollowCameraState& state, const FollowCameraSettings& settings,
                 const CameraSubject& subject, const RadiusField& skyline);
void easeLift(FollowCameraState& state, double wanted, double dt);
void limitAcceleration(FollowCameraState& state, const glm::dvec3& wantedVelocity, double limit, double dt);

}  // namespace

void followSubject(FollowCameraState& state, const FollowCameraSettings& settings,
                   const CameraSubject& subject, const RadiusField& skyline, double dt) {
  const glm::dvec3 eyeBefore = closeEye(state, settings);

  // 1. Move the frame toward the subject. The lag has a limit, which keeps a fast subject in the picture.
  constexpr double kMaxLagPerDistance = 0.2;
  const double maxLag = kMaxLagPerDistance * settings.distance * state.orbit.zoom;
  const double kept = 1 - smoothingFactor(settings.followRate, dt);
  const double gap = angleBetween(state.frame.up, subject.pose.up);
  const bool teleported =
      std::max(gap * subject.radius, std::abs(state.radius - subject.radius)) > 2 * maxLag;
  const double lag = std::min(gap * kept, maxLag / subject.radius);
  state.frame = transported(state.frame, stepTowards(subject.pose.up, state.frame.up, lag));
  state.radius = subject.radius + std::clamp((state.radius - subject.radius) * kept, -maxLag, maxLag);

  // 2. Turn the frame toward the subject's heading.
  const glm::dvec3 heading = transported(subject.pose, state.frame.up).forward;
  state.frame = turned(state.frame, bearingOf(state.frame, heading) * smoothingFactor(settings.turnRate, dt));
  state.orbit.yaw *= std::exp(-subject.recentreRate * dt);

  // 3. Blend between the close view and the wide one.
  state.wide += ((subject.wide ? 1 : 0) - state.wide) * smoothingFactor(settings.wideRate, dt);

  // 4. Rise over whatever would hide the subject.
  easeLift(state, liftToSee(state, settings, subject, skyline), dt);

  // 5. Take out the jolts that are left, such as a step up. A teleport is a cut, and is not smoothed.
  if (teleported) {
    state.eyeVelocity = state.eyeLag = glm::dvec3(0);
  } else if (dt > 0) {
    limitAcceleration(state, (closeEye(state, settings) - eyeBefore) / dt, settings.maxAcceleration, dt);
  }
}

CameraPose cameraPose(const FollowCameraState& state, const FollowCameraSettings& settings,
                      const RadiusField& ground) {
  // 1. Place the eye, between the close view and the wide one.
  const SurfacePose frame = turned(state.frame, state.orbit.yaw);
  const glm::dvec3 wideEye =
      boomDirection(frame, settings.widePitch + state.orbit.pitch) * settings.wideDistance;
  glm::dvec3 eye = glm::mix(closeEye(state, settings) + state.eyeLag, wideEye, state.wide);

  // 2. Keep it above the ground.
  const glm::dvec3 below = glm::normalize(eye);
  const double lowest = ground(below) + settings.clearance + 1e-6;
  if (glm::length(eye) < lowest) eye = below * lowest;

  // 3. Aim. The aim leaves the subject more slowly than the eye does, so the subject stays in sight.
  const glm::dvec3 closeAim = frame.up * state.radius + frame.up * settings.aimHeight +
                              frame.forward * (settings.aimAhead * std::min(state.orbit.zoom, 1.0));
  const glm::dvec3 aim = closeAim * (1 - state.wide * state.wide);
  //! [camera up]
  const glm::dvec3 forward = glm::normalize(aim - eye);
  // The camera's frame turns with the walker, all round the planet.
  const glm::dvec3 left = frame.left();
  const glm::dvec3 up = glm::normalize(glm::cross(forward, left));
  return {.position = eye, .forward = forward, .up = up};
  //! [camera up]
}

void snapCamera(FollowCameraState& state, const FollowCameraSettings& settings, const CameraSubject& subject,
                const RadiusField& skyline) {
  state = {.frame = subject.pose,
           .radius = subject.radius,
           .wide = subject.wide ? 1.0 : 0.0,
           .orbit = state.orbit};
  state.lift = liftToSee(state, settings, subject, skyline);
}

namespace {

// The pitch that the settings and the user ask for, before any lift.
double chosenPitch(const FollowCameraState& state, const FollowCameraSettings& settings) {
  return std::clamp(settings.pitch + state.orbit.pitch, kLowestPitch, kHighestPitch);
}

// The unit vector from the subject to the eye: back, and up by the pitch.
glm::dvec3 boomDirection(const SurfacePose& frame, double pitch) {
  pitch = std::clamp(pitch, kLowestPitch, kHighestPitch);
  return frame.up * std::sin(pitch) - frame.forward * std::cos(pitch);
}

// Where the eye of the close view should be.
glm::dvec3 closeEye(const FollowCameraState& state, const FollowCameraSettings& settings) {
  const SurfacePose frame = turned(state.frame, state.orbit.yaw);
  const glm::dvec3 boom = boomDirection(frame, chosenPitch(state, settings) + state.lift);
  return frame.up * state.radius + boom * (settings.distance * state.orbit.zoom);
}

// Occlusion avoidance: the pitch to add so that the line of sight clears the skyline. It looks behind the
// camera's heading and behind the subject's, where the camera is about to swing.
double liftToSee(const FollowCameraState& state, const FollowCameraSettings& settings,
                 const CameraSubject& subject, const RadiusField& skyline) {
  constexpr int kSamples = 8;
  constexpr double kNearestSample = 0.2;  // m behind the subject
  constexpr double kSafety = 1.25;  // for summits between the samples, and for the time that rising takes
  constexpr double kSameHeading = 0.99;  // cosine; within it, one look serves for both headings
  const glm::dvec3 up = subject.pose.up;
  const double pitch = chosenPitch(state, settings);
  const double reach = settings.distance * state.orbit.zoom * std::cos(pitch);
  double slope = 0;
  for (const SurfacePose& pose : {state.frame, subject.pose}) {
    const glm::dvec3 behind = tangentAt(up, -turned(pose, state.orbit.yaw).forward);
    for (int i = 1; i <= kSamples; ++i) {
      const double part = static_cast<double>(i) / kSamples;  // squared, as what is close hides the most
      const double distance = kNearestSample + reach * part * part;
      const glm::dvec3 place = glm::normalize(up * subject.radius + behind * distance);
      const glm::dvec3 top = place * skyline(place);
      slope = std::max(slope, (glm::dot(top, up) - subject.radius) / glm::dot(top, behind));
    }
    if (glm::dot(state.frame.forward, subject.pose.forward) > kSameHeading) break;
  }
  return std::clamp(kSafety * std::atan(slope), pitch, kHighestPitch) - pitch;
}

// Moves the lift toward the one wanted. That one jumps when a wall comes into view, so the lift gains speed
// gradually. It is quick to rise and slow to sink, so that it does not bob over a row of hills.
void easeLift(FollowCameraState& state, double wanted, double dt) {
  constexpr double kRiseRate = 6;          // 1/s
  constexpr double kSinkRate = 1.2;        // 1/s
  constexpr double kLiftAcceleration = 9;  // rad/s²
  if (dt <= 0) return;
  const double gap = wanted - state.lift;
  const double smoothSpeed = gap * smoothingFactor(gap > 0 ? kRiseRate : kSinkRate, dt) / dt;
  const double stoppableSpeed = std::sqrt(2 * kLiftAcceleration * std::abs(gap));
  const double speed = std::min(smoothSpeed, stoppableSpeed);
  state.liftSpeed += std::clamp(speed - state.liftSpeed, -kLiftAcceleration * dt, kLiftAcceleration * dt);
  state.lift += state.liftSpeed * dt;
}

// Lets the eye's velocity change by at most `limit` a second. What that holds back becomes a lag, which is
// then made up in full, so smooth motion passes through unchanged.
void limitAcceleration(FollowCameraState& state, const glm::dvec3& wantedVelocity, double limit, double dt) {
  constexpr double kBrakingShare = 0.25;  // of the limit; the rest is left for the motion itself
  glm::dvec3 catchUp(0);
  if (const double lag = glm::length(state.eyeLag); lag > 0) {
    catchUp = -state.eyeLag * std::min(1 / dt, std::sqrt(2 * kBrakingShare * limit / lag));
  }
  glm::dvec3 change = wantedVelocity + catchUp - state.eyeVelocity;
  if (glm::length(change) > limit * dt) change *= limit * dt / glm::length(change);
  state.eyeVelocity += change;
  state.eyeLag += (state.eyeVelocity - wantedVelocity) * dt;
  if (glm::length(state.eyeLag) < 1e-12) state.eyeLag = glm::dvec3(0);  // only rounding is left
}

}  // namespace
}  // namespace tinyworlds

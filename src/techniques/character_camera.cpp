#include "character_camera.h"

#include <algorithm>
#include <cmath>

namespace tinyworlds {
namespace {

constexpr double kMinBoomPitch = -0.2;  // rad
constexpr double kMaxBoomPitch = 1.4;   // short of straight down, where a heading means nothing on the screen

// The acceleration of a critically damped spring, integrated implicitly so that it is stable at any dt.
glm::dvec3 springAcceleration(const glm::dvec3& toGoal, const glm::dvec3& velocity, double rate, double dt) {
  const double damping = 1 + rate * dt;
  return ((velocity + toGoal * (rate * rate * dt)) / (damping * damping) - velocity) / dt;
}

// How far a sphere gets from one point toward another.
glm::dvec3 castSphere(const CollisionQuery& world, const glm::dvec3& from, const glm::dvec3& to,
                      double radius) {
  const double length = glm::distance(from, to);
  if (length == 0) return to;
  Contacts touching;
  const std::optional<double> hit =
      castCapsule(world, {from, from, radius}, (to - from) / length, length, touching);
  return hit ? glm::mix(from, to, *hit / length) : to;
}

// From the subject to the eye, if nothing is in the way (the spring arm).
glm::dvec3 boom(const CharacterCamera& camera, const CharacterCameraSettings& settings) {
  const double pitch = std::clamp(settings.pitch + camera.extraPitch, kMinBoomPitch, kMaxBoomPitch);
  return (camera.frame.up * std::sin(pitch) - camera.frame.forward * std::cos(pitch)) *
         (settings.distance * camera.zoom);
}

// Moves the eye, in pieces too short to cross a wall, and out of whatever it then overlaps.
void slideEye(CharacterCamera& camera, double radius, const glm::dvec3& move, const CollisionQuery& world) {
  const int pieces = 1 + static_cast<int>(glm::length(move) / (radius / 2));
  for (int i = 0; i < pieces; ++i) {
    const glm::dvec3 target = camera.position + move / static_cast<double>(pieces);
    Contacts contacts;
    world.findContacts({target, target, radius}, radius / 2, contacts);
    const std::optional<glm::dvec3> push = nearestAllowedMove(glm::dvec3(0), contacts);
    if (push && glm::length(*push) <= radius) camera.position = target + *push;
  }
}

// Turns toward the aim by the shortest rotation, and then rolls a share of the way to upright. A plain
// look-at would spin round when the view passes along the frame's up.
void faceAim(CharacterCamera& camera, double turnShare, double rollShare) {
  const glm::dvec3 toAim = camera.aim - camera.position;
  SurfacePose view{camera.forward, camera.up};  // as a place on the sphere of directions, and a heading there
  view = transported(view, stepTowards(view.up, toAim, angleBetween(view.up, toAim) * turnShare));
  const double steadiness = glm::length(glm::cross(view.up, camera.frame.up));
  view = turned(view, bearingOf(view, camera.frame.up) * (rollShare < 1 ? rollShare * steadiness : 1));
  camera.forward = view.up;
  camera.up = view.forward;
}

void cutKeepingFrame(CharacterCamera& camera, const CharacterCameraSettings& settings, const glm::dvec3& head,
                     const CollisionQuery& world) {
  camera = {.position = castSphere(world, head, head + boom(camera, settings), settings.radius),
            .forward = -glm::normalize(boom(camera, settings)),
            .frame = camera.frame,
            .aim = head,
            .extraPitch = camera.extraPitch,
            .zoom = camera.zoom};
  camera.up = tangentAt(camera.forward, camera.frame.up);
}

}  // namespace

void cutCamera(CharacterCamera& camera, const CharacterCameraSettings& settings, const CameraTarget& target,
               const CollisionQuery& world) {
  camera.frame = target.pose;
  cutKeepingFrame(camera, settings, target.feet + target.pose.up * settings.aimHeight, world);
}

bool followCharacter(CharacterCamera& camera, const CharacterCameraSettings& settings,
                     const CameraTarget& target, const CollisionQuery& world, double dt) {
  if (!(dt > 0)) return false;
  // 1. Turn the frame toward the subject's up on a spring, and swing it behind the subject.
  SurfacePose& frame = camera.frame;
  const glm::dvec3 tilt =
      glm::cross(frame.up, tangentAt(frame.up, target.pose.up)) * angleBetween(frame.up, target.pose.up);
  camera.spin += springAcceleration(tilt, camera.spin, settings.upRate, dt) * dt;
  frame = rotated(frame, glm::normalize(glm::dquat(1, camera.spin * (dt / 2))));
  const double agreement = std::max(glm::dot(frame.up, target.pose.up), 0.0);  // no swing in mid-flip
  frame = turned(
      frame, bearingOf(frame, target.pose.forward) * (1 - std::exp(-target.recentreRate * agreement * dt)));

  // 2. The aim trails the subject.
  const glm::dvec3 head = target.feet + target.pose.up * settings.aimHeight;
  camera.aimVelocity +=
      springAcceleration(head - camera.aim, camera.aimVelocity, 2 * settings.followRate, dt) * dt;
  camera.aim += camera.aimVelocity * dt;

  // 3. The eye is drawn to the farthest point of the boom that sees the subject.
  const glm::dvec3 goal = castSphere(world, head, head + boom(camera, settings), settings.radius);
  const glm::dvec3 pull =
      springAcceleration(goal - camera.position, camera.velocity, settings.followRate, dt);
  camera.velocity +=
      pull * (settings.maxAcceleration / std::max(glm::length(pull), settings.maxAcceleration) * dt);

  // 4. It brakes before a wall: it may close a gap no faster than in kBrakingTime.
  constexpr double kBrakingTime = 0.12;  // s
  Contacts near;
  world.findContacts({camera.position, camera.position, settings.radius},
                     glm::length(camera.velocity) * kBrakingTime, near);
  camera.velocity =
      nearestAllowedMove(camera.velocity * kBrakingTime, near).value_or(glm::dvec3(0)) / kBrakingTime;
  slideEye(camera, settings.radius, camera.velocity * dt, world);

  constexpr double kTurnRate = 25;  // 1/s; it only matters when a wall presses the eye close to the aim
  constexpr double kRollRate = 6;   // 1/s
  const double closeness = std::min(glm::distance(camera.position, camera.aim) / settings.distance * 2, 1.0);
  faceAim(camera, 1 - std::exp(-kTurnRate * closeness * dt), 1 - std::exp(-kRollRate * dt));

  // 5. If it is caught behind something, cut.
  const bool hidden = castSphere(world, head, camera.position, settings.radius / 4) != camera.position;
  camera.hiddenTime = hidden ? camera.hiddenTime + dt : 0;
  if (camera.hiddenTime <= settings.maxHiddenTime) return false;
  cutKeepingFrame(camera, settings, head, world);
  return true;
}

void orbitCamera(CharacterCamera& camera, const CharacterCameraSettings& settings, double yaw, double pitch,
                 double zoom, const CollisionQuery& world) {
  constexpr double kNearestZoom = 0.35;
  constexpr double kFarthestZoom = 3;
  const auto goal = [&] {
    return castSphere(world, camera.aim, camera.aim + boom(camera, settings), settings.radius);
  };
  const glm::dvec3 before = goal();
  camera.frame = turned(camera.frame, yaw);
  camera.extraPitch =
      std::clamp(camera.extraPitch + pitch, kMinBoomPitch - settings.pitch, kMaxBoomPitch - settings.pitch);
  camera.zoom = std::clamp(camera.zoom * zoom, kNearestZoom, kFarthestZoom);
  // The eye keeps its lag behind the goal.
  const glm::dvec3 lag = camera.position - before;
  camera.position = goal();
  slideEye(camera, settings.radius, lag, world);
  faceAim(camera, 1, 1);
}

glm::dvec3 stickDirection(const CharacterCamera& camera, const glm::dvec3& up, double right, double ahead) {
  const SurfacePose ground = transported(camera.frame, up);
  return (ground.forward * ahead - ground.left() * right) / std::max(std::hypot(right, ahead), 1.0);
}

}  // namespace tinyworlds

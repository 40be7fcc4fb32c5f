#include "scenes/planet/world/moons/world.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "scenes/planet/world/mistakes.h"
#include "scenes/planet/world/moons/mistakes.h"
#include "scenes/planet/world/steering.h"

namespace tinyworlds::planet::moons {

World::World(const Settings& settings, std::shared_ptr<const Chart> chart)
    : settings_(&settings), course_(std::move(chart)) {
  starTimes_.fill(kNever);
  place(kBall);
}

CharacterSettings World::characterSettings() const {
  const WalkerSettings& walker = settings_->walker;
  CharacterSettings character = kBuild;
  character.walkSpeed = walker.walkSpeed;
  character.acceleration = std::max(kBuild.acceleration, 10 * walker.walkSpeed);
  character.turnSpeed = walker.turnSpeed;
  if (settings_->steering == Steering::camera || guide_.journey() == Journey::walking)
    character.turnSpeed *= kQuickTurn;
  character.jumpSpeed = walker.jumpSpeed;
  character.gravity = walker.gravity;
  character.coyoteTime = walker.coyoteTime;
  character.jumpBuffer = walker.jumpBuffer;
  character.doubleJump = walker.doubleJump;
  character.glide = walker.glide;
  character.glideFallSpeed = walker.glideFallSpeed;
  character.carry = settings_->carry;
  // A flower's flight takes longer in weak gravity, and must lose no more on the way.
  character.airDrag *= std::sqrt(walker.gravity / kBuild.gravity);
  return character;
}

CharacterCameraSettings World::cameraSettings() const {
  constexpr double kWideDistance = 26;  // m
  constexpr double kLower = 0.75;       // than on the planet, so that the other moons show
  const FollowCameraSettings& camera = settings_->camera;
  return {.distance = settings_->wide ? kWideDistance : camera.distance,
          .pitch = camera.pitch * kLower,
          .followRate = camera.followRate,
          .aimHeight = kBuild.height - kBuild.radius};
}

// The order matters: the rides move, then the walker, then the camera.
void World::tick(const Input& input) {
  step_ = {};
  if (input.click) walkTo(pick(camera().rayThrough(*input.click)));
  course_.rides.tick(settings_->liftSpeed);
  course_.placeRides();
  walk(controlsFor(input));
  takeStars();
  followWithCamera();
  rescueIfLost();
}

CharacterControls World::controlsFor(const Input& input) {
  const glm::dvec2 stick = stickOf(input);
  if (stick != glm::dvec2(0) && guide_.journey() != Journey::idle) guide_.stop();
  CharacterControls controls =
      guide_.steer(course_, walker_, settings_->walker.walkSpeed, settings_->liftSpeed);
  controls.jumpPressed = controls.jumpPressed || input.pressed(Button::jump);
  controls.jumpHeld = input.held(Button::jump);
  recentreRate_ = controls.move != glm::dvec3(0) ? 1 : 0;
  if (stick == glm::dvec2(0)) return controls;

  if (settings_->steering == Steering::camera) {
    controls.move = controls.face = stickDirection(rig_, walker_.up, stick.x, stick.y);
    recentreRate_ = stick.y > 0 ? 0.6 : 0;
  } else {
    controls.move = walker_.forward * (stick.y < 0 ? -kBackwardPace : stick.y);
    controls.face = glm::cross(walker_.forward, walker_.up) * stick.x;
    step_.backward = stick.y < 0;
    recentreRate_ = 3;
  }
  return controls;
}

void World::walk(CharacterControls controls) {
  const CharacterSettings settings = characterSettings();
  const SurfacePose before{walker_.up, walker_.forward};
  if (const Pad* pad = padUnderfoot(); pad != nullptr && controls.jumpPressed) {
    // Scaled like this, the flight has the same shape in any gravity.
    const double pace = std::sqrt(settings.gravity / kBuild.gravity);
    knockBack(walker_, pad->launch * pace, 0.9 / pace);
    step_.launched = true;
  }

  const Gravity gravity = gravityAt(layout().fields, capsuleOf(walker_, settings).a);
  if (!settings_->smoothUp) mistake::snapUp(walker_, settings, gravity);
  if (!settings_->liftCarry) mistake::forgetLiftInAir(walker_);
  step_.events = stepCharacter(walker_, settings, controls, gravity, course_.solids, kTick);

  step_.upTurn = angleBetween(before.up, walker_.up);
  step_.turn = bearingOf(transported(before, walker_.up), walker_.forward) / (settings.turnSpeed * kTick);
  distanceWalked_ += step_.events.walked;
  weightlessTime_ = gravity.strength < 0.5 ? weightlessTime_ + kTick : 0;
  height_ = 0;
  if (walker_.floor) {
    body_ = course_.bodyOf(*walker_.floor);
    if (walker_.floor->platform == kNoPlatform) lastFixedBody_ = body_;
  } else {
    constexpr double kFarthestBelow = 20;  // m
    Contacts below;
    height_ = castCapsule(course_.solids, capsuleOf(walker_, settings), -walker_.up, kFarthestBelow, below)
                  .value_or(kFarthestBelow);
  }
}

const Pad* World::padUnderfoot() const {
  for (const Pad& pad : layout().pads) {
    if (walker_.grounded() && glm::distance(pad.position, walker_.position) < kPadRadius) return &pad;
  }
  return nullptr;
}

void World::takeStars() {
  constexpr double kReach = 0.55;  // m, between the ground under it and the feet
  for (int station = 0; station < kStations; ++station) {
    const glm::dvec3 offset = walker_.position - course_.locate(layout().stars[station]);
    const double above = std::clamp(glm::dot(offset, walker_.up), 0.0, kStarHeight);
    if (glm::length(offset - walker_.up * above) < kReach)
      starTimes_[station] = std::min(starTimes_[station], time());
  }
}

int World::starsTaken() const { return kStations - static_cast<int>(std::ranges::count(starTimes_, kNever)); }

// Back to the last ground that does not move.
void World::rescueIfLost() {
  constexpr double kLowest = -8;  // m
  if (weightlessTime_ < 0.6 && walker_.position.y > kLowest && !step_.events.crushed) return;
  const int body = lastFixedBody_;
  if (body < kStations) {
    stand(layout().starts[body], layout().startFacings[body]);
  } else {
    stand({body, {0.5, layout().shapes[body].halfSize.y + layout().shapes[body].radius, 0}}, {-1, 0, 0});
  }
  if (!guide_.touring()) guide_.stop();
  rescuedAt_ = time();
}

void World::place(int station) {
  if (station == kLift) {
    course_.rides.lift = {};
    course_.placeRides();
  }
  guide_.stop();
  lastFixedBody_ = station <= kGarden ? station : station == kLift ? kGarden : kPier;
  stand(layout().starts[station], layout().startFacings[station]);
}

void World::stand(const Spot& spot, const glm::dvec3& facing) {
  // From a little above, since a capsule rests higher on a slope than the point under it.
  const glm::dvec3 ground = course_.locate(spot);
  const glm::dvec3 up = gravityAt(layout().fields, ground).up;
  walker_ = makeCharacter(ground + up * 0.1, up, facing);
  Contacts below;
  if (const std::optional<double> drop =
          castCapsule(course_.solids, capsuleOf(walker_, kBuild), -up, 0.5, below)) {
    walker_.position -= up * *drop;
    walker_.floor = below[0];
    standOn(walker_.carry, below[0].platform);
  }
  body_ = spot.solid;
  height_ = 0;
  weightlessTime_ = 0;
  step_ = {};
  step_.cut = true;
  cutCamera(rig_, cameraSettings(), {walker_.position, {walker_.up, walker_.forward}}, course_.solids);
}

glm::dvec3 World::directionToWalker() const {
  return glm::normalize(walker_.position - course_.solids.poseOf(body_).position);
}

Spot World::groundToward(const glm::dvec3& direction) const {
  const Shape& shape = layout().shapes[body_];
  const glm::dvec3 far = direction * (glm::length(shape.halfSize) + shape.radius);
  if (body_ <= kGarden)
    return course_.anchor(body_, course_.chart->waypoints.nearest(body_, shape.pose.position + far));
  const glm::dvec3 inside = shape.halfSize - 0.4;
  return {body_,
          {std::clamp(far.x, -inside.x, inside.x), shape.halfSize.y + shape.radius,
           std::clamp(far.z, -inside.z, inside.z)}};
}

void World::teleport(const glm::dvec3& direction, const std::optional<glm::dvec3>& facing) {
  guide_.stop();
  stand(groundToward(direction), facing.value_or(walker_.forward));
}

std::optional<Spot> World::pick(const Ray& ray) const {
  constexpr double kFarthest = 90;  // m
  Contacts touching;
  if (!castCapsule(course_.solids, {ray.origin, ray.origin, 0.005}, ray.direction, kFarthest, touching) ||
      touching.empty())
    return std::nullopt;
  return course_.anchor(course_.bodyOf(touching[0]), touching[0].point);
}

void World::followWithCamera() {
  const CameraTarget target{
      walker_.position, {walker_.up, walker_.forward}, settings_->recentre ? recentreRate_ : 0};
  // The mistake's camera takes the walker's up as it is, and so snaps with it.
  constexpr double kSnap = 0.2;  // rad in a tick
  if (!settings_->smoothUp && step_.upTurn > kSnap) {
    cutCamera(rig_, cameraSettings(), target, course_.solids);
    step_.cut = true;
  }
  if (followCharacter(rig_, cameraSettings(), target, course_.solids, kTick)) step_.cut = true;
}

void World::look(const glm::dvec2& drag, double zoom) {
  constexpr double kRadiansPerViewHeight = 3;
  orbitCamera(rig_, cameraSettings(), -drag.x * kRadiansPerViewHeight, drag.y * kRadiansPerViewHeight,
              std::pow(0.9, zoom), course_.solids);
}

Camera World::camera() const {
  const Camera camera{.position = rig_.position, .forward = rig_.forward, .up = rig_.up, .fieldOfView = 0.92};
  return settings_->cameraUp ? camera : planet::mistake::withWorldUp(camera);
}

}  // namespace tinyworlds::planet::moons

#include "scenes/planet/view/animator.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace tinyworlds::planet {
namespace {

void easeTo(double& value, double target, double rate) {
  value += (target - value) * (1 - std::exp(-rate * kTick));
}

SurfacePose poseBetween(const SurfacePose& from, const SurfacePose& to, double blend) {
  const glm::dvec3 up = glm::normalize(glm::mix(from.up, to.up, blend));
  return {up, tangentAt(up, glm::mix(from.forward, to.forward, blend))};
}

}  // namespace

void Animator::cut(const World& world) {
  *this = {};
  copyPoses(world);
  last_ = now_;
}

void animateWalker(Picture::Walker& walker, Picture::Walker& last, const WalkerMotion& motion) {
  constexpr double kFullTurn = 2 * std::numbers::pi;
  constexpr double kPirouetteTime = 0.45;

  // Short legs cannot lengthen their stride much, so the pace rises with the square root of the speed.
  const double shuffle = 0.5 * std::min(std::abs(motion.turn), 1.5);
  const double effort = std::sqrt(std::max(motion.speed, motion.holding ? 0 : shuffle) / 2.1);
  easeTo(walker.gait, motion.grounded ? std::min(effort, 1.0) : 0, 12);
  walker.gaitPhase += (motion.backward ? -15 : 15) * effort * kTick;
  const double wraps = kFullTurn * std::floor(walker.gaitPhase / kFullTurn);
  walker.gaitPhase -= wraps;
  last.gaitPhase -= wraps;

  walker.distance += (motion.backward ? -1 : 1) * motion.speed * kTick;
  if (motion.grounded) easeTo(walker.speed, motion.speed, 14);
  easeTo(walker.airborne, motion.grounded ? 0 : 1, 18);
  if (!motion.grounded) easeTo(walker.falling, walker.verticalSpeed > 0 || motion.jumped ? 0 : 1, 9);
  if (walker.airborne < 0.2 && !motion.grounded)
    walker.falling = motion.jumped || walker.verticalSpeed > 0 ? 0 : 1;

  walker.sinceTakeOff = motion.jumped ? 0 : walker.sinceTakeOff + kTick;
  walker.sinceLanding = motion.landingSpeed ? 0 : walker.sinceLanding + kTick;
  if (motion.landingSpeed) walker.landingSpeed = *motion.landingSpeed;
  if (motion.pirouette || walker.spin > 0) {
    const double spin = kFullTurn * glm::smoothstep(-0.1, kPirouetteTime, walker.sinceTakeOff);
    walker.spin = spin < kFullTurn && spin > walker.spin ? spin : 0;
  }
  easeTo(walker.lean, std::clamp(motion.turn * motion.speed / 2.1, -1.0, 1.0), 8);
  easeTo(walker.umbrella, motion.gliding ? 1 : 0, 14);
  easeTo(walker.grab, motion.holding ? 1 : 0, 14);
}

void Animator::follow(const World& world) {
  const WalkerState& state = world.walker();
  const Step& step = world.lastStep();
  last_ = now_;
  Picture::Walker& walker = now_.walker;
  animateWalker(walker, last_.walker,
                {.speed = step.events.walked / kTick,
                 .turn = step.controls.turn,
                 .backward = step.controls.go < 0,
                 .grounded = state.grounded,
                 .jumped = step.events.jumped,
                 .pirouette = step.events.jumped && state.jumps == 2,
                 .gliding = state.gliding,
                 .holding = world.hands().holding(),
                 .landingSpeed = step.events.landingSpeed});
  if (step.events.landingSpeed) landedAt_ = world.turntables().anchor(world.feet(), world.carry().floor);

  if (walker.grounded && state.grounded && state.floor.id != floor_.id)
    stepUp_ += state.floor.radius - floor_.radius;
  easeTo(stepUp_, 0, 30);
  copyPoses(world);
}

void Animator::copyPoses(const World& world) {
  const WalkerState& state = world.walker();
  Picture::Walker& walker = now_.walker;
  walker.feet = world.feet() - state.pose.up * stepUp_;
  walker.up = state.pose.up;
  walker.forward = state.pose.forward;
  walker.height = world.height();
  walker.verticalSpeed = state.verticalSpeed;
  walker.grounded = state.grounded;
  walker.landedAt = world.turntables().locate(landedAt_);
  floor_ = state.floor;
  std::ranges::transform(world.crates().all(), now_.crates.begin(), &Crate::pose);
}

Picture::Walker walkerBetween(const Picture::Walker& from, const Picture::Walker& to, double blend) {
  using Walker = Picture::Walker;
  Walker walker = to;
  const SurfacePose pose = poseBetween({from.up, from.forward}, {to.up, to.forward}, blend);
  walker.up = pose.up;
  walker.forward = pose.forward;
  walker.feet = glm::mix(from.feet, to.feet, blend);
  if (to.sinceLanding > 0) walker.landedAt = glm::mix(from.landedAt, to.landedAt, blend);
  for (const auto field : {&Walker::height, &Walker::verticalSpeed, &Walker::gaitPhase, &Walker::gait,
                           &Walker::lean, &Walker::umbrella, &Walker::grab, &Walker::distance, &Walker::speed,
                           &Walker::airborne, &Walker::falling}) {
    walker.*field = std::lerp(from.*field, to.*field, blend);
  }
  // These start again from 0, and must not be blended back across that.
  for (const auto field : {&Walker::sinceTakeOff, &Walker::sinceLanding, &Walker::spin}) {
    walker.*field = std::lerp(std::min(from.*field, to.*field), to.*field, blend);
  }
  return walker;
}

Picture::Crate Animator::crate(const World& world, int index, double blend) const {
  const SurfacePose pose = poseBetween(last_.crates[index], now_.crates[index], blend);
  const auto underside = [&](const glm::dvec3& offset) {
    const glm::dvec3 place = glm::normalize(pose.up + offset * 0.003);
    return place * crateBaseAt(world.landscape(), place);
  };
  // It leans with the slope under it.
  const glm::dvec3 ahead = glm::normalize(underside(pose.forward) - underside(-pose.forward));
  const glm::dvec3 up = glm::normalize(glm::cross(ahead, underside(pose.left()) - underside(-pose.left())));
  const Hands& hands = world.hands();
  return {.centre = underside(glm::dvec3(0)) + up * Crate::kHalfSize,
          .orientation = glm::quat_cast(glm::dmat3(glm::cross(up, ahead), up, ahead)),
          .halfSize = Crate::kHalfSize,
          .inReach = hands.holding() ? hands.crate() == index
                                     : crateInReach(world.walker(), world.crates()) == index};
}

}  // namespace tinyworlds::planet

#include "scenes/planet/world/hands.h"

#include <algorithm>
#include <cmath>

#include "scenes/planet/world/mistakes.h"

namespace tinyworlds::planet {

std::optional<int> crateInReach(const WalkerState& walker, const Crates& crates) {
  constexpr double kArmsLength = 0.5;
  constexpr double kWidestBearing = 1.7;
  std::optional<int> nearest;
  double deepest = 0;
  for (int i = 0; walker.grounded && i < std::ssize(crates.all()); ++i) {
    const std::optional<Overlap> touch = crates[i].overlap(walker.pose.up, kWalkerRadius + kArmsLength);
    if (touch && touch->depth > deepest && std::abs(walker.feetRadius() - crates[i].base) < 0.45 &&
        std::abs(bearingOf(walker.pose, crates[i].pose.up)) < kWidestBearing) {
      deepest = touch->depth;
      nearest = i;
    }
  }
  return nearest;
}

void Hands::readButton(const Input& input, const WalkerState& walker, const Crates& crates) {
  constexpr double kLongestTap = 0.3;  // seconds
  if (holding_) {
    const bool released = !latched_ && !input.held(Button::grab);
    pressTime_ += kTick;
    latched_ = latched_ || released;
    if (input.pressed(Button::grab) || input.pressed(Button::jump) || (released && pressTime_ > kLongestTap))
      letGo();
    return;
  }
  if (!input.pressed(Button::grab) || input.pressed(Button::jump)) return;
  if (const std::optional<int> crate = crateInReach(walker, crates)) {
    *this = {};
    holding_ = true;
    crate_ = *crate;
    grab_ = beginGrab(walker.pose.up, crates[crate_].pose.up);
    turnLeft_ = bearingOf(walker.pose, grab_.load.up);
  }
}

void Hands::follow(const Settings& settings, const Surroundings& surroundings, WalkerState& walker) {
  constexpr double kTurnToFace = 10;  // radians a second
  turnLeft_ -= std::clamp(turnLeft_, -kTurnToFace * kTick, kTurnToFace * kTick);

  const Crate& crate = surroundings.crates[crate_];
  GrabState carried = grab_;
  (settings.grabAxisTurns ? carryGrab : mistake::carryLoadOnly)(
      carried, surroundings.turntables.motion(crate.floor).rotation());
  // A crate that has run into something stays behind its floor, and so does the axis.
  if (glm::distance(carried.load.up, crate.pose.up) <= glm::distance(grab_.load.up, crate.pose.up))
    grab_ = carried;
  if (!standBehind(grab_, surroundings, walker)) letGo();
}

double Hands::haul(double go, const Settings& settings, Surroundings& surroundings, WalkerState& walker) {
  constexpr double kPace = 0.5;  // of the walking speed
  if (go == 0) return 0;
  const double length = go * kPace * settings.walker.walkSpeed * kTick;
  const Crates before = surroundings.crates;
  GrabState pushed = grab_;
  if (surroundings.crates.push(crate_, pushGrab(pushed, length / before[crate_].base)) &&
      standBehind(pushed, surroundings, walker)) {
    grab_ = pushed;
    return std::abs(length);
  }
  surroundings.crates = before;
  return 0;
}

bool Hands::standBehind(const GrabState& grab, const Surroundings& surroundings, WalkerState& walker) const {
  constexpr double kGive = 0.04;  // a crate's size as an angle changes a little with the height of the land
  return shiftWalker(walker, surroundings, turned(holderPose(grab), -turnLeft_), kGive);
}

}  // namespace tinyworlds::planet

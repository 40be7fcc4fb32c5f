#include "trauma_shake.h"

#include <algorithm>
#include <glm/gtc/quaternion.hpp>

#include "noise.h"

namespace tinyworlds {

void addTrauma(ShakeState& state, const ShakeSettings& settings, double amount) {
  //! [add trauma]
  const double hit = amount * settings.power;
  // A hit adds to the trauma that is still there.
  state.trauma = std::clamp(state.trauma + hit, 0.0, 1.0);
  //! [add trauma]
}

void advanceShake(ShakeState& state, const ShakeSettings& settings, double elapsed) {
  state.trauma = std::max(state.trauma - settings.decay * elapsed, 0.0);
  state.phase += settings.frequency * elapsed;
}

ShakePose shakenPose(const ShakePose& rest, const ShakeState& state, const ShakeSettings& settings) {
  //! [shake from rest]
  const double strength = shakeStrength(state);
  const ShakeDirection direction = shakeDirection(state);
  // Start from the rest pose each time, so nothing adds up.
  return displacePose(rest, direction, strength, settings);
  //! [shake from rest]
}

//! [trauma squared]
double shakeStrength(const ShakeState& state) {
  // Squaring keeps small hits subtle, and ends the shake softly.
  return state.trauma * state.trauma;
}
//! [trauma squared]

namespace {

// Two octaves of value noise, from -1 to 1. One alone looks like a slow sway; the second adds fine detail.
double twoOctaves(double phase, std::uint32_t seed, std::uint32_t axis) {
  constexpr double kCoarseWeight = 0.8;
  constexpr double kFineWeight = 0.2;
  constexpr double kLacunarity = 2.1;  // not 2, or the two octaves would turn at the same moments
  return kCoarseWeight * valueNoise(phase, hash(seed, 2 * axis)) +
         kFineWeight * valueNoise(phase * kLacunarity, hash(seed, 2 * axis + 1));
}

}  // namespace

ShakeDirection shakeDirection(const ShakeState& state) {
  //! [smooth noise]
  ShakeDirection direction;
  // Noise is continuous: each value is close to the last one.
  direction.move.x = twoOctaves(state.phase, state.seed, 0);
  direction.move.y = twoOctaves(state.phase, state.seed, 1);
  direction.roll = twoOctaves(state.phase, state.seed, 2);
  direction.pitch = twoOctaves(state.phase, state.seed, 3);
  direction.yaw = twoOctaves(state.phase, state.seed, 4);
  return direction;
  //! [smooth noise]
}

ShakePose displacePose(const ShakePose& pose, const ShakeDirection& direction, double strength,
                       const ShakeSettings& settings) {
  if (strength == 0) return pose;
  const glm::dvec3 right = glm::cross(pose.forward, pose.up);
  const glm::dvec2 move = direction.move * (strength * settings.offset);
  const glm::dquat turn = glm::angleAxis(direction.yaw * strength * settings.yaw, pose.up) *
                          glm::angleAxis(direction.pitch * strength * settings.pitch, right) *
                          glm::angleAxis(direction.roll * strength * settings.roll, -pose.forward);
  return {pose.position + right * move.x + pose.up * move.y, turn * pose.forward, turn * pose.up};
}

double hitFalloff(double distance, double full, double halving) {
  return halving / (halving + std::max(distance - full, 0.0));
}

}  // namespace tinyworlds

#include "trauma_shake.h"

#include <algorithm>
#include <glm/gtc/quaternion.hpp>

#include "noise.h"

namespace tinyworlds {

void addTrauma(ShakeState& state, const ShakeSettings& settings, double amount) {
  state.trauma = std::clamp(state.trauma + amount * settings.power, 0.0, 1.0);
}

void advanceShake(ShakeState& state, const ShakeSettings& settings, double elapsed) {
  state.trauma = std::max(state.trauma - settings.decay * elapsed, 0.0);
  state.phase += settings.frequency * elapsed;
}

ShakePose shakenPose(const ShakePose& rest, const ShakeState& state, const ShakeSettings& settings) {
  return displacePose(rest, shakeDirection(state), shakeStrength(state), settings);
}

double shakeStrength(const ShakeState& state) { return state.trauma * state.trauma; }

ShakeDirection shakeDirection(const ShakeState& state) {
  // A slow layer gives the weight and a faster one the grit. Each axis has its own, or they would move as
  // one.
  const auto axis = [&](std::uint32_t index) {
    return 0.8 * valueNoise(state.phase, hash(state.seed, 2 * index)) +
           0.2 * valueNoise(state.phase * 2.1, hash(state.seed, 2 * index + 1));
  };
  return {{axis(0), axis(1)}, axis(2), axis(3), axis(4)};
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

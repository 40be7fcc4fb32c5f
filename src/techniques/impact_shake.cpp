#include "impact_shake.h"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <numbers>

namespace tinyworlds {
namespace {

// From 1 down to 0. Unlike a real spring's exponential it does reach 0, and with no slope left.
double kickEnvelope(const ImpactShake::Playing& playing) {
  if (playing.age >= playing.kick.duration) return 0;
  const double left = 1 - playing.age / playing.kick.duration;
  return left * left;
}

}  // namespace

void addKick(ImpactShake& state, const Kick& kick) {
  const auto strength = [](const ImpactShake::Playing& playing) {
    return glm::length(playing.kick.push) * kickEnvelope(playing);
  };
  *std::ranges::min_element(state.kicks, {}, strength) = {.kick = kick};
}

void advanceImpacts(ImpactShake& state, const ShakeSettings& settings, double rumble, double elapsed) {
  constexpr double kRumbleRate = 5;  // 1/s; a sudden change of level would be a jump in the picture
  for (ImpactShake::Playing& playing : state.kicks) playing.age += elapsed;
  const double most = kRumbleRate * elapsed;
  state.rumble = std::clamp(std::clamp(rumble, 0.0, 1.0), state.rumble - most, state.rumble + most);
  advanceShake(state.noise, settings, elapsed);
}

glm::dvec3 kickOffset(const ImpactShake& state, const glm::dvec3& listener) {
  glm::dvec3 offset(0);
  for (const ImpactShake::Playing& playing : state.kicks) {
    const Kick& kick = playing.kick;
    const double envelope = kickEnvelope(playing);
    if (envelope == 0) continue;
    const double felt =
        kick.place ? hitFalloff(glm::distance(*kick.place, listener), kick.fullDistance, kick.halvingDistance)
                   : 1;
    // A sine starts from 0, so the camera is thrown and does not jump.
    offset += kick.push * (felt * envelope * std::sin(2 * std::numbers::pi * kick.frequency * playing.age));
  }
  return offset;
}

ShakePose impactPose(const ShakePose& rest, const ImpactShake& state, const ShakeSettings& settings) {
  const glm::dvec3 offset = kickOffset(state, rest.position) * settings.power;
  const double strength = state.rumble * settings.power;
  if (offset == glm::dvec3(0) && strength == 0) return rest;
  const glm::dvec3 up = glm::normalize(glm::cross(glm::cross(rest.forward, rest.up), rest.forward));
  return displacePose({rest.position + offset, rest.forward, up}, shakeDirection(state.noise), strength,
                      settings);
}

}  // namespace tinyworlds

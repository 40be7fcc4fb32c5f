// 충격은 트라우마(0~1)로 쌓였다가 일정하게 줄고, 카메라는 그 제곱만큼 부드러운 노이즈를 따라 흔들린다.
// 흔들림은 언제나 기준 포즈에 더하므로, 끝나면 카메라가 정확히 원래 자리에 있다.
//
// Camera shake driven by trauma, after Squirrel Eiserloh's talk "Juicing Your Cameras With Math" (GDC 2016).
// Times are in seconds, lengths in metres and angles in radians. It knows no walls: near one, shake by
// angles only. Noise faster than half the frame rate looks random, however smooth it is.
#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

namespace tinyworlds {

struct ShakeSettings {
  // Scales every hit, from 0 to 1. At 0 nothing shakes, for players whom shake makes ill.
  double power = 1;
  // Hz. Under 5 the camera sways like a boat; over half the frame rate it rattles at random.
  double frequency = 14;
  // Trauma lost a second. Too low and the shake never ends; too high and it is over within a frame or two.
  double decay = 1.5;
  // m, the greatest move along the camera's right and up. At 0 it only turns; too much goes through walls.
  double offset = 0.55;
  // rad, the greatest turns about the camera's own axes. At 0 a far scene hardly moves; over 0.1 or so the
  // player loses the horizon and the aim.
  double roll = 0.07;
  double pitch = 0;
  double yaw = 0;
};

struct ShakeState {
  double trauma = 0;  // 0 to 1
  double phase = 0;   // of the noise, in cycles; time * frequency would jump when the frequency changes
  std::uint32_t seed = 0;
};

// Which way to shake: every part is from -1 to 1.
struct ShakeDirection {
  glm::dvec2 move{0};  // right and up
  double roll = 0;
  double pitch = 0;
  double yaw = 0;
};

struct ShakePose {
  glm::dvec3 position{0};
  glm::dvec3 forward{0, 0, -1};  // forward and up are orthonormal
  glm::dvec3 up{0, 1, 0};

  // Exact equality.
  bool operator==(const ShakePose&) const = default;
};

// Call on a hit. The amount is from 0 to 1.
void addTrauma(ShakeState& state, const ShakeSettings& settings, double amount);
// Call once a tick: the trauma decays and the noise moves on.
void advanceShake(ShakeState& state, const ShakeSettings& settings, double elapsed);

// The pose to draw from. Keep `rest` apart, aim and pick with it, and never store the result in it.
// With no trauma the result is `rest`, bit for bit.
ShakePose shakenPose(const ShakePose& rest, const ShakeState& state, const ShakeSettings& settings);

// Step 1 of shakenPose: how hard to shake, from 0 to 1.
double shakeStrength(const ShakeState& state);
// Step 2: which way.
ShakeDirection shakeDirection(const ShakeState& state);
// Step 3: moves and turns a pose by that much, along its own axes.
ShakePose displacePose(const ShakePose& pose, const ShakeDirection& direction, double strength,
                       const ShakeSettings& settings);

// The fraction of a hit that is felt from a distance: all of it within `full`, and half `halving` beyond
// that.
double hitFalloff(double distance, double full, double halving);

}  // namespace tinyworlds

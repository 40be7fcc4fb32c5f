// 충격은 trauma(0~1)로 쌓였다가 일정하게 줄고, 카메라는 그 제곱만큼 부드러운 잡음을 따라 흔들린다.
// 흔들림은 언제나 제자리 자세에 더하므로, 끝나면 카메라가 정확히 원래 자리에 있다.
//
// Camera shake driven by trauma, after Squirrel Eiserloh's talk "Juicing Your Cameras With Math" (GDC 2016).
// Times are in seconds, lengths in world units and angles in radians. It knows no walls: near one, shake by
// angles only. Noise faster than half the frame rate looks random, however smooth it is.
#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

namespace tinyworlds {

struct ShakeSettings {
  double power = 1;       // scales every hit; 0 is for those whom shake makes ill
  double frequency = 14;  // changes of direction a second
  double decay = 1.5;     // trauma lost a second
  double offset = 0.55;   // the greatest move along the camera's right and up
  double roll = 0.07;     // the greatest turns about its own axes
  double pitch = 0;
  double yaw = 0;
};

struct ShakeState {
  double trauma = 0;  // 0 to 1
  double phase = 0;   // of the noise; time * frequency would jump when the frequency changes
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

  bool operator==(const ShakePose&) const = default;
};

void addTrauma(ShakeState& state, const ShakeSettings& settings, double amount);
void advanceShake(ShakeState& state, const ShakeSettings& settings, double elapsed);

// The pose to draw from. Keep `rest` apart, aim and pick with it, and never store the result in it.
// With no trauma the result is `rest`, bit for bit.
ShakePose shakenPose(const ShakePose& rest, const ShakeState& state, const ShakeSettings& settings);

// The three steps of shakenPose.
double shakeStrength(const ShakeState& state);
ShakeDirection shakeDirection(const ShakeState& state);
ShakePose displacePose(const ShakePose& pose, const ShakeDirection& direction, double strength,
                       const ShakeSettings& settings);

// The share of a hit that is felt from a distance: all of it within `full`, and half `halving` beyond that.
double hitFalloff(double distance, double full, double halving);

}  // namespace tinyworlds

// 방향이 있는 충격은 카메라를 그쪽으로 밀었다가 스프링처럼 되돌리고, 럼블(rumble)은 고른 세기를 계속
// 유지한다. 충격마다 위치, 주파수, 길이가 따로 있어서 총의 반동과 먼 곳의 폭발이 동시에 울릴 수 있다.
//
// Two shakes that trauma cannot give: a kick, which has a direction, a place, a frequency and a length of its
// own; and a rumble, which holds any level for as long as you ask. Times are in seconds and lengths in
// metres. They add to trauma_shake.h, and share its settings. It knows no walls, and assumes no world axis.
#pragma once

#include <array>
#include <glm/vec3.hpp>
#include <optional>

#include "trauma_shake.h"

namespace tinyworlds {

struct Kick {
  // m, in the world: the way that the camera is thrown first, and the most that it could go.
  glm::dvec3 push{0};
  // Hz. About 3 is a heavy landing, and 15 a gun's recoil. Over half the frame rate it rattles at random.
  double frequency = 6;
  // s. Under one period it is a single nudge; over a second it rings like a bell.
  double duration = 0.5;
  // Where it happened. With no place it is felt in full everywhere.
  std::optional<glm::dvec3> place{};
  // m from the place within which all of it is felt, and m beyond that at which half is.
  double fullDistance = 5;
  double halvingDistance = 7;
};

struct ImpactShake {
  struct Playing {
    Kick kick{.duration = 0};
    double age = 0;  // s
  };

  std::array<Playing, 16> kicks{};  // one more replaces the weakest
  double rumble = 0;                // the strength now, from 0 to 1
  ShakeState noise{};               // the rumble's phase and seed
};

// Call on a hit.
void addKick(ImpactShake& state, const Kick& kick);

// Call once a tick, with the strength that the rumble should have now, from 0 to 1. For several sources, pass
// the greatest. The rumble gets there within a fifth of a second.
void advanceImpacts(ImpactShake& state, const ShakeSettings& settings, double rumble, double elapsed);

// The sum of the kicks as they are felt at a point, in the world, before the power is applied.
glm::dvec3 kickOffset(const ImpactShake& state, const glm::dvec3& listener);

// The pose to draw from. With no kick and no rumble, or with a power of 0, it is `rest` bit for bit. Else its
// up is at right angles to its forward, even if you pass the world's up as for a look-at matrix.
ShakePose impactPose(const ShakePose& rest, const ImpactShake& state, const ShakeSettings& settings);

}  // namespace tinyworlds

// 보편 변수로 타원, 포물선, 쌍곡선 궤도를 식 하나로 푼다.
// 중력을 (1 - β)배로 주면, 복사압을 받는 먼지의 정확한 궤적도 나온다.
//
// Exact two-body motion on any conic, in the units of kepler_orbit.h: the Sun is the origin and its GM is 1.
// The pull may also be zero or negative. It knows nothing of other bodies, and fails only for a path that
// goes through the Sun's very centre.
#pragma once

#include "kepler_orbit.h"

namespace tinyworlds {

// Angles are in radians, from the reference plane z = 0 and its +x axis.
struct OrbitalElements {
  double perihelion = 1;    // au; above 0
  double eccentricity = 0;  // 0 is a circle, 1 a parabola; more is a hyperbola
  double inclination = 0;
  double ascendingNode = 0;
  double argumentOfPerihelion = 0;
};

// The position and velocity at perihelion.
OrbitState perihelionState(const OrbitalElements& elements);

// The state after `duration`, which may be negative, under `gravity` times the Sun's pull.
OrbitState propagate(const OrbitState& start, double duration, double gravity = 1);

}  // namespace tinyworlds

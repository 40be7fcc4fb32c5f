// 케플러 방정식을 뉴턴법 8번으로 풀어, 타원 궤도 위의 위치와 속도를 시각에서 바로 구한다.
// 그래서 태양 가까이에서는 빠르고 멀리서는 느리며, 오차가 쌓이지 않는다.
//
// A body on an ellipse round a Sun at the origin, in units where GM = 1, with time 0 at perihelion. With
// lengths in au, a unit of time is 58.13 days. Perihelion lies along +x, and the body goes anticlockwise as
// seen from +y. Right for eccentricities from 0 to 0.999; past that, use universal_orbit.h.
#pragma once

#include <glm/vec3.hpp>

namespace tinyworlds {

struct KeplerSettings {
  // No unit. 0 is a circle at even speed; at 1 the ellipse opens and the results are not finite.
  double eccentricity = 0.9;
  // au, the least distance from the Sun; above 0. Near 0 the body passes between two frames.
  double perihelion = 1;
};

struct OrbitState {
  glm::dvec3 position{0};
  glm::dvec3 velocity{0};
};

// Solves Kepler's equation: the eccentric anomaly E for which E - e sin E = M, in [-pi, pi].
double solveKepler(double meanAnomaly, double eccentricity);

// The position and velocity at a time.
OrbitState keplerState(const KeplerSettings& orbit, double time);

// When the body is this far round from perihelion, as seen from the Sun; the angle is within (-pi, pi).
double timeAtTrueAnomaly(const KeplerSettings& orbit, double trueAnomaly);

}  // namespace tinyworlds

#include "kepler_orbit.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace tinyworlds {
namespace {

// Half the ellipse's length.
double semiMajorAxis(const KeplerSettings& orbit) { return orbit.perihelion / (1 - orbit.eccentricity); }

// The mean angular speed, by Kepler's third law.
double meanMotion(const KeplerSettings& orbit) { return std::pow(semiMajorAxis(orbit), -1.5); }

}  // namespace

OrbitState keplerState(const KeplerSettings& orbit, double time) {
  const double e = orbit.eccentricity;
  const double major = semiMajorAxis(orbit);
  const double minor = major * std::sqrt(1 - e * e);
  const double motion = meanMotion(orbit);
  //! [kepler timing]
  // Only the mean anomaly M grows evenly with time.
  const double meanAnomaly = motion * time;
  // Solve E - e sin E = M. Near the Sun, E grows faster.
  const double anomaly = solveKepler(meanAnomaly, e);
  const double cosine = std::cos(anomaly);
  const double sine = std::sin(anomaly);
  const glm::dvec3 position(major * (cosine - e), 0, -minor * sine);
  //! [kepler timing]
  // The velocity is the derivative of that position.
  const double anomalyRate = motion / (1 - e * cosine);
  return {position, glm::dvec3(-major * sine, 0, -minor * cosine) * anomalyRate};
}

double solveKepler(double meanAnomaly, double eccentricity) {
  // 1. Reduce to [0, pi]: the equation is periodic and odd.
  const double wrapped = std::remainder(meanAnomaly, 2 * std::numbers::pi);
  const double mean = std::abs(wrapped);

  // 2. Guess above the root. There the equation is convex, so Newton's method falls straight to it. The usual
  // guess E = M is below, where the slope is nearly 0 on a thin ellipse.
  double anomaly =
      std::min({std::numbers::pi, mean + eccentricity, mean / (1 - eccentricity), std::cbrt(12 * mean)});

  // 3. Newton's method.
  constexpr int kNewtonSteps = 8;
  for (int step = 0; step < kNewtonSteps; ++step) {
    anomaly -= (anomaly - eccentricity * std::sin(anomaly) - mean) / (1 - eccentricity * std::cos(anomaly));
  }
  return std::copysign(anomaly, wrapped);
}

double timeAtTrueAnomaly(const KeplerSettings& orbit, double trueAnomaly) {
  const double e = orbit.eccentricity;
  const double anomaly = 2 * std::atan(std::sqrt((1 - e) / (1 + e)) * std::tan(trueAnomaly / 2));
  return (anomaly - e * std::sin(anomaly)) / meanMotion(orbit);
}

}  // namespace tinyworlds

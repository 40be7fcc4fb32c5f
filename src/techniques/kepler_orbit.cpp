#include "kepler_orbit.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace tinyworlds {
namespace {

constexpr int kNewtonSteps = 8;

double semiMajorAxis(const KeplerSettings& orbit) { return orbit.perihelion / (1 - orbit.eccentricity); }

double meanMotion(const KeplerSettings& orbit) { return std::pow(semiMajorAxis(orbit), -1.5); }

}  // namespace

double solveKepler(double meanAnomaly, double eccentricity) {
  const double wrapped = std::remainder(meanAnomaly, 2 * std::numbers::pi);
  const double mean = std::abs(wrapped);
  // On [0, pi] the equation is convex, so from any guess above the root Newton's method falls straight to it.
  // Each of these is above it. The usual guess E = M is below, where the slope is nearly 0 on a thin ellipse.
  double anomaly =
      std::min({std::numbers::pi, mean + eccentricity, mean / (1 - eccentricity), std::cbrt(12 * mean)});
  for (int step = 0; step < kNewtonSteps; ++step) {
    anomaly -= (anomaly - eccentricity * std::sin(anomaly) - mean) / (1 - eccentricity * std::cos(anomaly));
  }
  return std::copysign(anomaly, wrapped);
}

OrbitState keplerState(const KeplerSettings& orbit, double time) {
  const double e = orbit.eccentricity;
  const double major = semiMajorAxis(orbit);
  const double minor = major * std::sqrt(1 - e * e);
  const double motion = meanMotion(orbit);
  const double anomaly = solveKepler(motion * time, e);
  const double cosine = std::cos(anomaly);
  const double sine = std::sin(anomaly);
  const double anomalyRate = motion / (1 - e * cosine);
  return {{major * (cosine - e), 0, -minor * sine},
          glm::dvec3(-major * sine, 0, -minor * cosine) * anomalyRate};
}

double timeAtTrueAnomaly(const KeplerSettings& orbit, double trueAnomaly) {
  const double e = orbit.eccentricity;
  const double anomaly = 2 * std::atan(std::sqrt((1 - e) / (1 + e)) * std::tan(trueAnomaly / 2));
  return (anomaly - e * std::sin(anomaly)) / meanMotion(orbit);
}

}  // namespace tinyworlds

#include "techniques/universal_orbit.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <cmath>
#include <glm/geometric.hpp>

#include "techniques/noise.h"

namespace tinyworlds {
namespace {

glm::dvec3 conicPlaceAfterDays(double perihelion, double eccentricity, double days) {
  return propagate(perihelionState({perihelion, eccentricity}), days * 0.01720209895).position;
}

OrbitState integrateByRungeKutta(OrbitState state, double duration, double gravity) {
  constexpr int kSteps = 2000;
  const double h = duration / kSteps;
  const auto pull = [&](const glm::dvec3& p) { return p * (-gravity / std::pow(glm::length(p), 3)); };
  for (int i = 0; i < kSteps; ++i) {
    const glm::dvec3 a = pull(state.position);
    const glm::dvec3 b = pull(state.position + state.velocity * (h / 2) + a * (h * h / 8));
    const glm::dvec3 c = pull(state.position + state.velocity * h + b * (h * h / 2));
    state.position += state.velocity * h + (a + 2.0 * b) * (h * h / 6);
    state.velocity += (a + 4.0 * b + c) * (h / 6);
  }
  return state;
}

TEST(UniversalOrbit, SolvesAnExactParabola) {
  EXPECT_LT(glm::distance(conicPlaceAfterDays(1, 1, 109.6156), {0, 2, 0}), 1e-6);
}

TEST(UniversalOrbit, StandsAtPerihelionOnANearParabola) {
  EXPECT_EQ(conicPlaceAfterDays(0.25, 1.0013, 0), glm::dvec3(0.25, 0, 0));
}

TEST(UniversalOrbit, SolvesAHyperbolaBeforePerihelion) {
  EXPECT_LT(glm::distance(conicPlaceAfterDays(2, 3, -100), {1.704387, -2.330001, 0}), 1e-6);
}

TEST(UniversalOrbit, FollowsBarkersEquationForASungrazer) {
  constexpr double kPerihelion = 0.005;
  for (const double tangent : {-900.0, -30.0, -0.5, 0.001, 2.0, 150.0}) {
    const double time = std::sqrt(2 * std::pow(kPerihelion, 3)) * (tangent + std::pow(tangent, 3) / 3);
    const glm::dvec3 exact = glm::dvec3(1 - tangent * tangent, 2 * tangent, 0) * kPerihelion;
    EXPECT_LT(glm::distance(propagate(perihelionState({kPerihelion, 1}), time).position, exact),
              1e-9 * glm::length(exact));
  }
}

TEST(UniversalOrbit, FollowsTheHyperbolicAnomalyForThousandsOfYears) {
  for (const double e : {1.001, 1.2, 6.0, 100.0}) {
    for (const double q : {0.001, 1.0}) {
      for (const double anomaly : {-18.0, -3.0, 0.01, 9.0}) {
        const double a = q / (e - 1);
        const double time = (e * std::sinh(anomaly) - anomaly) * a * std::sqrt(a);
        const glm::dvec3 exact(a * (e - std::cosh(anomaly)), a * std::sqrt(e * e - 1) * std::sinh(anomaly),
                               0);
        EXPECT_LT(glm::distance(propagate(perihelionState({q, e}), time).position, exact),
                  1e-10 * glm::length(exact));
      }
    }
  }
}

RC_GTEST_PROP(UniversalOrbit, AgreesWithNewtonOnEllipses, ()) {
  const KeplerSettings orbit{*rc::gen::inRange(0, 996) / 1000.0, *rc::gen::inRange(30, 201) / 100.0};
  const double time = *rc::gen::inRange(-100000, 100000) / 100.0;
  RC_ASSERT(glm::distance(propagate(keplerState(orbit, 1), time).position,
                          keplerState(orbit, 1 + time).position) < 1e-9);
}

TEST(UniversalOrbit, AgreesWithIntegrationUnderWeakZeroAndNegativeGravity) {
  Random random(3);
  for (const double gravity : {1.0, 0.999, 0.4, 1e-9, 0.0, -1e-9, -0.5, -3.0}) {
    for (int trial = 0; trial < 20; ++trial) {
      const OrbitalElements elements{random.between(0.5, 2.0), random.between(0.0, 2.0), 1, 2, 3};
      const OrbitState start = propagate(perihelionState(elements), random.between(-2.0, 2.0));
      const double duration = random.between(-4.0, 4.0);
      const OrbitState solved = propagate(start, duration, gravity);
      const OrbitState integrated = integrateByRungeKutta(start, duration, gravity);
      ASSERT_LT(glm::distance(solved.position, integrated.position), 1e-8);
      ASSERT_LT(glm::distance(solved.velocity, integrated.velocity), 1e-8);
    }
  }
}

}  // namespace
}  // namespace tinyworlds

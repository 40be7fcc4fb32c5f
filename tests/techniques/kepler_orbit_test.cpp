#include "techniques/kepler_orbit.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <cmath>
#include <glm/geometric.hpp>
#include <numbers>

namespace tinyworlds {
namespace {

TEST(KeplerOrbit, EightNewtonStepsConvergeForEveryEccentricity) {
  for (const double e : {0.0, 0.1, 0.5, 0.8, 0.9, 0.97, 0.99, 0.995, 0.999}) {
    for (int i = -2000; i <= 2000; ++i) {
      const double anomaly = std::numbers::pi * i / 2000.5;
      ASSERT_NEAR(solveKepler(anomaly - e * std::sin(anomaly), e), anomaly, 1e-11) << "e = " << e;
    }
  }
}

TEST(KeplerOrbit, ReachesAphelionInHalfAPeriodAndReturnsInOne) {
  const KeplerSettings orbit;
  const double period = 2 * std::numbers::pi * std::sqrt(1000.0);
  EXPECT_LT(glm::distance(keplerState(orbit, period / 2).position, {-19, 0, 0}), 1e-10);
  EXPECT_LT(glm::distance(keplerState(orbit, 3 * period).position, {1, 0, 0}), 1e-10);
}

TEST(KeplerOrbit, IsAtTheSemiLatusRectumAQuarterTurnRound) {
  const KeplerSettings orbit{0.6, 0.5};
  const OrbitState state = keplerState(orbit, timeAtTrueAnomaly(orbit, std::numbers::pi / 2));
  EXPECT_LT(glm::distance(state.position, {0, 0, -0.8}), 1e-12);
}

RC_GTEST_PROP(KeplerOrbit, KeepsEnergyAndAngularMomentum, ()) {
  const KeplerSettings orbit{*rc::gen::inRange(0, 996) / 1000.0, *rc::gen::inRange(30, 201) / 100.0};
  const OrbitState state = keplerState(orbit, *rc::gen::inRange(-100000, 100000) / 100.0);
  const double energy = glm::dot(state.velocity, state.velocity) / 2 - 1 / glm::length(state.position);
  RC_ASSERT(std::abs(energy + (1 - orbit.eccentricity) / (2 * orbit.perihelion)) < 1e-10);
  RC_ASSERT(std::abs(glm::cross(state.position, state.velocity).y -
                     std::sqrt(orbit.perihelion * (1 + orbit.eccentricity))) < 1e-10);
}

}  // namespace
}  // namespace tinyworlds

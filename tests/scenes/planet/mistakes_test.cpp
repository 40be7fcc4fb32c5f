// The wrong sides must be the real mistakes, so their errors are checked against what those would give.
#include <gtest/gtest.h>

#include <cmath>

#include "scenes/planet/planet_run.h"

namespace tinyworlds::planet {
namespace {

TEST(Mistakes, ACompassHeadingDueEastKeepsItsLatitude) {
  PlanetRun run(
      "set planet.terrain=grid\nset planet.transport=off\n0 do planet.teleport 0 0.8 0.6 1 0 0\n0 press "
      "forward");
  const glm::dvec3 up = run.at(9).vec("up_");
  EXPECT_NEAR(up.y, 0.8, 0.005);
  EXPECT_NEAR(run.runner.scene().measure("transport"), 10 * std::asin(std::abs(0.6 * up.y - 0.8 * up.z)),
              1e-9);
}

TEST(Mistakes, SummedStepsRiseByPythagoras) {
  PlanetRun run("set planet.terrain=grid\nset planet.reproject=off\n0 press forward");
  EXPECT_NEAR(run.at(10)["height"], std::sqrt(100 + 20 * 1.05 * 1.05) - 10, 0.02);
  EXPECT_NEAR(run.runner.scene().measure("reprojection"), run.row()["height"], 1e-12);
}

TEST(Mistakes, TangentStepsWidenTheCircleByAFixedRatio) {
  PlanetRun run("set platform.exact_rotation=off\nset platform.spin=1\n0 do platform.place 1 180 0");
  run.at(4);
  EXPECT_NEAR(run.runner.scene().measure("platform-arc"), std::pow(std::hypot(1, 0.25), 16) - 1, 0.02);
}

TEST(Mistakes, AFixedGrabAxisBendsThePushIntoACircle) {
  PlanetRun run("set platform.grab_axis=off\n0 do platform.place 1.9 0 180\n0 tap grab\n0 press forward");
  run.at(2);
  EXPECT_NEAR(run.runner.scene().measure("grab-axis"), 1.05 / 0.6 * (1 - std::cos(0.6 * 2)), 0.03);
}

TEST(Mistakes, SteeringStraightStopsAtTheBay) {
  PlanetRun run("set planet.routing=off\n0 do planet.cross_bay");
  EXPECT_EQ(run.at(9).word("route"), "unreachable");
  EXPECT_GT(run.runner.scene().measure("routing"), 2);
}

}  // namespace
}  // namespace tinyworlds::planet

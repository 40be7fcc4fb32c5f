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

// Over a short jump the floor moves on by spin × radius × air time, which the walker loses or gains.
TEST(Mistakes, WithoutCarryInTheAirAJumpIsShortWithTheSpinAndLongAgainstIt) {
  const auto lengthOnDeck = [](const char* carry, int heading) {
    PlanetRun run(
        fmt::format("set platform.air_carry={}\nset platform.spin=0.3\nset planet.walk_speed=1\n0 do "
                    "platform.place 2 180 {}\n"
                    "0.1 press forward\n0.1 tap jump",
                    carry, heading));
    const glm::dvec3 from = onTurntable(run.at(0.09), "");
    for (run.at(0.2); run.row()["grounded"] == 0;) run.runner.tick();
    return glm::distance(from, onTurntable(run.row(), ""));
  };
  const double airTime = 2 * 3.6 / 9.5;
  EXPECT_NEAR(lengthOnDeck("on", 90), lengthOnDeck("on", -90), 1e-9);
  EXPECT_NEAR(lengthOnDeck("off", 90), lengthOnDeck("on", 90) - 0.3 * 2 * airTime, 0.03);
  EXPECT_NEAR(lengthOnDeck("off", -90), lengthOnDeck("on", -90) + 0.3 * 2 * airTime, 0.03);
}

TEST(Mistakes, AProbeLandsAgainAtOnceAndTheCarrierIsLostAboveItsReach) {
  PlanetRun run("set platform.landing_check=off\n0 do platform.place 2 180 0\n0.5 tap jump");
  EXPECT_EQ(run.at(0.5)["floor"], -1);
  EXPECT_EQ(run.at(0.5 + kTick)["floor"], 0);
  EXPECT_EQ(run.at(0.8)["carrier"], -1);
  run.at(2);
  const double timeAboveProbe = 2 * std::sqrt(3.6 * 3.6 - 2 * 9.5 * 0.1) / 9.5;
  EXPECT_NEAR(run.runner.scene().measure("false-landing"), 2 * 2 * std::sin(0.6 * timeAboveProbe / 2), 0.03);
}

TEST(Mistakes, SteeringStraightStopsAtTheBay) {
  PlanetRun run("set planet.routing=off\n0 do planet.cross_bay");
  EXPECT_EQ(run.at(9).word("route"), "unreachable");
  EXPECT_GT(run.runner.scene().measure("routing"), 2);
}

}  // namespace
}  // namespace tinyworlds::planet

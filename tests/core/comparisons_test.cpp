#include <gtest/gtest.h>

#include <filesystem>

#include "scenes/catalog.h"
#include "support/run.h"

namespace tinyworlds {
namespace {

class EachComparison : public testing::TestWithParam<std::string> {};

TEST_P(EachComparison, TheWrongSideErrsAtLeastFiveTimesAsMuch) {
  Runner runner = test::startRun("compare " + GetParam());
  double right = 0, wrong = 0, wrongInTenSeconds = 0;
  for (int frame = 1; frame <= kDemoSeconds * 60; ++frame) {
    runner.runUntil(frame / 60.0);
    const double rightNow = runner.split()->right().measure(GetParam());
    const double wrongNow = runner.split()->wrong().measure(GetParam());
    ASSERT_TRUE(rightNow >= 0 && wrongNow >= 0 && std::isfinite(rightNow + wrongNow)) << frame;
    right += rightNow;
    wrong += wrongNow;
    if (frame == 600) wrongInTenSeconds = wrong;
  }
  EXPECT_GT(wrongInTenSeconds, 0);
  EXPECT_GE(wrong, 5 * right);
  EXPECT_TRUE(std::filesystem::exists(std::filesystem::path(TINYWORLDS_SOURCE_DIR) /
                                      runner.split()->comparison().source));
}

TEST_P(EachComparison, WithTheSameSettingsBothSidesStayIdentical) {
  const SceneSet scenes(makeScenes(nullptr));
  const SceneSet::SceneComparison entry = scenes.comparison(GetParam());
  const Param& param = *entry.scene->params().find(entry.comparison->key);
  Runner runner =
      test::startRun("compare " + GetParam() + "\nset " + std::string(param.key) + "=" + param.defaultValue);
  for (int second = 1; second <= 8; ++second) {
    runner.runUntil(second);
    std::vector<TraceCell> right, wrong;
    runner.split()->right().trace(right);
    runner.split()->wrong().trace(wrong);
    ASSERT_EQ(right, wrong);
    ASSERT_EQ(runner.split()->right().measure(GetParam()), runner.split()->wrong().measure(GetParam()));
  }
}

INSTANTIATE_TEST_SUITE_P(All, EachComparison,
                         testing::Values("camera-up", "transport", "reprojection", "upright-props", "routing",
                                         "air-carry", "platform-arc", "grab-axis", "kepler", "ion-direction",
                                         "radiation-pressure", "emission-clock", "swap-remove",
                                         "smooth-noise", "rest-pose", "trauma-squared"));

TEST(Comparison, TheUserTakesOverBothSidesAndTheDemonstrationLetsGo) {
  Runner runner = test::startRun("compare transport\n2 tap jump");
  runner.runUntil(2.2);
  EXPECT_FALSE(runner.split()->demoPlaying());
  EXPECT_GT(test::Row(runner.split()->right())["height"], 0.3);
  EXPECT_GT(test::Row(runner.split()->wrong())["height"], 0.3);
  runner.runUntil(4);
  const glm::dvec3 stood = test::Row(runner.scene()).vec("");
  runner.runUntil(5);
  EXPECT_EQ(test::Row(runner.scene()).vec(""), stood);
}

TEST(Comparison, LeavesTheUsersOwnSettingsAlone) {
  Runner runner = test::startRun(
      "set shake.power=0\nset planet.walk_speed=1\n1 compare transport\n2 set planet.gravity=3\n3 compare "
      "smooth-noise\n4 scene planet");
  runner.runUntil(3.5);
  EXPECT_EQ(runner.param("shake.power").number(), 0);  // for those whom shake makes ill
  runner.runUntil(4);
  EXPECT_EQ(runner.param("planet.walk_speed").number(), 1);
  EXPECT_EQ(runner.param("planet.gravity").number(), 9.5);
  EXPECT_EQ(runner.param("planet.terrain").value(), "hills");
}

}  // namespace
}  // namespace tinyworlds

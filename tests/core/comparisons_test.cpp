#include <gtest/gtest.h>

#include <algorithm>
#include <any>
#include <filesystem>
#include <set>
#include <sstream>

#include "core/files.h"
#include "core/source_code.h"
#include "scenes/catalog.h"
#include "support/run.h"

namespace tinyworlds {
namespace {

class EachComparison : public testing::TestWithParam<std::string> {};

TEST_P(EachComparison, TheWrongSideErrsAtLeastFiveTimesAsMuch) {
  Runner runner = test::startRun("compare " + GetParam());
  double right = 0, wrong = 0, wrongInTenSeconds = 0;
  int framesWrongShows = 0, framesRightShows = 0;
  const double visible = runner.split()->comparison().visibleError;
  ASSERT_GT(visible, 0);
  for (int frame = 1; frame <= kDemoSeconds * 60; ++frame) {
    runner.runUntil(frame / 60.0);
    const double rightNow = runner.split()->right().measure(GetParam());
    const double wrongNow = runner.split()->wrong().measure(GetParam());
    ASSERT_TRUE(rightNow >= 0 && wrongNow >= 0 && std::isfinite(rightNow + wrongNow)) << frame;
    right += rightNow;
    wrong += wrongNow;
    framesWrongShows += wrongNow >= visible ? 1 : 0;
    framesRightShows += rightNow >= visible ? 1 : 0;
    if (frame == 600) wrongInTenSeconds = wrong;
  }
  EXPECT_GT(wrongInTenSeconds, 0);
  EXPECT_GE(wrong, 5 * right);
  EXPECT_GE(framesWrongShows, 30) << "for half a second at least";
  EXPECT_EQ(framesRightShows, 0);
}

TEST_P(EachComparison, ShowsAFewRealLinesWithTheirDifferenceAndLiveValues) {
  Runner runner = test::startRun("compare " + GetParam());
  const Comparison& comparison = runner.split()->comparison();
  const ComparedCode code = comparedCode(comparison);
  EXPECT_TRUE(code.right.file.starts_with("src/techniques/"));
  EXPECT_TRUE(code.wrong.file.starts_with("src/scenes/"));
  for (const bool right : {true, false}) {
    const Excerpt& excerpt = right ? code.right : code.wrong;
    EXPECT_LE(excerpt.lines.size(), 20U);
    EXPECT_TRUE(std::ranges::any_of(excerpt.lines, &CodeLine::differs));
    std::istringstream onDisk(
        readTextFile(std::filesystem::path(TINYWORLDS_SOURCE_DIR) / excerpt.file, 1'000'000));
    std::vector<std::string> lines{""};
    for (std::string line; std::getline(onDisk, line);) lines.push_back(line);
    for (const CodeLine& line : excerpt.lines)
      EXPECT_TRUE(lines.at(line.number).ends_with(line.text)) << line.text;

    std::set<std::size_t> linesWithValues;
    for (const LiveValue& value : comparison.values)
      linesWithValues.insert(excerpt.lineWith(right ? value.rightLine : value.wrongLine));
    EXPECT_EQ(linesWithValues.size(), comparison.values.size());
  }
  ASSERT_TRUE(comparison.values.size() == 2 || comparison.values.size() == 3);

  bool sidesDiffer = false;
  for (int frame = 1; frame <= 300 && !sidesDiffer; ++frame) {
    runner.runUntil(frame / 30.0);
    for (std::size_t i = 0; i < comparison.values.size(); ++i) {
      const auto read = [&](const Scene& side) { return side.comparison(GetParam()).values[i].read(); };
      sidesDiffer =
          sidesDiffer || std::abs(read(runner.split()->right()) - read(runner.split()->wrong())) > 0.05;
    }
  }
  EXPECT_TRUE(sidesDiffer);
}

TEST_P(EachComparison, InKoreanOnlyTheCommentsChange) {
  const SceneSet scenes(makeScenes(nullptr));
  const Comparison& comparison = *scenes.comparison(GetParam()).comparison;
  for (const auto side : {&ComparedCode::right, &ComparedCode::wrong}) {
    const Excerpt english = comparedCode(comparison).*side;
    const Excerpt korean = comparedCode(comparison, Language::ko).*side;
    EXPECT_NE(english.text(), korean.text());
    for (std::size_t i = 0; i < english.lines.size(); ++i) {
      const std::size_t comment = english.lines[i].text.find("//");
      EXPECT_EQ(english.lines[i].text.substr(0, comment), korean.lines.at(i).text.substr(0, comment));
    }
  }
}

TEST_P(EachComparison, ARestoredSideGoesOnExactlyAsItDid) {
  Runner runner = test::startRun("compare " + GetParam());
  runner.runUntil(1.1);
  Scene& side = runner.split()->wrong();
  std::any slot;
  side.save(slot);
  const auto goOn = [&] {
    std::vector<TraceCell> cells;
    for (int tick = 0; tick < 200; ++tick) {
      side.update({.buttons = {{{.held = true}}}, .click = {}});
      side.trace(cells);
      cells.insert(cells.end(), {side.camera().position.x, side.measure(GetParam())});
    }
    return cells;
  };
  const std::vector<TraceCell> first = goOn();
  side.restart(99);
  side.restore(slot);
  EXPECT_EQ(goOn(), first);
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

std::vector<std::string> comparisonIds() {
  const SceneSet scenes(makeScenes(nullptr));
  std::vector<std::string> ids;
  for (const SceneSet::SceneComparison& entry : scenes.comparisons()) ids.emplace_back(entry.comparison->id);
  return ids;
}

INSTANTIATE_TEST_SUITE_P(All, EachComparison, testing::ValuesIn(comparisonIds()));

TEST(Comparison, ThoseOfTheFirstReleaseAreStillThereAndAnUnknownOneIsAnError) {
  const Runner runner = test::startRun("scene village");
  for (const char* id : {"camera-up", "transport", "reprojection", "upright-props", "routing", "air-carry",
                         "platform-arc", "grab-axis", "kepler", "ion-direction", "radiation-pressure",
                         "emission-clock", "swap-remove", "smooth-noise", "rest-pose", "trauma-squared"}) {
    EXPECT_EQ(runner.scenes().comparison(id).comparison->id, id);
  }
  EXPECT_THROW(std::ignore = runner.scene().measure("smooth_noise"), std::out_of_range);
}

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

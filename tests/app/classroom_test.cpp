// Lessons, the timeline, the text size and figures, worked through injected events.
#include <gmock/gmock.h>
#include <imgui_internal.h>

#include <nlohmann/json.hpp>

#include "core/input_error.h"
#include "support/desk.h"
#include "support/shell.h"

namespace tinyworlds {
namespace {

constexpr const char* kTeachersLesson = R"(compare rest-pose
  0 swap
  0 set shake.roll=0.3
  0 say "Which one drifts? 100%s ##"
  0.5 pause
  1 say "A does."
  1 pause
  1.5 pause
  2 pause)";

int pixelsOfColour(const gfx::Image& image, const ui::Rect& rect, ImU32 colour) {
  const ImVec4 parts = ImGui::ColorConvertU32ToFloat4(colour);
  const glm::dvec3 wanted = glm::round(glm::dvec3(parts.x, parts.y, parts.z) * 255.0);
  int count = 0;
  for (auto y = static_cast<int>(rect.min.y); y < static_cast<int>(rect.max.y); ++y) {
    for (auto x = static_cast<int>(rect.min.x); x < static_cast<int>(rect.max.x); ++x)
      count += test::pixelAt(image, x, y) == wanted ? 1 : 0;
  }
  return count;
}

TEST(Lesson, AQuestionHidesTheAnswerAndEachWayOfContinuingWorks) {
  const test::Scratch folder;
  folder.write("mine.txt", kTeachersLesson);
  test::Desk desk("--quality low --code --script " + folder / "mine.txt");
  Application& app = desk.app();
  const ui::Rect window{{0, 0}, {960, 540}};
  desk.wait(2);
  EXPECT_EQ(app.runner().time(), 0.5);
  EXPECT_TRUE(app.layout().verdictsHidden);
  EXPECT_FALSE(app.layout().card || app.layout().code);
  for (const ImU32 verdict : {ui::colour::kRight, ui::colour::kWrong})
    EXPECT_EQ(pixelsOfColour(app.capture(), window, verdict), 0);

  desk.key("Space");
  desk.wait(2);
  EXPECT_EQ(app.runner().time(), 1);
  EXPECT_TRUE(app.runner().split()->demoPlaying());  // Space did not jump
  EXPECT_TRUE(app.layout().code);
  const gfx::Image& told = app.capture();
  EXPECT_GT(pixelsOfColour(told, {{0, 0}, {480, 120}}, ui::colour::kWrong), 300);
  EXPECT_GT(pixelsOfColour(told, {{480, 0}, {960, 120}}, ui::colour::kRight), 300);

  desk.key("Enter");
  desk.wait(2);
  EXPECT_EQ(app.runner().time(), 1.5);
  desk.frame();
  const ui::Rect caption = app.layout().caption.value();
  desk.click({caption.max.x - 50, caption.centre().y});
  desk.wait(2);
  EXPECT_EQ(app.runner().time(), 2);

  desk.key("R");
  desk.wait(2);
  EXPECT_TRUE(app.layout().verdictsHidden);
}

TEST(Lesson, APauseIsDrawnBeforeTheWindowGoesIdle) {
  test::Desk desk("--lesson village --quality low", {}, {{320, 180}});
  while (!desk.app().playback().paused()) desk.wait(kTick);
  desk.wait(0.4);  // for the fade
  EXPECT_FALSE(desk.app().idle());
}

TEST(Lesson, ItNeitherUsesNorChangesTheUsersSettings) {
  const test::Scratch folder;
  const std::string saved = R"({"format": 1, "params": {"shake.power": "0"}})";
  folder.write("mine.txt",
               "scene village\nseed 3\n0 say \"Look\"\n0 set shake.roll=0.3\n9 set shake.yaw=0.1\n");
  for (const bool dropped : {false, true}) {
    folder.write("settings.json", saved);
    test::Desk desk("--quality low --record " + folder / "all.txt" +
                        (dropped ? " --scene village" : " --script " + folder / "mine.txt"),
                    folder.path(), {{320, 180}});
    if (dropped) desk.app().handle(device::FileDrop{folder / "mine.txt"});
    desk.app().request(event::Set{"shake.decay", "3"});
    desk.wait(0.1);
    EXPECT_EQ(desk.value("shake.power"), "1");
    EXPECT_EQ(desk.value("shake.roll"), "0.3");

    desk.key("3");
    desk.wait(10);
    const Runner& runner = desk.app().runner();
    EXPECT_FALSE(desk.app().layout().caption);
    EXPECT_EQ(runner.caption(), nullptr);
    EXPECT_EQ(runner.seed(), kDefaultSeed);
    EXPECT_THAT(changedSettings(runner.scene()),
                testing::ElementsAre(testing::Field(&event::Set::key, "shake.power")));
    Runner replayed = test::startRun(formatScript(runner.recording()));
    replayed.runUntil(runner.time());
    EXPECT_EQ(test::Row(replayed.scene())["crate_y"], desk.row()["crate_y"]);
    EXPECT_EQ(replayed.param("shake.power").value(), "0");
    desk.app().finish();
    EXPECT_EQ(folder.read("settings.json"), saved);
  }
}

TEST(Lesson, ItIsFirstOnTheMenu) {
  test::Desk desk("--quality low --lang en", {}, {{1280, 720}});
  for (double y = 70; desk.app().state().menuOpen && y < 300; y += 10) desk.click({150, y});
  EXPECT_TRUE(desk.app().layout().caption);
  EXPECT_EQ(desk.app().runner().scene().info().id, "planet");
}

TEST(Lesson, OptionsThatContradictEachOtherAreRefused) {
  for (const char* options :
       {"--lesson moon", "--lesson comet --scene planet", "--code", "--code --scene comet"})
    EXPECT_THROW(parseOptions(test::split(options, ' ')), InputError) << options;
}

TEST(Timeline, DraggingItAndTheKeysSeekAndPause) {
  test::Desk desk("--scene village --quality low");
  const Runner& runner = desk.app().runner();
  desk.wait(1);
  desk.key("P");
  const std::int64_t early = runner.ticks();
  desk.key(",");
  const gfx::Image picture = desk.studio().shoot(runner.scene());
  desk.key("P");
  desk.wait(9);

  const ui::Rect bar = desk.app().layout().bar.value();
  desk.press({bar.min.x + 280, bar.centre().y});
  desk.frame();
  EXPECT_TRUE(desk.app().playback().paused());
  EXPECT_NEAR(runner.time(), 5, 2);
  desk.app().handle(device::PointerMove{{2000, 0}});
  desk.frame();
  desk.release();
  const std::int64_t last = runner.history()->lastTick();
  EXPECT_EQ(runner.ticks(), last);
  EXPECT_GT(runner.time(), 9.9);

  desk.key("Backspace");
  desk.key(",");
  desk.key(".");
  EXPECT_EQ(runner.ticks(), last - kRewindSeconds * kTicksPerSecond);
  EXPECT_EQ(runner.history()->lastTick(), last);
  desk.app().request(ui::Seek{early - 1});
  desk.frame();
  EXPECT_EQ(test::meanDifference(desk.studio().shoot(runner.scene()), picture), 0);
}

TEST(Timeline, AClickOnThePlotSeeksToThatMomentOfTheLoop) {
  test::Desk desk("--compare camera-up --quality low");
  desk.wait(35);
  desk.frame(0);
  const ui::Rect card = desk.app().layout().card.value();
  const auto isPlots = [](const ImGuiWindow* window) {
    return std::string_view(window->Name).starts_with("card/plots");
  };
  const ImGuiWindow& plots = **std::ranges::find_if(ImGui::GetCurrentContext()->Windows, isPlots);
  desk.click({plots.Pos.x + plots.Size.x / 2, card.max.y - 30});
  EXPECT_NEAR(desk.app().runner().time(), 30, 0.2);
  EXPECT_TRUE(desk.app().playback().paused());
}

TEST(TextSize, ItIsSavedAndGivesWayToTheOption) {
  const test::Scratch folder;
  const Application::Display display{{1280, 720}};
  folder.write("settings.json", R"({"format": 1, "language": "en"})");
  {
    test::Desk desk("--scene comet --quality low", folder.path(), display);
    for (const char* key : {"=", "=", "=", "-"}) desk.key(key);
    EXPECT_EQ(desk.app().layout().scale, 1.5F);
    desk.app().finish();
  }
  EXPECT_EQ(nlohmann::json::parse(folder.read("settings.json")).at("text_size"), 1.5);
  EXPECT_EQ(test::Desk("--scene comet --quality low", folder.path(), display).app().layout().scale, 1.5F);
  EXPECT_EQ(
      test::Desk("--scene comet --quality low --ui-scale 2", folder.path(), display).app().layout().scale, 2);

  folder.write("settings.json", R"({"format": 1, "text_size": 0})");
  test::Desk desk("--scene comet --quality low", folder.path(), display);
  EXPECT_EQ(desk.app().layout().scale, 1);
  EXPECT_THAT(desk.app().state().notices.at(0).text, testing::HasSubstr("text_size"));
}

TEST(Figure, ItHasTheLabelsAndThePlotButNoControls) {
  const test::Scratch folder;
  const std::filesystem::path home = std::filesystem::current_path();
  current_path(folder.path());
  test::Desk desk("--compare kepler --quality low");
  desk.wait(5);
  for (const char* key : {"Tab", "P", "F8"}) desk.key(key);
  current_path(home);
  const gfx::Image figure = gfx::decodeImage(folder.read("tinyworlds-figure-1.png"));
  const ui::Rect bottom{{0, 440}, {960, 540}};
  EXPECT_GT(pixelsOfColour(figure, {{0, 0}, {960, 40}}, ui::colour::kRight), 300);
  EXPECT_GT(pixelsOfColour(figure, bottom, ui::colour::kWrong), 30);
  for (const ImU32 control : {ui::colour::kControl, ui::colour::kAccent}) {
    EXPECT_LT(pixelsOfColour(figure, {{0, 0}, {960, 540}}, control), 30);  // a letter's edge may match
    EXPECT_GT(pixelsOfColour(desk.app().capture(), bottom, control), 500);
  }
}

TEST(CodeDock, ItLiesUnderBothViewsInPlaceOfTheCard) {
  test::Desk desk("--compare kepler --quality low", {}, {{480, 800}});
  desk.key("C");
  const ui::Layout layout = desk.app().layout();
  EXPECT_EQ(layout.code.value().size(), glm::vec2(480, 400));
  EXPECT_EQ(layout.views[0].max, glm::vec2(240, layout.code->min.y));
  EXPECT_EQ(layout.views[1].max, glm::vec2(480, layout.code->min.y));
  EXPECT_FALSE(layout.card);
  desk.key("C");
  EXPECT_TRUE(desk.app().layout().card);
}

TEST(Pointer, TheSceneIsToldOfItOnlyWhileItHoversOverAView) {
  test::Desk desk("--compare routing --quality low");
  Application& app = desk.app();
  const auto moveTo = [&](glm::vec2 pixel) {
    app.handle(device::PointerMove{pixel});
    return app.pointerInView();
  };
  const ui::Layout layout = app.layout();
  const gfx::Image plain = app.capture();
  app.handle(device::PointerEnter{true});
  EXPECT_EQ(moveTo(layout.bar->centre()), std::nullopt);
  for (const ui::Rect& view : layout.views) EXPECT_EQ(moveTo(view.centre()), glm::dvec2(0.5));
  EXPECT_EQ(test::meanDifference(app.capture(), plain), 0);
  app.handle(device::PointerButton{true, true});
  EXPECT_EQ(moveTo(layout.views[0].centre()), std::nullopt);
  app.handle(device::PointerButton{true, false});
  EXPECT_NE(app.pointerInView(), std::nullopt);
  app.handle(device::PointerEnter{false});
  EXPECT_EQ(app.pointerInView(), std::nullopt);
}

}  // namespace
}  // namespace tinyworlds

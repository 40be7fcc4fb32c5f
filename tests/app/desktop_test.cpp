// The faults that desktop programs ship with, tried through injected events.
#include <GLFW/glfw3.h>
#include <gmock/gmock.h>

#include <glm/geometric.hpp>

#include "app/gamepad.h"
#include "support/desk.h"
#include "support/shell.h"

namespace tinyworlds {
namespace {

using test::Desk;

constexpr const char* kQuietPlanet = "--scene planet --quality low --set planet.wander=off";

// Clicks down the panel until the parameter changes, so that no test depends on where its control is.
glm::dvec2 clickControl(Desk& desk, std::string_view key, double fromRight) {
  const ui::Rect panel = desk.app().layout().panel.value();
  const std::string before = desk.value(key);
  for (glm::dvec2 at(panel.max.x - fromRight, panel.min.y + 170); at.y < panel.max.y - 60; at.y += 11) {
    desk.click(at);
    if (desk.value(key) != before) return at;
    desk.click(at);  // undoes whatever other switch or fold it was
  }
  ADD_FAILURE() << "the panel has no control for " << key;
  return {};
}

TEST(Desktop, EmptyAndTinyWindowsDoNoHarm) {
  Desk desk("--quality low");
  for (const char* key : {"F1", "1", "2", "3", "PgDn", "Tab", "Esc"}) {
    for (const glm::ivec2 size : {glm::ivec2(0, 0), {800, 0}, {1, 1}, {1, 300}, {300, 1}}) {
      desk.app().setDisplay({size});
      desk.key(key);
      desk.click({0, 0});
      const Camera camera = desk.app().runner().scene().camera();
      EXPECT_TRUE(std::isfinite(glm::dot(camera.position, camera.forward + camera.up)));
    }
  }
}

TEST(Desktop, TheKeptPanelFollowsEveryChangeAndIsNotDrawnWhileItStandsStill) {
  const auto panelOf = [](Desk& desk) {
    desk.frame(0);
    const gfx::Image& image = desk.app().capture();
    std::vector<glm::u8vec4> pixels;
    for (int y = 0; y < image.size.y; ++y) {
      const auto rowEnd = image.pixels.begin() + std::ptrdiff_t{y + 1} * image.size.x;
      pixels.insert(pixels.end(), rowEnd - static_cast<int>(desk.app().layout().panel.value().size().x),
                    rowEnd);
    }
    return pixels;
  };
  // From Dear ImGui 1.92, a glyph's edge depends on when it was first drawn. So both desks load their fonts
  // at the same point, and the later change is a switch, which draws no new glyph.
  const auto turnKorean = [&](Desk& desk) {
    const std::vector<glm::u8vec4> english = panelOf(desk);
    desk.key("F2");
    EXPECT_TRUE(panelOf(desk) != english);
  };
  std::vector<glm::u8vec4> fresh;
  {
    Desk desk("--scene comet --quality low --lang en --set comet.speed=2");
    turnKorean(desk);
    fresh = panelOf(desk);
  }
  Desk desk("--scene comet --quality low --lang en", {}, {{700, 500}});
  const auto triangles = [&] { return desk.device().profiler.counts().triangles; };
  desk.app().setDisplay({{960, 540}});
  turnKorean(desk);
  EXPECT_TRUE(panelOf(desk) != fresh);
  const std::int64_t standingStill = triangles();
  desk.app().request(event::Set{"comet.speed", "2"});
  desk.frame(0);
  EXPECT_GT(triangles(), standingStill + 1000);
  EXPECT_TRUE(panelOf(desk) == fresh);
}

TEST(Desktop, AClickHitsTheMarkerWithinAPixelAtAnyContentScale) {
  for (const float scale : {1.0F, 1.5F, 2.0F}) {
    const glm::ivec2 size = glm::vec2(640, 360) * scale;
    Desk desk(kQuietPlanet, {}, {size, scale});
    const Camera camera = desk.app().runner().scene().camera();
    const glm::dvec3 marker = desk.row().vec("") + desk.row().vec("fwd_");
    const Frame frame = desk.app().layout().frame(0);
    desk.click(glm::dvec2(frame.onScreen(camera, marker).value()) * glm::dvec2(frame.size()));

    const Ray ray = camera.rayThrough(std::get<Click>(desk.app().runner().recording().lines.at(0).event));
    const double pixel = 2 * camera.halfExtent(frame.aspect()).y / size.y;  // radians
    EXPECT_LT(glm::distance(ray.direction, glm::normalize(marker - ray.origin)), pixel) << scale;
    EXPECT_EQ(desk.row().word("route"), "walking");
  }
}

TEST(Desktop, TheWalkerStopsWhenTheKeyboardGoesElsewhere) {
  for (const bool toTextField : {false, true}) {
    Desk desk(kQuietPlanet);
    const glm::dvec3 start = desk.row().vec("");
    desk.app().handle(device::Key{"W", true});
    desk.wait(0.2);
    if (toTextField) {
      desk.click(desk.app().layout().panel->min + glm::vec2(100, 140));  // the seed
      desk.key("2");
    } else {
      desk.app().handle(device::FocusLost{});
    }
    desk.wait(0.5);
    const glm::dvec3 stopped = desk.row().vec("");
    desk.wait(0.5);
    EXPECT_GT(glm::distance(stopped, start), 0.2);
    EXPECT_EQ(desk.row().vec(""), stopped);
  }
}

TEST(Desktop, ReleasingOneOfTwoKeysForAButtonKeepsItHeld) {
  Desk desk(kQuietPlanet);
  desk.app().handle(device::Key{"Up", true});
  desk.key("W");
  const glm::dvec3 before = desk.row().vec("");
  desk.wait(0.5);
  EXPECT_GT(glm::distance(desk.row().vec(""), before), 0.8);
}

TEST(Desktop, WhoeverTookThePressKeepsTheGesture) {
  Desk desk("--scene village --quality low --set village.auto_drop=off");
  const glm::dvec2 slider = clickControl(desk, "shake.power", 150);
  const Camera still = desk.app().runner().scene().camera();
  desk.press(slider);
  desk.app().handle(device::PointerMove{{200, 300}});
  desk.frame();
  desk.release();
  EXPECT_EQ(desk.value("shake.power"), "0");
  EXPECT_EQ(desk.app().runner().scene().camera().position, still.position);

  desk.press({200, 300});
  desk.app().handle(device::PointerMove{slider});
  desk.frame();
  desk.release();
  desk.wait(0.5);
  EXPECT_EQ(desk.value("shake.power"), "0");
  EXPECT_GT(glm::distance(desk.app().runner().scene().camera().position, still.position), 1);
}

TEST(Desktop, SpaceJumpsAndLeavesTheSwitchThatWasJustClicked) {
  Desk desk(kQuietPlanet);
  clickControl(desk, "planet.camera_up", 85);
  desk.key("Space");
  desk.frame(0.1);
  desk.frame(0.1);
  EXPECT_EQ(desk.value("planet.camera_up"), "off");
  EXPECT_GT(desk.row()["height"], 0.3);
}

TEST(Desktop, AUiColourReadsBackUnchanged) {
  for (const std::string quality : {"low", "medium", "high"}) {
    Desk desk("--compare smooth-noise --quality " + quality, {}, {{480, 270}});
    const ImVec4 page = ImGui::ColorConvertU32ToFloat4(ui::colour::kPage);
    EXPECT_EQ(test::pixelAt(desk.app().capture(), 3, 266),
              glm::round(glm::dvec3(page.x, page.y, page.z) * 255.0));
  }
}

TEST(Desktop, AStallInMidJumpIsCaughtUpOnlySoFar) {
  Desk desk(kQuietPlanet);
  desk.key("Space");
  const std::int64_t before = desk.app().runner().ticks();
  desk.frame(10);
  EXPECT_EQ(desk.app().runner().ticks() - before, 30);
  EXPECT_GT(desk.row()["height"], 0.3);
  desk.wait(1);
  EXPECT_EQ(desk.row()["height"], 0);
}

TEST(Desktop, APauseMidShakeFreezesThePictureAndThenGoesIdle) {
  Desk desk("--scene village --no-ui", {}, {{320, 180}});
  while (desk.row()["trauma"] == 0) desk.wait(kTick);
  desk.key("P");
  const gfx::Image frozen = desk.app().capture();
  EXPECT_FALSE(desk.app().idle());
  desk.wait(1);
  EXPECT_TRUE(desk.app().idle());
  EXPECT_EQ(test::meanDifference(desk.app().capture(), frozen), 0);
  const std::int64_t ticks = desk.app().runner().ticks();
  desk.key(".");
  EXPECT_EQ(desk.app().runner().ticks(), ticks + 1);
  EXPECT_GT(test::meanDifference(desk.app().capture(), frozen), 0.5);
}

TEST(Desktop, AGamepadLeavesTheMenuWalksJumpsAndChangesScene) {
  Desk desk("--quality low --set planet.wander=off");
  Gamepad gamepad;
  GLFWgamepadstate state{};
  const auto play = [&](double seconds) {
    std::vector<DeviceEvent> events;
    gamepad.read(state, seconds, events);
    for (const DeviceEvent& event : events) desk.app().handle(event);
    desk.wait(seconds);
  };
  const glm::dvec3 start = desk.row().vec("");
  state.axes[GLFW_GAMEPAD_AXIS_LEFT_Y] = -0.2F;  // a worn stick at rest
  play(0.2);
  EXPECT_EQ(desk.row().vec(""), start);
  state.axes[GLFW_GAMEPAD_AXIS_LEFT_Y] = -1;
  state.buttons[GLFW_GAMEPAD_BUTTON_A] = GLFW_PRESS;
  play(0.3);
  EXPECT_FALSE(desk.app().state().menuOpen);
  EXPECT_GT(glm::dot(desk.row().vec("") - start, desk.row().vec("fwd_")), 0.4);
  EXPECT_GT(desk.row()["height"], 0.3);
  state.buttons[GLFW_GAMEPAD_BUTTON_Y] = GLFW_PRESS;
  play(0.1);
  EXPECT_EQ(desk.app().runner().scene().info().id, "comet");
}

TEST(Desktop, HotkeyFilesNeverOverwriteAndAFailureOnlySaysSo) {
  const test::Scratch folder;
  const std::filesystem::path before = std::filesystem::current_path();
  current_path(folder.path());
  folder.write("tinyworlds-screenshot-1.png", "mine");
  Desk desk("--scene comet", {}, {{160, 90}});
  desk.key("F12");
  desk.key("F9");
  EXPECT_EQ(folder.read("tinyworlds-screenshot-1.png"), "mine");
  EXPECT_EQ(gfx::decodeImage(folder.read("tinyworlds-screenshot-2.png")).size, glm::ivec2(160, 90));
  EXPECT_EQ(readScript(folder / "tinyworlds-recording-1.txt").setup().scene, "comet");

  std::filesystem::current_path("/proc");  // nobody can write here, root included
  desk.key("F12");
  current_path(before);
  EXPECT_THAT(desk.app().state().notices.back().text,
              testing::HasSubstr("cannot write /proc/tinyworlds-screenshot-1.png"));
  EXPECT_FALSE(desk.app().quitRequested());
}

TEST(Desktop, ADroppedFileOpensTheCometOrSaysWhyNot) {
  const test::Scratch folder;
  folder.write("comets.txt",
               "0001P         1986 02  9.4589  0.587104  0.967277  111.8656   58.8600  162.2422  19860219   "
               "4.3  4.9  1P/100%s %n\n");
  folder.write("notes.txt", "not comets\n");
  Desk desk("--quality low");
  desk.app().handle(device::FileDrop{folder / "comets.txt"});
  desk.frame();
  EXPECT_EQ(desk.value("comet.file"), folder / "comets.txt");
  desk.app().handle(device::FileDrop{folder / "notes.txt"});
  desk.frame();
  EXPECT_EQ(desk.value("comet.file"), folder / "comets.txt");
  EXPECT_THAT(desk.app().state().notices.back().text, testing::HasSubstr("notes.txt"));
}

}  // namespace
}  // namespace tinyworlds

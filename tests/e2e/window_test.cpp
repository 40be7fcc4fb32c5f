// The real window under Xvfb and a window manager, worked with real keys and clicks.
#include <gmock/gmock.h>

#include "gfx/image.h"
#include "support/shell.h"
#include "ui/layout.h"

namespace tinyworlds {
namespace {

class RealWindow : public testing::Test {
 protected:
  void drive(const std::string& steps, const std::string& display = "open_display") {
    const test::Outcome outcome = test::runShell(
        desktop.path(), "source '" TINYWORLDS_SOURCE_DIR "/tests/e2e/window.sh'; " + display + "\n" + steps);
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.err, "");
  }

  test::Scratch desktop;
};

TEST_F(RealWindow, AUserPicksFromTheMenuWalksAndVisitsEachSceneAndItReplays) {
  drive(R"(
    launch --size 960x600 --set planet.wander=off --record played.txt
    click 100 160
    x=$(latest x)
    xdotool keydown w; await holds "(c[\"x\"] - $x)^2 > 0.01"; xdotool keyup w
    mark; xdotool key space; await holds 'c["height"] > 0.3'
    mark; await holds 'c["grounded"] == 1'
    click 330 480; await holds 'c["route"] == "arrived"'
    xdotool mousemove --window $window 300 200 mousedown 1 mousemove --window $window 400 200 mouseup 1
    xdotool key 2; frames 3; xdotool key 3; frames 3; xdotool key space Next; frames 3
    xdotool key F12; await test -s tinyworlds-screenshot-1.png
    quit
    "$tinyworlds" --headless --script played.txt --fps 120 --trace replayed.csv
  )");
  const std::string played = desktop.read("played.txt");
  for (const char* line :
       {" scene planet\n", " drag ", " scene comet\n", " scene village\n", " compare smooth-noise\n"}) {
    EXPECT_THAT(played, testing::HasSubstr(line));
  }
  EXPECT_EQ(gfx::decodeImage(desktop.read("tinyworlds-screenshot-1.png")).size, glm::ivec2(960, 600));

  // A frame with no tick can show a scene that was opened after the tick that it names.
  const test::Csv live(desktop.read("trace.csv"));
  const test::Csv replayed(desktop.read("replayed.csv"));
  ASSERT_GT(live.rows(), 30U);
  for (std::size_t row = 1; row < live.rows(); ++row) {
    if (live.word(row, "t") == live.word(row - 1, "t")) continue;
    ASSERT_EQ(live.row(row),
              replayed.row(static_cast<std::size_t>(std::lround(live.number(row, "t") * 120) - 1)));
  }
}

TEST_F(RealWindow, TheSameKeysWalkOnAzertyAndLosingFocusStopsTheWalker) {
  drive(R"sh(
    setxkbmap fr
    launch --scene planet --size 400x300 --set planet.wander=off --set planet.terrain=grid
    x=$(latest x) z=$(latest z)
    xdotool keydown 25 # the key where W is on a US keyboard; here it types Z
    await holds "(c[\"x\"] - $x)^2 + (c[\"z\"] - $z)^2 > 0.1"
    "$tinyworlds" --scene comet --size 64x64 & started+=($!)
    lost_focus() { [ "$(xdotool getwindowfocus)" != "$window" ]; }
    await lost_focus
    xdotool keyup 25
    frames 40; z=$(latest z); frames 10
    [ "$(latest z)" = "$z" ] || fail 'it walked on'
  )sh");
}

TEST_F(RealWindow, TheKeyHelpShowsTheKeyboardsOwnLabels) {
  drive(R"sh(
    help_on() {
      setxkbmap "$1"
      launch --scene comet --size 640x680 --lang en
      frames 30; xdotool mousemove 0 0 key F1; frames 5
      xdotool key F12; await test -s "tinyworlds-screenshot-$2.png"
      quit
    }
    help_on us 1; help_on fr 2; help_on us 3
  )sh");
  // The scene moves around the sheet, and behind its round corners.
  ui::State state;
  state.helpOpen = true;
  const ui::Rect sheet = ui::makeLayout({640, 680}, 1, state, {}).help.value_or(ui::Rect{});
  const glm::ivec2 from(sheet.min + ui::kDockPadding.x);
  const glm::ivec2 to(sheet.max - ui::kDockPadding.x);
  const auto helpIn = [&](const std::string& number) {
    const gfx::Image image = gfx::decodeImage(desktop.read("tinyworlds-screenshot-" + number + ".png"));
    std::vector<glm::u8vec4> pixels;
    for (int y = from.y; y < to.y; ++y) {
      for (int x = from.x; x < to.x; ++x) pixels.push_back(image.pixels.at(y * image.size.x + x));
    }
    return pixels;
  };
  EXPECT_TRUE(helpIn("2") != helpIn("1"));
  EXPECT_TRUE(helpIn("3") == helpIn("1"));  // so the layout is what differs
}

TEST_F(RealWindow, ItSurvivesResizingMinimisingAndFullScreenAndRemembersTheSize) {
  drive(R"sh(
    launch --scene comet --lang en
    for size in '1 1' '800 1' '500 400'; do xdotool windowsize $window $size; frames 3; done
    xdotool key F11; await has_size 1280x800; frames 2; xdotool key F11; await has_size 500x400
    xdotool windowminimize --sync $window
    stands_still() { local before=$(rows); sleep 0.5; [ "$(rows)" = "$before" ]; }
    await stands_still
    await xdotool windowactivate --sync $window; frames 3
    xdotool key F2; frames 3
    quit
    grep -q '"language": "ko"' "$XDG_CONFIG_HOME/tinyworlds/settings.json"
    launch --scene comet
    await has_size 500x400
  )sh");
}

TEST_F(RealWindow, WithoutVsyncTheFrameCapHolds) {
  drive("vblank_mode=0 launch --scene comet --size 32x32 --no-ui 2>/dev/null; frames 60; quit");
  const test::Csv trace(desktop.read("trace.csv"));
  // A slow machine makes fewer frames, so this cannot fail by load.
  EXPECT_LT(static_cast<double>(trace.rows()), trace.number(trace.rows() - 1, "t") * 65 + 3);
}

TEST_F(RealWindow, TheFrameCapAndFullScreenFollowTheWindowToAnotherMonitor) {
  drive(R"sh(
    launch --scene comet --size 64x64 --no-ui
    xdotool key F11; await has_size 800x600; xdotool key F11; await has_size 64x64
    xdotool windowmove --sync $window 1000 100
    # A slow machine makes fewer frames, so this cannot fail by load.
    under_27_fps() { tail -n 32 trace.csv | awk -F, '{ t[NR] = $1 } END { exit !(t[31] - t[1] > 30 / 27) }'; }
    frames 32; await under_27_fps
    xdotool key F11; await has_size 1024x768
  )sh",
        "open_two_monitors");
}

TEST_F(RealWindow, AnOldDriverGetsOnePlainMessage) {
  drive(R"(
    ! MESA_GL_VERSION_OVERRIDE=2.1 "$tinyworlds" 2>message || fail 'it ran'
  )");
  EXPECT_THAT(test::split(desktop.read("message"), '\n'),
              testing::ElementsAre(testing::HasSubstr("Update the graphics driver")));
}

}  // namespace
}  // namespace tinyworlds

// Files that are dropped on the window.
#include <gmock/gmock.h>
#include <sys/stat.h>

#include "support/comet_lines.h"
#include "support/desk.h"
#include "support/shell.h"

namespace tinyworlds {
namespace {

constexpr Application::Display kDropDisplay{{160, 90}};

void drop(test::Desk& desk, const std::string& path) {
  desk.app().handle(device::FileDrop{path});
  desk.frame(0);
}

TEST(DroppedFile, ABadOneIsReportedAndTheWalkGoesOn) {
  const test::Scratch folder;
  folder.write("notes.txt", "not comets\n");
  folder.write("empty.txt", "");
  folder.write("typo.txt", "scene village\n1 set shake.power=9\n");
  folder.write("picture.png", std::string("\x89PNG\0", 5));
  folder.write("output.txt", test::ponsBrooksLine());
  ASSERT_EQ(mkfifo((folder / "fifo").c_str(), 0600), 0);
  test::Desk desk("--scene planet --quality low --record " + folder / "output.txt", {}, kDropDisplay);
  const int restarts = desk.app().runner().restarts();
  for (const char* name :
       {"notes.txt", "empty.txt", "typo.txt", "picture.png", "missing", "fifo", "output.txt"}) {
    drop(desk, folder / name);
    ASSERT_FALSE(desk.app().state().notices.empty());
    EXPECT_THAT(desk.app().state().notices.back().text, testing::HasSubstr(name));
    EXPECT_EQ(desk.app().runner().restarts(), restarts) << name;
  }
}

TEST(DroppedFile, AScriptPlaysAsItDoesFromTheCommandLineAndIsRecorded) {
  const test::Scratch folder;
  const std::string whole = folder / "whole.txt";
  test::Desk desk("--compare kepler --quality low --set planet.walk_speed=5 --record " + whole, {},
                  kDropDisplay);
  for (const char* script :
       {"format 1\nscene planet\nseed 3\nset planet.wander=off\n0.2 press forward\n0.5 tap jump\n",
        "scene comet\nset comet.date=2020-07-27\nset comet.name=neowise\n0.5 set comet.play=on\n",
        "compare kepler\nset comet.speed=2\n"}) {
    folder.write("script.txt", script);
    desk.wait(0.3);
    desk.key("P");
    drop(desk, folder / "script.txt");
    const std::int64_t start = desk.app().runner().ticks();
    desk.wait(1);
    const std::int64_t played = desk.app().runner().ticks() - start;
    EXPECT_GT(played, 100);

    Runner direct = test::startRun(script);
    while (direct.ticks() < played) direct.tick();
    EXPECT_EQ(desk.row().vec(""), test::Row(direct.scene()).vec("")) << script;
    Runner replayed = test::startRun(formatScript(desk.app().runner().recording()));
    while (replayed.ticks() < start + played) replayed.tick();
    EXPECT_EQ(desk.row().vec(""), test::Row(replayed.scene()).vec("")) << script;
  }
}

TEST(DroppedFile, ACometFileIsReadAgainOnlyWhenItIsDroppedAgain) {
  const test::Scratch folder;
  folder.write("comets.txt", test::ponsBrooksLine());
  test::Desk desk("--scene comet --quality low", {}, kDropDisplay);
  drop(desk, folder / "comets.txt");
  folder.write("comets.txt", test::cometLine("0013P", "13P/Olbers"));
  drop(desk, folder / "comets.txt");
  desk.app().request(event::Set{"comet.name", "olbers"});
  desk.frame();
  EXPECT_EQ(desk.value("comet.name"), "13P/Olbers");

  std::filesystem::remove(folder / "comets.txt");
  desk.key("PgDn");
  EXPECT_NE(desk.app().runner().split(), nullptr);
  EXPECT_THAT(desk.app().state().notices, testing::IsEmpty());
  desk.key("1");
  EXPECT_THAT(formatScript(desk.app().runner().recording()), testing::Not(testing::HasSubstr("comet")));
}

}  // namespace
}  // namespace tinyworlds

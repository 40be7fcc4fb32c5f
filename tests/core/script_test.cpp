#include "core/script.h"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "core/input_error.h"
#include "support/run.h"
#include "support/shell.h"

namespace tinyworlds {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

constexpr std::string_view kCleanScript =
    "0 press forward\n1.5 release forward\n2 tap jump\n3 click 0.5 0.7\n4 set planet.wide=on\n5 do "
    "planet.goto 0 -1 0\n";

TEST(Script, ReadsAFileAsPeopleTypeAndSaveIt) {
  const std::string clean = formatScript(parseScript(kCleanScript, "clean"));
  EXPECT_THAT(clean, HasSubstr("2.000 press jump\n2.000 release jump\n3.000 click 0.5 0.7\n"));
  const test::Scratch folder;
  folder.write(
      "typed.txt",
      "\xEF\xBB\xBF# a walk\r\n\r\n0\tPRESS  Forward # go\r\n  2 Tap jump\r\n1.50 release forward \r\n"
      "3 click .5 7e-1\r4 set Planet.Wide = on\r\n+5 do planet.goto\t0 -1 0");
  EXPECT_EQ(formatScript(readScript(folder / "typed.txt")), clean);
}

TEST(Script, NamesTheLineTheCauseAndWhatIsValid) {
  const std::pair<std::string, std::string> cases[] = {
      {"1 hop jump", "valid: press, release, tap"},
      {"1 tap fly", "valid: forward, back"},
      {"tap jump", "is not a time"},
      {"-1 tap jump", "is not a time"},
      {"nan tap jump", "is not a time"},
      {"1,5 tap jump", "is not a time"},
      {"1 click 0.5", "click takes X Y"},
      {"1 click 1.5 0.5", "from 0 to 1"},
      {"1 click inf 0.5", "not a number"},
      {"1 set planet.wide", "KEY=VALUE"},
      {"1 set planet.wobble=1", "planet.walk_speed"},
      {"1 set planet.walk_speed=9", "from 0.05 to 6"},
      {"1 do planet.fly", "planet.antipode"},
      {"1 do village.drop", "in the planet scene"},
      {"1 do planet.goto 0 0 0", "X Y Z"},
      {"1 do planet.antipode 3", "no numbers"},
      {"1 scene moon", "planet, comet, village"},
      {"format 2", "newer"},
      {"1\u00A0tap jump", "no-break space"},
      {std::string(79, 'x') + "점프", "xx...' is not a time"},  // a quotation is cut between characters
  };
  for (const auto& bad : cases) {
    EXPECT_THAT([&] { test::startRun("0 tap jump\n\n" + bad.first); },
                ThrowsMessage<InputError>(testing::AllOf(HasSubstr("test, line 3"), HasSubstr(bad.second))))
        << bad.first;
  }
}

TEST(Script, RefusesFilesPastItsLimitsOrNotInUtf8) {
  const test::Scratch folder;
  folder.write("huge.txt", "");
  std::filesystem::resize_file(folder / "huge.txt", 4'000'000'000);
  EXPECT_THAT([&] { readScript(folder / "huge.txt"); }, ThrowsMessage<InputError>(HasSubstr("32 MB")));
  folder.write("wide.txt", std::string("\xFF\xFE"
                                       "0\0 \0",
                                       6));
  EXPECT_THAT([&] { readScript(folder / "wide.txt"); }, ThrowsMessage<InputError>(HasSubstr("UTF-16")));
  std::string many;
  for (std::size_t i = 0; i <= kMaxScriptEvents / 2; ++i) many += "1 tap jump\n";
  EXPECT_THAT([&] { parseScript(many, "many"); }, ThrowsMessage<InputError>(HasSubstr("500000 events")));
}

TEST(Script, KeepsAnyFileNameInAValue) {
  for (const char* name : {"my #1 \"comets\".txt", " padded ", "\"", "a=b", "혜성 목록.txt", ""}) {
    const Script script{.name = {}, .header = {{0, event::Set{"comet.file", name}}}, .lines = {}};
    EXPECT_EQ(parseScript(formatScript(script), "again").setup().settings.at(0).value, name);
  }
}

RC_GTEST_PROP(Script, WritesEachTicksTimeSoThatItReadsBackAsThatTick, ()) {
  const auto tick = *rc::gen::inRange<std::int64_t>(0, 1'200'000'000);
  const Script script{
      .name = {}, .header = {}, .lines = {{static_cast<double>(tick) * kTick, event::Restart{}}}};
  RC_ASSERT(firstTickFrom(parseScript(formatScript(script), "again").length()) == tick);
}

// Recordings made by released versions must always play. Add a case for each format; change none.
TEST(Script, PlaysARecordingOfFormatOne) {
  Runner runner = test::startRun(
      "format 1\nscene village\nseed 12\nset village.auto_drop=off\n0.500 do village.hit 0.5\n0.508 drag 0.1 "
      "0\n"
      "0.600 zoom 1\n0.700 click 0.5 0.5 1.5\n1.000 restart\n1.500 scene comet\n1.600 seed 3\n2.000 compare "
      "kepler\n3.000 end\n");
  EXPECT_EQ(runner.seed(), 12U);
  runner.runUntil(0.5);
  EXPECT_NEAR(test::Row(runner.scene())["trauma"], 0.5, 0.02);
  runner.runUntil(3);
  EXPECT_EQ(runner.seed(), 3U);
  EXPECT_EQ(runner.split()->comparison().id, "kepler");
  EXPECT_THAT(runner.takeWarnings(), testing::IsEmpty());
}

}  // namespace
}  // namespace tinyworlds

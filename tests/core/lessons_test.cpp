#include "core/lessons.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <regex>

#include "core/input_error.h"
#include "core/listing.h"
#include "core/readout.h"
#include "embedded/embedded.h"
#include "scenes/catalog.h"
#include "support/run.h"
#include "support/shell.h"

namespace tinyworlds {
namespace {

Caption captionOf(const Script& script, std::size_t line = 0) {
  return std::get<event::Say>(script.lines.at(line).event).caption;
}

TEST(Say, ItsTextMayHoldAnythingAndIsWrittenBackAsItWasRead) {
  const std::vector<std::array<std::string, 3>> cases{
      {R"(1 say "Plain")", "Plain", ""},
      {R"(1 SAY  "Two" "둘"  # a "comment")", "Two", "둘"},
      {R"(1 say "C# is #1, x=""y"" 100%s {}")", R"(C# is #1, x="y" 100%s {})", ""},
      {"1 say “Curly # “nested” \"x\"” “한글”", "Curly # “nested” \"x\"", "한글"},
      {"1\tsay\t\"A “word”\"#", "A “word”", ""},
      {R"(1 say "")", "", ""}};
  for (const auto& [line, text, korean] : cases) {
    const Script script = parseScript(line, "lesson");
    for (const Caption& caption : {captionOf(script), captionOf(parseScript(formatScript(script), "copy"))}) {
      EXPECT_EQ(caption.text, text);
      EXPECT_EQ(caption.korean, korean);
      EXPECT_EQ(caption.in(Language::ko), korean.empty() ? text : korean);
    }
  }
  EXPECT_THAT(parseScript("# say \"unfinished\n#1 say x", "comments").lines, testing::IsEmpty());
}

TEST(Say, AMistakeNamesItsLineAndCause) {
  const std::vector<std::array<std::string, 2>> cases{
      {"1 say hello", "in double quotes"},
      {"1 say", "in double quotes"},
      {"1 say \"open", "no closing quote"},
      {"1 say “open\"", "no closing quote (”)"},
      {R"(1 say "a" "b" "c")", "one or two texts"},
      {R"(1 say "a \"b\" c")", "is doubled"},
      {"1 say \"\xBE\xC8\xB3\xE7\"", "save the file as UTF-8"},
      {"1 say \"" + std::string(501, 'x') + '"', "limit of 500"},
      {"say \"no time\"", "is not a time"},
      {"1 pause 3", "takes nothing"}};
  for (const auto& bad : cases) {
    EXPECT_THAT([&] { parseScript("\n" + bad[0], "mine.txt"); },
                testing::ThrowsMessage<InputError>(
                    testing::AllOf(testing::HasSubstr("mine.txt, line 2"), testing::HasSubstr(bad[1]))));
  }
}

TEST(Say, AFileFromAWordProcessorReads) {
  const test::Scratch folder;
  folder.write("mine.txt",
               "\xEF\xBB\xBF"
               "compare kepler\r\n0 say “Which one？”\r\n1 pause\r\n2 say “It’s #1.”\r\n");
  const Script script = readScript(folder / "mine.txt");
  EXPECT_TRUE(script.isLesson());
  EXPECT_TRUE(captionOf(script).isQuestion());
  EXPECT_EQ(captionOf(script, 2).text, "It’s #1.");
  EXPECT_FALSE(captionOf(script, 2).isQuestion());
  EXPECT_FALSE(parseScript("1 tap jump\n2 swap", "old").isLesson());
}

TEST(Pause, TheLinesBelowItWaitAndTheRunEndsAsOnAVirtualClock) {
  const char* script =
      "scene village\n1 say \"Ask?\"\n1 pause\n1 say \"Tell\"\n1 do village.hit 1\n1.5 pause\n1.6 say \"\"";
  Runner watched = test::startRun(script);
  watched.useRealClock();
  const auto runToPause = [&] {
    do {
      watched.tick();
    } while (!watched.waiting() && watched.time() < 2);
  };
  runToPause();
  EXPECT_EQ(watched.caption()->text, "Ask?");
  runToPause();
  EXPECT_EQ(watched.caption()->text, "Tell");
  EXPECT_EQ(watched.ticks(), 180);
  runToPause();
  EXPECT_EQ(watched.caption(), nullptr);

  Runner unwatched = test::startRun(script);
  for (int tick = 0; tick < 240; ++tick) {
    unwatched.tick();
    ASSERT_FALSE(unwatched.waiting());
  }
  EXPECT_EQ(test::Row(watched.scene()).vec("cam_"), test::Row(unwatched.scene()).vec("cam_"));

  watched.seek(130);
  EXPECT_EQ(watched.caption()->text, "Tell");
  watched.seek(60);
  EXPECT_EQ(watched.caption(), nullptr);
  runToPause();
  EXPECT_EQ(watched.caption()->text, "Ask?");
}

TEST(Swap, ItLastsUntilTheNextComparison) {
  Runner runner = test::startRun("compare rest-pose\n0 swap\n1 restart\n2 compare smooth-noise");
  runner.runUntil(1.5);
  EXPECT_TRUE(runner.swapped());
  runner.runUntil(2.5);
  EXPECT_FALSE(runner.swapped());
}

TEST(BuiltInLessons, AreListedAndHaveTitles) {
  const auto list = nlohmann::json::parse(listAsJson(SceneSet(makeScenes(nullptr))));
  EXPECT_EQ(list.at("lessons"), nlohmann::json({"planet", "comet", "village"}));
  const auto isLessonFile = [](const embedded::File& file) {
    return file.path.starts_with("assets/lessons/");
  };
  EXPECT_EQ(std::ranges::count_if(embedded::files(), isLessonFile), std::ssize(kLessonIds));
  for (const std::string_view id : kLessonIds) EXPECT_STRNE(Text()("lesson", id), Text::kMissing);
  EXPECT_THAT([] { builtInLesson("moon"); },
              testing::ThrowsMessage<InputError>(testing::HasSubstr("planet, comet, village")));
}

// An answer begins by naming the right side, so the first letter in it must be that side's.
void expectTrueAnswer(const Runner& runner) {
  const std::regex letter("(^|[^A-Za-z])([AB])([^A-Za-z]|$)");
  for (const std::string& text : {runner.caption()->text, runner.caption()->korean}) {
    std::smatch found;
    ASSERT_TRUE(std::regex_search(text, found, letter)) << text;
    EXPECT_EQ(found[2], runner.swapped() ? "B" : "A") << text;
  }
  const Split& split = *runner.split();
  EXPECT_GE(std::ranges::max(split.history(), {}, &Split::Sample::wrong).wrong,
            split.comparison().visibleError)
      << "the mistake has not shown yet: " << runner.caption()->text;
}

TEST(BuiltInLessons, AskBeforeTheyTellAndTellTheTruth) {
  for (const std::string_view id : kLessonIds) {
    const Script script = builtInLesson(id);
    EXPECT_NEAR(script.length(), 180, 20);
    Runner runner(makeScenes(nullptr), script.setup());
    runner.useRealClock();
    runner.play(script);
    std::array<int, 2> answers{};  // that are A, and that are B
    std::string_view asked;
    std::string_view told;
    while (runner.time() < script.length()) {
      runner.tick();
      ASSERT_EQ(runner.scene().info().id, id);
      ASSERT_THAT(runner.caption()->korean, testing::Not(testing::IsEmpty()));
      if (runner.split() == nullptr) continue;
      const std::string_view comparison = runner.split()->comparison().id;
      if (runner.caption()->isQuestion()) {
        if (runner.waiting()) asked = comparison;
      } else if (std::exchange(told, comparison) != comparison) {
        EXPECT_EQ(asked, comparison);
        expectTrueAnswer(runner);
        ++answers.at(runner.swapped() ? 1 : 0);
      }
    }
    EXPECT_THAT(answers, testing::Each(testing::Ge(2))) << id;
    EXPECT_THAT(runner.takeWarnings(), testing::IsEmpty());
  }
}

TEST(Readout, ItHasNoExponentAndNoNegativeZero) {
  EXPECT_STREQ(formatReadout(5.66e-15, 2, "m", Language::en).c_str(), "0.00 m");
  EXPECT_STREQ(formatReadout(-0.001, 2, "", Language::en).c_str(), "0.00");
  EXPECT_STREQ(formatReadout(129.6, 0, "°", Language::en).c_str(), "130°");
  EXPECT_STREQ(formatReadout(6.82e12, 0, "J", Language::en).c_str(), "6.8 trillion J");
  EXPECT_STREQ(formatReadout(2.53e10, 0, "J", Language::en).c_str(), "25 billion J");
  EXPECT_STREQ(formatReadout(2.53e10, 0, "J", Language::ko).c_str(), "253억 J");
  EXPECT_STREQ(formatMinutes(65.9).c_str(), "1:05");
}

}  // namespace
}  // namespace tinyworlds

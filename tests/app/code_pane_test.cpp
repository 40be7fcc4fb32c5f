#include <gtest/gtest.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/listing.h"
#include "core/source_code.h"
#include "support/desk.h"
#include "support/shell.h"
#include "ui/code_tokens.h"

namespace tinyworlds {
namespace {

// Clicks along the top row of one half of the pane, until something is copied.
std::string copyFromPane(test::Desk& desk, float from) {
  const ui::Rect pane = desk.app().layout().code.value_or(ui::Rect{});
  for (float x = pane.size().x * from + 100; x < pane.size().x; x += 30) {
    desk.click({x, pane.min.y + 15});
    desk.frame();
    if (const std::optional<std::string> text = desk.app().takeClipboardText()) return *text;
  }
  return "";
}

TEST(CodePane, OpensByKeyAndCopiesEachSideWhileTheSceneRuns) {
  test::Desk desk("--compare trauma-squared --lang en --quality low");
  EXPECT_FALSE(desk.app().layout().code);
  desk.key("C");
  desk.frame();
  ASSERT_TRUE(desk.app().layout().code);
  const std::int64_t before = desk.app().runner().ticks();
  EXPECT_NE(copyFromPane(desk, 0).find("  return state.trauma * state.trauma;\n"), std::string::npos);
  EXPECT_NE(copyFromPane(desk, 0.5F).find("  return state.trauma;\n"), std::string::npos);
  EXPECT_GT(desk.app().runner().ticks(), before);
  EXPECT_TRUE(desk.app().runner().split()->demoPlaying());
}

TEST(CodePane, TheSavedFilesBuildAndRunByThemselves) {
  const test::Scratch scratch;
  const std::filesystem::path before = std::filesystem::current_path();
  std::filesystem::current_path(scratch.path());
  test::Desk desk("--compare air-carry --code --quality low");
  for (int save = 0; save < 2; ++save) desk.app().request(Command::saveTechnique);
  desk.frame();
  std::filesystem::current_path(before);
  const test::Outcome built = test::runShell(scratch / "tinyworlds-platform_walker-2",
                                             "$CXX -std=c++20 *.cpp techniques/*.cpp && ./a.out");
  EXPECT_EQ(built.status, 0) << built.err;
}

TEST(CodePane, TheListNamesTheLinesThatAreShown) {
  const Runner runner = test::startRun("scene village");
  const nlohmann::json list = nlohmann::json::parse(listAsJson(runner.scenes()));
  const nlohmann::json& source = list["scenes"][2]["comparisons"][2]["source"]["right"];
  const std::string file = source["file"];
  const Excerpt whole = wholeFile(file);
  EXPECT_EQ(whole.lines.at(source["first"].get<std::size_t>() - 1).text,
            "double shakeStrength(const ShakeState& state) {");
  EXPECT_EQ(whole.lines.at(source["last"].get<std::size_t>() - 1).text, "}");
}

TEST(CodePane, ColoursWordsByKindAndLosesNoCharacter) {
  const std::string_view line = "  const double x = step(1.5, \"a // b\");  // const 1";
  std::vector<ui::CodeTokens::Token> tokens;
  std::string joined;
  for (ui::CodeTokens reader(line); !reader.done();) joined += tokens.emplace_back(reader.next()).text;
  EXPECT_EQ(joined, line);
  std::vector<ImU32> colours;
  for (const std::string_view text : {"const ", "double ", "x ", "step", "1.5", "// "}) {
    const auto found = std::ranges::find(tokens, text, &ui::CodeTokens::Token::text);
    ASSERT_NE(found, tokens.end()) << text;
    EXPECT_EQ(std::ranges::count(colours, found->colour), 0) << text;
    colours.push_back(found->colour);
  }
  EXPECT_EQ(tokens.back().colour, colours.back());
}

}  // namespace
}  // namespace tinyworlds

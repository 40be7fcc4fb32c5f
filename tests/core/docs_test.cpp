// Two docs pages are made from the declarations. TINYWORLDS_UPDATE_DOCS=1 writes them anew.
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gtest/gtest.h>

#include <cstdlib>
#include <fstream>

#include "core/files.h"
#include "core/scene_set.h"
#include "core/source_code.h"
#include "core/text.h"
#include "scenes/catalog.h"

namespace tinyworlds {
namespace {

std::filesystem::path sourceRoot() { return TINYWORLDS_SOURCE_DIR; }

// The page's own words end at the marker; the rest is generated.
void expectPageEndsWith(const char* page, const std::string& generated) {
  constexpr std::string_view kMarker =
      "<!-- From here on, tests/core/docs_test.cpp writes and checks this page. -->\n";
  const std::string text = readTextFile(sourceRoot() / page, 1'000'000);
  ASSERT_NE(text.find(kMarker), std::string::npos);
  const std::string wanted = text.substr(0, text.find(kMarker) + kMarker.size()) + generated;
  if (std::getenv("TINYWORLDS_UPDATE_DOCS") != nullptr) std::ofstream(sourceRoot() / page) << wanted;
  EXPECT_EQ(readTextFile(sourceRoot() / page, 1'000'000), wanted);
}

std::string validValues(const Param& param) {
  switch (param.kind) {
    case Param::Kind::toggle: return "on, off";
    case Param::Kind::choice: return fmt::format("{}", fmt::join(param.choices, ", "));
    case Param::Kind::text: return "text";
    default: return fmt::format("{} to {} {}", param.format(param.min), param.format(param.max), param.unit);
  }
}

TEST(Docs, TheParameterTablesAreTrue) {
  const Text text;
  std::string page;
  for (const auto& scene : makeScenes(nullptr)) {
    const SceneInfo& info = scene->info();
    page += fmt::format("\n## {}\n\n| Key | Default | Values | What it does |\n|---|---|---|---|\n",
                        text("scene", info.id));
    for (const Param& param : scene->params()) {
      page += fmt::format("| `{}` | {} | {} | {} |\n", param.key, param.defaultValue, validValues(param),
                          text(param.key, "help"));
    }
    if (!info.actions.empty()) page += "\n| Action | Numbers | What it does |\n|---|---|---|\n";
    for (const Action& action : info.actions)
      page += fmt::format("| `{}` | {} | {} |\n", action.id, action.arguments, text(action.id, "help"));
    page += fmt::format("\nTrace columns: `{}`.\n", fmt::join(info.traceColumns, "`, `"));
  }
  expectPageEndsWith("docs/parameters.md", page);
}

TEST(Docs, TheListOfComparisonsIsTrue) {
  const Text text;
  std::string page;
  for (const auto& scene : makeScenes(nullptr)) {
    page += fmt::format("\n## {}\n", text("scene", scene->info().id));
    for (const Comparison& c : scene->info().comparisons) {
      page += fmt::format(
          "\n### {0} (`{1}`)\n\n![{0}: the two ways, side by side](images/compare/{1}.jpg)\n\n{2}\n\n",
          text("compare", c.id), c.id, text("compare", c.id, "why"));
      page += fmt::format("Switch: `{}={}`. Measure: {}{}.\n", c.key, c.wrongValue, c.metric,
                          c.unit.empty() ? "" : fmt::format(" ({})", c.unit));
      const auto addSide = [&](const Excerpt& excerpt, std::string_view side) {
        page += fmt::format("\n**{0}.** {1}. From [{2}](../{2}#L{3}-L{4}):\n\n```cpp\n{5}```\n",
                            text("split", side), text("compare", c.id, side), excerpt.file,
                            excerpt.lines.front().number, excerpt.lines.back().number, excerpt.text());
      };
      const ComparedCode code = comparedCode(c);
      addSide(code.right, "right");
      addSide(code.wrong, "wrong");
    }
  }
  expectPageEndsWith("docs/comparisons.md", page);
}

TEST(Docs, EveryLinkLeadsToAFile) {
  std::vector<std::filesystem::path> pages{sourceRoot() / "README.md", sourceRoot() / "assets/README.md"};
  for (const auto& entry : std::filesystem::recursive_directory_iterator(sourceRoot() / "docs")) {
    if (entry.path().extension() == ".md") pages.push_back(entry.path());
  }
  int links = 0;
  for (const std::filesystem::path& page : pages) {
    const std::string text = readTextFile(page, 1'000'000);
    for (std::size_t at = text.find("]("); at != std::string::npos; at = text.find("](", at + 1), ++links) {
      const std::string target = text.substr(at + 2, text.find_first_of("#)", at) - at - 2);
      EXPECT_TRUE(target.starts_with("http") || exists(page.parent_path() / target))
          << page << ": " << target;
    }
  }
  EXPECT_GT(links, 30);
}

}  // namespace
}  // namespace tinyworlds

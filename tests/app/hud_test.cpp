// What the HUD and the panel show of a pause and of users' text.
#include <gmock/gmock.h>

#include "support/comet_lines.h"
#include "support/desk.h"
#include "support/shell.h"

namespace tinyworlds {
namespace {

TEST(Pause, ItIsShownAndOpeningASceneOrAComparisonResumes) {
  test::Desk desk("--scene comet --quality low", {}, {{800, 450}});
  const ImVec4 accent = ImGui::ColorConvertU32ToFloat4(ui::colour::kAccent);
  const auto showsBadge = [&] {
    desk.wait(0.5);  // for the fade
    const float top = desk.app().runner().split() != nullptr ? ui::kCaptionHeight : 0;
    return test::pixelAt(desk.app().capture(), 40, static_cast<int>(top) + 15) ==
           glm::round(glm::dvec3(accent.x, accent.y, accent.z) * 255.0);
  };
  for (const char* opens : {"2", "PgDn", "3"}) {
    EXPECT_FALSE(showsBadge());
    desk.key("P");
    EXPECT_TRUE(showsBadge());
    const std::int64_t ticks = desk.app().runner().ticks();
    desk.key(opens);
    EXPECT_GT(desk.app().runner().ticks(), ticks);
  }
}

TEST(CometPicker, ShowsWhatFollowsTwoHashes) {
  const test::Scratch folder;
  folder.write("comets.txt", test::cometLine("0001P", "A##one") + test::cometLine("0002P", "A##two"));
  test::Desk desk("--quality low --comets " + folder / "comets.txt");
  const auto panelWith = [&](const char* name) {
    desk.app().request(event::Set{"comet.name", name});
    desk.frame(0);
    const gfx::Image& image = desk.app().capture();
    std::vector<glm::dvec3> pixels;
    for (int y = 0; y < image.size.y; ++y) {
      for (auto x = static_cast<int>(desk.app().layout().panel.value().min.x); x < image.size.x; ++x)
        pixels.push_back(test::pixelAt(image, x, y));
    }
    return pixels;
  };
  const std::vector<glm::dvec3> first = panelWith("A##one");
  EXPECT_TRUE(panelWith("A##two") != first);
  EXPECT_TRUE(panelWith("A##one") == first);
}

}  // namespace
}  // namespace tinyworlds

// With large text and in narrow windows, nothing is clipped, scrolls or covers something else.
#include <gtest/gtest.h>
#include <imgui_internal.h>

#include "core/lessons.h"
#include "support/desk.h"

namespace tinyworlds {
namespace {

void expectDocksApart(const ui::Layout& layout) {
  std::vector<ui::Rect> rects(layout.views.begin(), layout.views.begin() + layout.viewCount);
  for (const auto& dock : {layout.sideCaptions[0], layout.sideCaptions[1], layout.caption, layout.code,
                           layout.card, layout.bar, layout.panel, layout.menu}) {
    if (dock) rects.push_back(*dock);
  }
  float area = 0;
  for (std::size_t i = 0; i < rects.size(); ++i) {
    area += rects[i].size().x * rects[i].size().y;
    for (std::size_t k = 0; k < i; ++k) EXPECT_FALSE(rects[i].overlaps(rects[k])) << i << " and " << k;
  }
  EXPECT_EQ(area, static_cast<float>(layout.size.x * layout.size.y));
  EXPECT_GE(layout.views[0].size().y, 90 * layout.scale);
}

void expectWindowWhole(const ImGuiWindow& window, float scale) {
  const std::string_view name = window.Name;
  const ImVec2 end = window.DC.CursorMaxPos;
  EXPECT_LE(end.x, window.Pos.x + window.Size.x + 1) << name;
  if (name.starts_with("panel/controls")) return;  // the one list that is meant to scroll
  EXPECT_LE(end.y, window.Pos.y + window.Size.y + 1) << name;
  EXPECT_GE(window.DC.CursorPosPrevLine.y, window.Pos.y) << name;
  if (name.starts_with("card/plots")) {
    EXPECT_GE(end.y - window.DC.CursorPosPrevLine.y, 50 * scale) << "the plot is too low";
  }
}

class BackRow : public testing::TestWithParam<std::tuple<const char*, Application::Display>> {
 protected:
  BackRow() {
    glEnable(GL_RASTERIZER_DISCARD);
  }  // no pixel is looked at, and shading them takes most of the time

  void expectAllWhole(std::string_view what) {
    SCOPED_TRACE(what);
    desk_.frame(0);
    desk_.app().drawOffscreen();  // a scroll bar comes and goes a frame late
    const ui::Layout layout = desk_.app().layout();
    expectDocksApart(layout);
    for (const ImGuiWindow* window : ImGui::GetCurrentContext()->Windows) {
      if (window->Active && !window->IsFallbackWindow) expectWindowWhole(*window, layout.scale);
    }
  }

  test::Desk desk_{
      std::string("--quality low --lang ") + std::get<0>(GetParam()), {}, std::get<1>(GetParam())};
};

TEST_P(BackRow, EverythingIsWhole) {
  Application& app = desk_.app();
  const Application::Display& display = std::get<1>(GetParam());
  const bool keepsScale = display.scale == 1 || display.size == glm::ivec2(1280, 720);
  expectAllWhole("menu");
  for (const auto& scene : app.runner().scenes().all()) {
    app.request(event::OpenScene{std::string(scene->info().id)});
    expectAllWhole(scene->info().id);
  }
  app.request(Command::help);
  expectAllWhole("help");
  app.request(Command::help);

  for (const SceneSet::SceneComparison& entry : app.runner().scenes().comparisons()) {
    app.request(event::Compare{std::string(entry.comparison->id)});
    expectAllWhole(entry.comparison->id);
    EXPECT_TRUE(app.layout().card && app.layout().cardStyle != ui::CardStyle::brief);
    EXPECT_TRUE(!keepsScale || app.layout().scale == display.scale);
  }
  app.request(event::Compare{"air-carry"});  // its code fits only in smaller text
  for (const Command command : {Command::code, Command::panel}) {
    app.request(command);
    expectAllWhole(command == Command::code ? "code" : "panel");
    app.request(command);
  }

  // Each lesson's longest caption, over a comparison with its plot.
  for (const std::string_view id : kLessonIds) {
    app.request(ui::PlayLesson{id});
    Script script = builtInLesson(id);
    const float longest = ui::longestCaptionEms(script);
    desk_.wait(13);
    for (const Script::Line& line : script.lines) {
      if (!std::holds_alternative<event::Say>(line.event)) continue;
      if (ui::longestCaptionEms({.name = "", .header = {}, .lines = {line}}) < longest * 0.97F) continue;
      app.request(line.event);
      expectAllWhole(id);
    }
    app.request(event::Say{{"An answer."}});
    expectAllWhole(id);
    EXPECT_TRUE(app.layout().card);
  }
}

INSTANTIATE_TEST_SUITE_P(Windows, BackRow,
                         testing::Combine(testing::Values("en", "ko"),
                                          testing::Values(Application::Display{{1280, 720}, 2},
                                                          Application::Display{{640, 720}, 1},
                                                          Application::Display{{480, 800}, 1},
                                                          Application::Display{{480, 800}, 2})));

TEST(BackRowHelp, NoDescriptionRunsIntoTheGamepadColumn) {
  for (const Language language : {Language::en, Language::ko}) {
    test::Desk desk(language == Language::en ? "--scene comet --lang en" : "--scene comet --lang ko");
    Text text;
    text.language = language;
    ImFont& font = *ImGui::GetIO().Fonts->Fonts[0];
    for (const Binding& binding : kBindings) {
      const float width = font.CalcTextSizeA(ui::kSmallSize, FLT_MAX, 0, text("command", binding.id)).x;
      EXPECT_TRUE(binding.gamepad.empty() || width < ui::kHelpTextWidth) << binding.id;
    }
  }
}

}  // namespace
}  // namespace tinyworlds

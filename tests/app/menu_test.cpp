#include <gtest/gtest.h>
#include <imgui_internal.h>

#include "support/desk.h"

namespace tinyworlds {
namespace {

TEST(Menu, FitsWithoutScrollingAtAnySizeAndScale) {
  const std::vector<Application::Display> displays{
      {{1280, 720}, 1},     {{1280, 720}, 1.25F}, {{1280, 720}, 1.5F}, {{1280, 720}, 2}, {{1664, 936}, 1.5F},
      {{1920, 1009}, 1.5F}, {{1920, 1080}, 2},    {{1280, 720}, 4},    {{1024, 600}, 1}, {{960, 540}, 1},
      {{800, 480}, 1},      {{640, 440}, 1},      {{640, 360}, 1},     {{426, 240}, 1},  {{360, 640}, 1},
      {{720, 1280}, 1.5F},  {{600, 600}, 1},      {{640, 360}, 0.5F},  {{560, 310}, 1},  {{500, 280}, 1}};
  for (const std::string language : {"en", "ko"}) {
    test::Desk desk("--quality low --lang " + language, {}, displays[0]);
    glEnable(GL_RASTERIZER_DISCARD);  // no pixel is looked at
    for (const Application::Display& display : displays) {
      desk.app().setDisplay(display);
      for (int frame = 0; frame < 3; ++frame) desk.frame(0);  // a scroll bar takes two frames to go
      SCOPED_TRACE(testing::Message()
                   << language << ' ' << display.size.x << 'x' << display.size.y << " at " << display.scale);
      const ImGuiWindow& menu = *ImGui::FindWindowByName("menu");
      EXPECT_EQ(menu.ScrollMax.y, 0);
      EXPECT_LE(menu.ContentSize.x, menu.Size.x);
    }
  }
}

TEST(Menu, KeepsTheUsersScaleWhereThereIsRoomAndTheSceneAlwaysGetsItBack) {
  ui::State state;
  state.menuOpen = true;
  const ui::Layout roomy = ui::makeLayout({2560, 1440}, 1.5F, state, {});
  EXPECT_EQ(roomy.scale, 1.5F);
  EXPECT_FALSE(roomy.compactMenu);
  EXPECT_LT(ui::makeLayout({640, 360}, 1.5F, state, {}).scale, 1.5F);
  state.menuOpen = false;
  EXPECT_EQ(ui::makeLayout({640, 360}, 1.5F, state, {}).scale, 1.5F);
}

}  // namespace
}  // namespace tinyworlds

// Text that the program has never seen must be drawn with its own glyphs, in the frame where it first
// appears.
#include <gtest/gtest.h>

#include "support/desk.h"
#include "support/shell.h"

namespace tinyworlds {
namespace {

// How often the last frame drew this character, in any of the fonts, with a picture from the atlas.
int timesDrawn(ImWchar code) {
  const ImDrawData& frame = *ImGui::GetDrawData();
  int count = 0;
  for (ImFont* font : ImGui::GetIO().Fonts->Fonts) {
#if IMGUI_VERSION_NUM >= 19200
    const ImFontGlyph* glyph = font->GetFontBaked(font->LegacySize)->FindGlyphNoFallback(code);
#else
    const ImFontGlyph* glyph = font->FindGlyphNoFallback(code);
#endif
    if (glyph == nullptr || !glyph->Visible || glyph->U1 > 1) continue;
    for (int i = 0; i < frame.CmdListsCount; ++i) {
      for (const ImDrawVert& vertex : frame.CmdLists[i]->VtxBuffer)
        count += vertex.uv.x == glyph->U0 && vertex.uv.y == glyph->V0 ? 1 : 0;
    }
  }
  return count;
}

TEST(Glyphs, AnyTextIsBakedOnceItIsDrawn) {
  const ui::Ui context;
  ui::FontAtlas atlas;
  atlas.load(1, "");
  ImGuiIO& io = ImGui::GetIO();
  io.DisplaySize = {400, 100};
#if IMGUI_VERSION_NUM >= 19200
  io.BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
#endif
  const auto draw = [&] {
    int builds = 0;
    do {
      ++builds;
      ImGui::NewFrame();
      const ui::Font& font = atlas.fonts().heading;
      // No font has the snowman, which must not make it bake for ever.
      ImGui::GetForegroundDrawList()->AddText(font.face, font.size, {0, 0}, IM_COL32_WHITE, "// 꿩 βω éü ☃");
      ImGui::Render();
    } while (atlas.bakeMissingGlyphs(*ImGui::GetDrawData()));
    return builds;
  };
  EXPECT_LE(draw(), 2);
  for (const char16_t code : std::u16string_view(u"꿩βωéü")) EXPECT_EQ(timesDrawn(code), 1) << int{code};
  EXPECT_EQ(draw(), 1);
}

TEST(Glyphs, AHangulNameInTheCometListShowsInTheEnglishUi) {
  const test::Scratch folder;
  folder.write("comets.txt",
               "0001P         1986 02  9.4589  0.587104  0.967277  111.8656   58.8600  162.2422  19860219   "
               "4.3  4.9  꿩 혜성\n");
  test::Desk desk("--scene comet --quality low --lang en --set comet.file=" + folder / "comets.txt");
  EXPECT_EQ(timesDrawn(u'꿩'), 0);
  const ui::Rect panel = desk.app().layout().panel.value();
  // Clicks down the panel until the list opens.
  for (glm::dvec2 at(panel.max.x - 150, panel.min.y + 170); at.y < panel.max.y - 60; at.y += 11) {
    desk.click(at);
    if (ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup)) break;
    desk.click(at);  // undoes whatever other switch or fold it was
  }
  desk.frame();
  EXPECT_EQ(timesDrawn(u'꿩'), 1);
}

}  // namespace
}  // namespace tinyworlds

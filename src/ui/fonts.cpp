#include "ui/fonts.h"

#include <array>
#include <cmath>
#include <utility>

#include "embedded/embedded.h"

namespace tinyworlds::ui {
namespace {

constexpr bool kBakesOnDemand = IMGUI_VERSION_NUM >= 19200;

// Before Dear ImGui 1.92, nothing reports that a glyph is missing. So each character that is not baked gets a
// placeholder glyph, whose texture coordinate is its code point. Real texture coordinates are at most 1, so
// the placeholders that were drawn can be found among a frame's vertices.
constexpr ImWchar kFirstPlaceholder = 0xA0;

#if IMGUI_VERSION_NUM < 19200
void addPlaceholders(ImFont& font, const ImFontGlyphRangesBuilder& baked) {
  // Alphabets and symbols, Hangul syllables, and full-width forms. The font has no Chinese characters.
  constexpr std::array<std::pair<ImWchar, ImWchar>, 3> kRanges{
      {{kFirstPlaceholder, 0x33FF}, {0xAC00, 0xD7A3}, {0xFF00, 0xFFEF}}};
  const float width = font.FontSize / 4;  // narrow, so that it pushes no later character out of view
  for (const auto& [first, last] : kRanges) {
    for (ImWchar code = first; code <= last; ++code) {
      const auto u = static_cast<float>(code);
      if (!baked.GetBit(code)) font.AddGlyph(nullptr, code, 0, 0, width, font.FontSize, u, 0, u, 0, width);
    }
  }
  font.BuildLookupTable();
}
#endif

// Each glyph comes from the first of the files that has it. The ranges must last until the atlas is built.
Font addFont(float pixels, const ImVector<ImWchar>& ranges,
             std::initializer_list<std::string_view> paths = {"font.ttf"}) {
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  ImFontConfig config;
  config.FontDataOwnedByAtlas = false;
  config.OversampleH = 2;
  config.SizePixels = std::round(pixels);
  config.GlyphRanges = kBakesOnDemand ? nullptr : ranges.Data;
  ImFont* face = nullptr;
  for (const std::string_view path : paths) {
    const std::string_view file = embedded::read(path);
    face = atlas.AddFontFromMemoryTTF(const_cast<char*>(file.data()), static_cast<int>(file.size()),
                                      config.SizePixels, &config);
    config.MergeMode = true;
  }
  // Dear ImGui's own font adds the accented letters of Latin-1, such as é and ü.
  config.FontDataOwnedByAtlas = true;
  atlas.AddFontDefault(&config);
  return {face, config.SizePixels};
}

}  // namespace

void Font::push() const {
#if IMGUI_VERSION_NUM >= 19200
  ImGui::PushFont(face, size);
#else
  ImGui::PushFont(face);
#endif
}

void FontAtlas::load(float scale, const std::string& expectedText) {
  scale_ = scale;
  characters_.Clear();
  characters_.AddText(expectedText.c_str());
  for (ImWchar code = ' '; code <= '~'; ++code) characters_.AddChar(code);
  bake();
}

bool FontAtlas::bakeMissingGlyphs(const ImDrawData& frame) {
  if (kBakesOnDemand) return false;
  bool missing = false;
  for (int i = 0; i < frame.CmdListsCount; ++i) {
    for (const ImDrawVert& vertex : frame.CmdLists[i]->VtxBuffer) {
      if (vertex.uv.x < kFirstPlaceholder || vertex.uv.x > 0xFFFF) continue;
      const auto code = static_cast<ImWchar>(vertex.uv.x);
      missing = missing || !characters_.GetBit(code);
      characters_.AddChar(code);
    }
  }
  if (missing) bake();
  return missing;
}

void FontAtlas::bake() {
  ImVector<ImWchar> inText;
  characters_.BuildRanges(&inText);
  ImFontGlyphRangesBuilder title;
  title.AddText(kTitle);
  ImVector<ImWchar> inTitle;
  title.BuildRanges(&inTitle);

  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  atlas.Clear();
  fonts_ = {.body = addFont(kBodySize * scale_, inText),
            .small = addFont(kSmallSize * scale_, inText),
            .heading = addFont(kHeadingSize * scale_, inText),
            .code = addFont(15 * scale_, inText, {"code_font.ttf", "font.ttf"}),
            .title = addFont(50 * scale_, inTitle)};
#if IMGUI_VERSION_NUM < 19200
  atlas.Build();
  for (ImFont* font : atlas.Fonts) {
    if (font != fonts_.title.face) addPlaceholders(*font, characters_);
  }
#endif
}

}  // namespace tinyworlds::ui

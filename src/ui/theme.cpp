#include "ui/theme.h"

#include <cmath>

#include "embedded/embedded.h"

namespace tinyworlds::ui {
namespace {

// Dear ImGui 1.92 bakes glyphs as they are drawn. Earlier versions must be told which, and at once.
constexpr bool kBakesOnDemand = IMGUI_VERSION_NUM >= 19200;

ImVector<ImWchar> glyphRanges(const char* text) {
  ImFontGlyphRangesBuilder builder;
  builder.AddText(text);
  ImVector<ImWchar> ranges;
  builder.BuildRanges(&ranges);
  return ranges;
}

Font addFont(float size, const ImVector<ImWchar>& ranges) {
  const std::string_view file = embedded::read("font.ttf");
  ImFontConfig config;
  config.FontDataOwnedByAtlas = false;
  config.OversampleH = 2;
  size = std::round(size);
  return {ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(file.data()),
                                                     static_cast<int>(file.size()), size, &config,
                                                     kBakesOnDemand ? nullptr : ranges.Data),
          size};
}

}  // namespace

void Font::push() const {
#if IMGUI_VERSION_NUM >= 19200
  ImGui::PushFont(face, size);
#else
  ImGui::PushFont(face);
#endif
}

void applyTheme(float scale) {
  ImGuiStyle style;
  style.WindowPadding = {14, 12};
  style.FramePadding = {9, 5};
  style.ItemSpacing = {6, 6};
  style.WindowRounding = 14;
  style.FrameRounding = style.GrabRounding = style.PopupRounding = style.ChildRounding = 8;
  style.WindowBorderSize = style.ChildBorderSize = 0;
  style.ScrollbarSize = 9;
  style.ScaleAllSizes(scale);
  style.WindowMinSize = {1, 1};

  const auto paint = [&](ImU32 value, std::initializer_list<ImGuiCol> parts) {
    for (const ImGuiCol part : parts) style.Colors[part] = ImGui::ColorConvertU32ToFloat4(value);
  };
  paint(colour::kInk, {ImGuiCol_Text});
  paint(colour::kMuted, {ImGuiCol_TextDisabled, ImGuiCol_ScrollbarGrabActive});
  // The docks are cleared to the page's colour, which costs a software rasteriser far less than blending it.
  paint(colour::withAlpha(colour::kPage, 0), {ImGuiCol_WindowBg});
  paint(colour::kCard, {ImGuiCol_PopupBg});
  paint(colour::kControl, {ImGuiCol_FrameBg, ImGuiCol_Button, ImGuiCol_Header, ImGuiCol_Separator});
  paint(colour::kHover, {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_ButtonHovered,
                         ImGuiCol_ButtonActive, ImGuiCol_HeaderHovered, ImGuiCol_HeaderActive,
                         ImGuiCol_ScrollbarGrab, ImGuiCol_ScrollbarGrabHovered, ImGuiCol_Border});
  paint(colour::withAlpha(colour::kAccent, 0.35F), {ImGuiCol_TextSelectedBg});
  paint(0, {ImGuiCol_ScrollbarBg, ImGuiCol_ChildBg});
  ImGui::GetStyle() = style;
}

Fonts loadFonts(float scale, const std::string& textInUse) {
  std::string text = textInUse;
  for (char c = ' '; c <= '~'; ++c) text += c;
  const ImVector<ImWchar> inUse = glyphRanges(text.c_str());
  const ImVector<ImWchar> inTitle = glyphRanges(kTitle);

  ImGui::GetIO().Fonts->Clear();
  const Fonts fonts{.body = addFont(16 * scale, inUse),
                    .small = addFont(14 * scale, inUse),
                    .heading = addFont(21 * scale, inUse),
                    .title = addFont(50 * scale, inTitle)};
#if IMGUI_VERSION_NUM < 19200
  ImGui::GetIO().Fonts->Build();
#endif
  return fonts;
}

}  // namespace tinyworlds::ui

// The UI's fonts. Any text may be drawn in them, by any of Dear ImGui's functions: its glyphs are baked
// (rasterised into the font atlas) before the frame is shown.
#pragma once

#include <imgui.h>

#include <string>

namespace tinyworlds::ui {

// In points.
inline constexpr float kSmallSize = 14;
inline constexpr float kBodySize = 16;
inline constexpr float kHeadingSize = 21;

struct Font {
  ImFont* face = nullptr;
  float size = 0;  // pixels

  void push() const;
};

struct Fonts {
  Font body;
  Font small;
  Font heading;
  Font code;   // monospace, apart from Hangul
  Font title;  // it has the glyphs of kTitle alone
};

inline constexpr const char* kTitle = "Tiny Worlds";

// Dear ImGui 1.92 bakes a glyph when it is first drawn. For earlier versions, this class does the same.
class FontAtlas {
 public:
  // Starts a new atlas. Baking the text that is expected saves baking again when it appears.
  void load(float scale, const std::string& expectedText);
  // Bakes the glyphs that a frame drew but the atlas lacked. If it returns true, build that frame again.
  bool bakeMissingGlyphs(const ImDrawData& frame);

  [[nodiscard]] const Fonts& fonts() const { return fonts_; }

 private:
  void bake();

  float scale_ = 1;
  ImFontGlyphRangesBuilder characters_;  // all that were asked for, whether the font has them or not
  Fonts fonts_;
};

}  // namespace tinyworlds::ui

// Where the views, the panel and the menu go. All in pixels, from the top left. None covers another,
// so no pixel of a scene is drawn in vain.
#pragma once

#include <array>
#include <glm/vec2.hpp>
#include <optional>

#include "core/frame.h"
#include "core/input.h"
#include "ui/state.h"

namespace tinyworlds::ui {

// In points.
inline constexpr float kCaptionHeight = 50;  // at the top of each side of a comparison
inline constexpr float kNarrowWidth = 900;   // below this, a comparison's card has two rows

struct Rect {
  glm::vec2 min{0};
  glm::vec2 max{0};

  [[nodiscard]] glm::vec2 size() const { return max - min; }
  [[nodiscard]] glm::vec2 centre() const { return (min + max) / 2.0F; }
  [[nodiscard]] bool contains(glm::vec2 p) const {
    return p.x >= min.x && p.y >= min.y && p.x < max.x && p.y < max.y;
  }
};

struct Layout {
  glm::ivec2 size{1};
  float scale = 1;              // pixels in a UI point; less than was asked for where the menu needs that
  std::array<Rect, 2> views{};  // the right way, then the wrong one; never empty
  int viewCount = 1;
  Rect stage{};  // all of the views together
  std::optional<Rect> panel{};
  std::optional<Rect> card{};  // below a comparison
  std::optional<Rect> menu{};
  bool compactMenu = false;  // with small pictures and no descriptions

  [[nodiscard]] glm::ivec4 fromBottomLeft(const Rect& rect) const;  // x, y, width and height, as GL counts
  [[nodiscard]] Frame frame(int view) const;
  [[nodiscard]] Click clickAt(glm::dvec2 pixel) const;
};

Layout makeLayout(glm::ivec2 size, float scale, const State& state, bool split);

}  // namespace tinyworlds::ui

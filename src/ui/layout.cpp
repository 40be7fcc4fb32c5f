#include "ui/layout.h"

#include <algorithm>
#include <glm/common.hpp>

namespace tinyworlds::ui {
namespace {

// In points.
constexpr float kPanelWidth = 312;
// The menu's contents must fit in these, in both languages; tests/app/menu_test.cpp checks that.
constexpr glm::vec2 kFullMenuSize{560, 720};
constexpr glm::vec2 kCompactMenuSize{480, 440};
constexpr float kCardHeight = 176;
constexpr float kNarrowCardHeight = 300;

enum class Edge { left, right, top, bottom };

// Takes a strip of whole pixels off one edge, and always leaves at least one pixel.
Rect takeStrip(Rect& room, Edge edge, float thickness) {
  const int axis = edge == Edge::left || edge == Edge::right ? 0 : 1;
  thickness = std::floor(std::min(thickness, room.size()[axis] - 1));
  Rect strip = room;
  if (edge == Edge::left || edge == Edge::top) {
    strip.max[axis] = room.min[axis] += thickness;
  } else {
    strip.min[axis] = room.max[axis] -= thickness;
  }
  return strip;
}

// Shrinks the UI a little if the whole menu then fits. Otherwise it takes the compact menu, and shrinks that.
// Returns the menu's size in pixels.
glm::vec2 fitMenu(Layout& layout, glm::vec2 room) {
  constexpr float kMostShrinking = 0.75F;  // of the user's scale, before the compact menu is better
  constexpr float kSmallestScale = 0.5F;   // smaller text cannot be read, so from there the menu scrolls
  constexpr float kScaleStep = 1.0F / 16;  // each new scale bakes the fonts again, which would slow resizing
  const auto scaleToFit = [&](glm::vec2 points) {
    const float largest = std::min(room.x / points.x, room.y / points.y);
    return largest >= layout.scale ? layout.scale : std::floor(largest / kScaleStep) * kScaleStep;
  };
  layout.compactMenu = scaleToFit(kFullMenuSize) < std::max(layout.scale * kMostShrinking, kSmallestScale);
  const glm::vec2 points = layout.compactMenu ? kCompactMenuSize : kFullMenuSize;
  layout.scale = std::max(scaleToFit(points), std::min(layout.scale, kSmallestScale));
  return points * layout.scale;
}

}  // namespace

Layout makeLayout(glm::ivec2 size, float scale, const State& state, bool split) {
  Layout layout{.size = glm::max(size, 1), .scale = scale};
  const glm::vec2 whole = layout.size;
  const bool portrait = whole.x < whole.y;
  Rect& room = layout.stage = {{0, 0}, whole};
  if (!state.hidden && state.menuOpen) {
    constexpr float kMenuShare = 0.75F;  // at most; the scene keeps the rest
    const glm::vec2 menu =
        fitMenu(layout, whole * (portrait ? glm::vec2(1, kMenuShare) : glm::vec2(kMenuShare, 1)));
    layout.menu = portrait ? takeStrip(room, Edge::bottom, menu.y) : takeStrip(room, Edge::left, menu.x);
  } else if (!state.hidden) {
    if (split) {
      const float height = (whole.x < kNarrowWidth * scale ? kNarrowCardHeight : kCardHeight) * scale;
      layout.card = takeStrip(room, Edge::bottom, std::min(height, whole.y * 0.45F));
    }
    if (split ? state.panelOverSplit : state.panelOpen) {
      layout.panel = portrait ? takeStrip(room, Edge::bottom, whole.y * 0.33F)
                              : takeStrip(room, Edge::right, std::min(kPanelWidth * scale, whole.x * 0.6F));
    }
  }

  layout.views = {room, room};
  if (split) {
    const bool sideBySide = room.size().x >= room.size().y;
    const Rect first = takeStrip(layout.views[1], sideBySide ? Edge::left : Edge::top,
                                 std::max(room.size().x, room.size().y) / 2);
    if (first.size().x > 0 && first.size().y > 0) layout.views[0] = first;
    layout.viewCount = 2;
  }
  return layout;
}

glm::ivec4 Layout::fromBottomLeft(const Rect& rect) const {
  return {rect.min.x, static_cast<float>(size.y) - rect.max.y, rect.size()};
}

Frame Layout::frame(int view) const {
  return {.viewport = fromBottomLeft(views.at(static_cast<std::size_t>(view)))};
}

Click Layout::clickAt(glm::dvec2 pixel) const {
  const Rect& view = views[1].contains(pixel) ? views[1] : views[0];
  const glm::dvec2 extent = view.size();
  return {glm::clamp((pixel - glm::dvec2(view.min)) / extent, 0.0, 1.0), extent.x / extent.y};
}

}  // namespace tinyworlds::ui

#include "ui/layout.h"

#include <algorithm>
#include <glm/common.hpp>

namespace tinyworlds::ui {
namespace {

// In points.
constexpr float kPanelMargin = 12;
constexpr float kPanelWidth = 308;
constexpr float kMenuWidth = 560;
constexpr float kCardHeight = 176;
constexpr float kNarrowCardHeight = 300;

void splitViews(Layout& layout, bool withCard) {
  const glm::vec2 whole = layout.size;
  const float cardHeight =
      (whole.x < kNarrowWidth * layout.scale ? kNarrowCardHeight : kCardHeight) * layout.scale;
  const glm::vec2 area(whole.x,
                       withCard ? std::ceil(std::max(whole.y - cardHeight, whole.y * 0.55F)) : whole.y);
  if (withCard) layout.card = Rect{{0, area.y}, whole};

  const int axis = area.x >= area.y ? 0 : 1;
  layout.views = {Rect{{0, 0}, area}, Rect{{0, 0}, area}};
  layout.views[0].max[axis] = std::ceil(area[axis] / 2);
  layout.views[1].min[axis] = std::min(layout.views[0].max[axis], area[axis] - 1);
  layout.viewCount = 2;
}

}  // namespace

Layout makeLayout(glm::ivec2 size, float scale, const State& state, bool split) {
  Layout layout{.size = glm::max(size, 1), .scale = scale};
  const glm::vec2 whole = layout.size;
  layout.views[0] = layout.clear = {{0, 0}, whole};
  if (split) splitViews(layout, !state.hidden);
  if (state.hidden) return layout;

  const bool portrait = whole.x < whole.y;
  const float margin = kPanelMargin * scale;
  if (state.menuOpen && portrait) {
    layout.menu = Rect{{0, std::floor(whole.y * 0.3F)}, whole};
    layout.clear.max.y = layout.menu->min.y;
  } else if (state.menuOpen) {
    layout.menu = Rect{{0, 0}, {std::min(kMenuWidth * scale, whole.x), whole.y}};
    layout.clear.min.x = layout.menu->max.x;
  } else if (split ? state.panelOverSplit : state.panelOpen) {
    const glm::vec2 corner = portrait
                                 ? glm::vec2(margin, std::floor(whole.y * 0.66F))
                                 : glm::vec2(std::max(0.0F, whole.x - margin - kPanelWidth * scale), margin);
    const float bottom = layout.card ? layout.card->min.y : whole.y;
    layout.panel =
        Rect{corner, glm::max(corner + 1.0F, glm::vec2(whole.x, portrait ? whole.y : bottom) - margin)};
    (portrait ? layout.clear.max.y : layout.clear.max.x) = portrait ? corner.y : corner.x;
  }
  return layout;
}

glm::dvec2 Layout::shift() const {
  if (viewCount == 2) return {0, 0};
  return (clear.centre() - views[0].centre()) / views[0].size();
}

Frame Layout::frame(int view) const {
  const Rect& rect = views.at(static_cast<std::size_t>(view));
  return {.viewport = {rect.min.x, static_cast<float>(size.y) - rect.max.y, rect.size()}, .shift = shift()};
}

Click Layout::clickAt(glm::dvec2 pixel) const {
  const Rect& view = viewCount == 2 && views[1].contains(pixel) ? views[1] : views[0];
  const glm::dvec2 extent = view.size();
  return {glm::clamp((pixel - glm::dvec2(view.min)) / extent, 0.0, 1.0) - shift(), extent.x / extent.y};
}

}  // namespace tinyworlds::ui

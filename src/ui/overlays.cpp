// What comes and goes over everything else: the fade, loading progress and notices.
#include <algorithm>

#include "ui/widgets.h"

namespace tinyworlds::ui {
namespace {

void loadingBar(const Context& ui, float done, ImDrawList& list) {
  const glm::vec2 centre = ui.layout.stage.centre();
  const glm::vec2 half(ui.px(110), ui.px(3));
  const char* text = ui.text("overlay.loading");
  list.AddText({centre.x - ImGui::CalcTextSize(text).x / 2, centre.y - ui.px(30)}, colour::kInk, text);
  list.AddRectFilled(toIm(centre - half), toIm(centre + half), colour::kControl, half.y);
  list.AddRectFilled(toIm(centre - half), {centre.x + half.x * (2 * done - 1), centre.y + half.y},
                     colour::kAccent, half.y);
}

void noticeStack(const Context& ui) {
  ImDrawList& list = *ImGui::GetForegroundDrawList();
  const Rect& room = ui.layout.stage;
  const float wrap = std::clamp(room.size().x - ui.px(60), 1.0F, ui.px(620));
  float bottom = room.max.y - ui.px(48);
  const auto show = [&](const char* text, bool problem) {
    const glm::vec2 size =
        fromIm(ImGui::CalcTextSize(text, nullptr, false, wrap)) + glm::vec2(ui.px(28), ui.px(16));
    const glm::vec2 corner = glm::floor(glm::vec2(room.centre().x - size.x / 2, bottom - size.y));
    list.AddRectFilled(toIm(corner), toIm(corner + size), problem ? colour::kWrong : colour::kRight,
                       ui.px(12));
    list.AddText(nullptr, 0, {corner.x + ui.px(14), corner.y + ui.px(8)}, colour::kPage, text, nullptr, wrap);
    bottom -= size.y + ui.px(6);
  };
  if (!ui.layout.panel && !ui.state.shaderError.empty()) show(ui.state.shaderError.c_str(), true);
  for (const Notice& notice : ui.state.notices) show(notice.text.c_str(), notice.problem);
}

}  // namespace

void drawOverlays(const Context& ui) {
  ImDrawList& behind = *ImGui::GetBackgroundDrawList();
  if (const float fade = ui.state.loading ? 1 : ui.state.fade; fade > 0 && !ui.state.figure) {
    for (const Rect& view : std::span(ui.layout.views).first(static_cast<std::size_t>(ui.layout.viewCount)))
      behind.AddRectFilled(toIm(view.min), toIm(view.max), colour::withAlpha(colour::kPage, fade * fade));
  }
  if (ui.state.loading) loadingBar(ui, *ui.state.loading, behind);
  if (!ui.state.figure) noticeStack(ui);
}

}  // namespace tinyworlds::ui

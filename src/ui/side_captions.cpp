// The strip above each side of a comparison: its verdict and caption, or during a question its letter alone.
#include <cmath>

#include "core/short_text.h"
#include "ui/widgets.h"

namespace tinyworlds::ui {
namespace {

const char* sideCaptionText(const Context& ui, bool right) {
  const Comparison& comparison = ui.runner.split()->comparison();
  const Param& param = ui.runner.param(comparison.key);
  // The wrong side's caption is that of one value; the user may have picked another.
  if (!right && param.kind == Param::Kind::choice) {
    const std::string_view choice = param.choices[static_cast<std::size_t>(param.number())];
    if (choice != comparison.wrongValue) return ui.text(param.key, choice);
  }
  return ui.text("compare", comparison.id, right ? "right" : "wrong");
}

void sideCaption(const Context& ui, const Rect& strip, bool right) {
  const bool hidden = ui.layout.verdictsHidden;
  const char* letter = right != ui.layout.swapped ? "A" : "B";
  const char* verdict = ui.text(right ? "split.right" : "split.wrong");
  // A lesson's answer speaks of the letters that its question used.
  ShortText tag = ui.layout.caption ? shortText("{}: {}", letter, verdict) : shortText("{}", verdict);
  ImU32 tint = right ? colour::kRight : colour::kWrong;
  if (hidden) {
    tag = shortText("{}", letter);
    tint = colour::kAccent;
  }

  beginTightDock(ui, right ? "right side" : "wrong side", strip);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const Font& tagFont = hidden ? ui.fonts.heading : ui.fonts.body;
  const glm::vec2 text = textSize(tagFont, tag.c_str());
  const glm::vec2 size(text.x + ui.px(hidden ? 36 : 18), ui.px(26));
  const float left = hidden ? strip.centre().x - size.x / 2 : strip.min.x + ui.px(kDockPadding.x);
  const glm::vec2 corner(left, strip.centre().y - size.y / 2);
  list.AddRectFilled(toIm(corner), toIm(corner + size), tint, size.y / 2);
  list.AddText(tagFont.face, tagFont.size, toIm(corner + (size - text) / 2.0F), colour::kPage, tag.c_str());

  if (!hidden) {
    const char* caption = sideCaptionText(ui, right);
    const float start = std::floor(corner.x + size.x + ui.px(8));
    const float end = ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x;  // where text wraps
    const glm::vec2 room(end - start, strip.size().y - ui.px(2));
    const Font& font = largestFitting(caption, room, {&ui.fonts.body, &ui.fonts.small});
    ImGui::SetCursorScreenPos(
        toIm(glm::floor(glm::vec2(start, strip.centre().y - wrappedHeight(font, caption, room.x) / 2))));
    paragraph(caption, font);
  }
  ImGui::End();
}

}  // namespace

void drawSideCaptions(const Context& ui) {
  sideCaption(ui, *ui.layout.sideCaptions[0], true);
  sideCaption(ui, *ui.layout.sideCaptions[1], false);

  // Views that are side by side need a line between them.
  const Rect& second = ui.layout.views[ui.layout.swapped ? 0 : 1];
  if (second.min.x == ui.layout.stage.min.x) return;
  ImGui::GetBackgroundDrawList()->AddRectFilled({second.min.x - ui.px(2), second.min.y},
                                                {second.min.x + ui.px(2), second.max.y}, colour::kPage);
}

}  // namespace tinyworlds::ui

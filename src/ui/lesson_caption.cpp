// A lesson's caption, above the scene, with the button that continues from a pause.
#include <algorithm>
#include <cmath>

#include "ui/widgets.h"

namespace tinyworlds::ui {

void drawLessonCaption(const Context& ui) {
  beginTightDock(ui, "caption", *ui.layout.caption);
  const glm::vec2 whole = glm::max(fromIm(ImGui::GetContentRegionAvail()), 1.0F);
  const float gap = ui.px(kDockPadding.x);
  // The button keeps its room while it is hidden, so that the text does not wrap anew at a pause.
  const glm::vec2 room(std::max(whole.x - ui.px(kContinueWidth) - gap, 1.0F), whole.y);

  beginDockPart(ui, "text", room);
  if (const Caption* caption = ui.runner.caption()) {
    const char* text = caption->in(ui.text.language).c_str();
    const Font& font = largestFitting(text, room, {&ui.fonts.heading, &ui.fonts.body, &ui.fonts.small});
    ImGui::SetCursorPosY(std::max(std::floor((room.y - wrappedHeight(font, text, room.x)) / 2), 0.0F));
    paragraph(text, font, caption->isQuestion() ? colour::kAccent : colour::kInk);
  }
  ImGui::EndChild();

  if (ui.playback.paused() && !ui.state.figure) {
    const float middle = (ImGui::GetWindowHeight() - ImGui::GetFrameHeight()) / 2;
    ImGui::SetCursorPos(toIm(glm::floor(glm::vec2(ImGui::GetCursorPosX() + room.x + gap, middle))));
    if (pill(ui.text("lesson.continue"), true, std::floor(ui.px(kContinueWidth)))) ui.ask(Command::proceed);
    tooltip(ui, ui.text("lesson.continue.help"));
  }
  ImGui::End();
}

}  // namespace tinyworlds::ui

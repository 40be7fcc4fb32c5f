// What comes and goes over everything else: the fade, loading progress, the key help and notices.
#include <algorithm>

#include "core/short_text.h"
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

void keyHelp(const Context& ui) {
  const glm::vec2 whole = ui.layout.size;
  const glm::vec2 half = glm::min(glm::vec2(ui.px(290), ui.px(320)), whole * 0.48F);
  ImGui::SetNextWindowFocus();
  ImGui::SetNextWindowBgAlpha(1);  // unlike the others, this sheet lies over the scene
  beginSheet(ui, "help", {glm::floor(whole / 2.0F - half), whole / 2.0F + half});
  paragraph(ui.text("help.title"), ui.fonts.heading, colour::kAccent);
  ImGui::SameLine(ImGui::GetWindowWidth() - ui.px(52));
  if (iconButton(ui, Icon::close, ui.text("help.close"))) ui.ask(Command::help);

  ui.fonts.small.push();
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(ui.px(6), ui.px(6.5F)));
  const auto row = [&](const char* keys, const char* what, const char* pad) {
    ImGui::TextColored(ImColor(colour::kAccent), "%s", keys);
    ImGui::SameLine(half.x * 0.45F);
    ImGui::TextUnformatted(what);
    ImGui::SameLine(half.x * 1.55F);
    ImGui::TextDisabled("%s", pad);
  };
  row("", "", ui.text("help.gamepad"));
  row(ui.text("help.click"), ui.text("help.click.what"), "");
  row(ui.text("help.drag"), ui.text("help.drag.what"), ui.text("help.right_stick"));
  row(ui.text("help.wheel"), ui.text("help.wheel.what"), "");
  for (const Binding& binding : kBindings) {
    const KeyLabels& labels = ui.text.keyLabels();
    const ShortText keys = shortText("{}{}{}", labels.of(binding.keys[0]),
                                     binding.keys[1].empty() ? "" : ", ", labels.of(binding.keys[1]));
    const bool byStick = binding.command <= Command::right;
    row(keys.c_str(), ui.text("command", binding.id),
        byStick ? ui.text("help.left_stick") : shortText("{}", binding.gamepad).c_str());
  }
  ImGui::PopStyleVar();
  ImGui::PopFont();
  ImGui::End();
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

// With the panel closed, a mouse alone must still be able to open it.
void panelOpener(const Context& ui) {
  const glm::vec2 corner(static_cast<float>(ui.layout.size.x) - ui.px(62), 0);
  beginSheet(ui, "opener", {corner, corner + glm::vec2(ui.px(62), ui.px(52))}, ImGuiWindowFlags_NoScrollbar);
  if (iconButton(ui, Icon::sliders, ui.text("command.panel"))) ui.ask(Command::panel);
  ImGui::End();
}

}  // namespace

void drawOverlays(const Context& ui) {
  ImDrawList& behind = *ImGui::GetBackgroundDrawList();
  if (const float fade = ui.state.loading ? 1 : ui.state.fade; fade > 0) {
    behind.AddRectFilled(toIm(ui.layout.stage.min), toIm(ui.layout.stage.max),
                         colour::withAlpha(colour::kPage, fade * fade));
  }
  if (ui.state.loading) loadingBar(ui, *ui.state.loading, behind);
  if (!ui.layout.panel && !ui.layout.menu && !ui.layout.card) panelOpener(ui);
  if (ui.state.helpOpen) keyHelp(ui);
  noticeStack(ui);
}

}  // namespace tinyworlds::ui

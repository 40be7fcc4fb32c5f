// The sheet that lists the keys, in one column or two.
#include <array>

#include "core/short_text.h"
#include "ui/widgets.h"

namespace tinyworlds::ui {
namespace {

struct HelpRow {
  ShortText keys;
  const char* what;
  ShortText gamepad;
};

constexpr float kKeysWidth = 80;  // points
constexpr std::size_t kPointerRows = 3;
constexpr std::size_t kHelpRows = kPointerRows + kBindings.size();

HelpRow helpRow(const Context& ui, std::size_t index) {
  if (index < kPointerRows) {
    constexpr std::array<std::string_view, kPointerRows> kGestures{"click", "drag", "wheel"};
    const std::string_view gesture = kGestures.at(index);
    return {shortText("{}", ui.text("help", gesture)), ui.text("help", gesture, "what"),
            shortText("{}", gesture == "drag" ? ui.text("help.right_stick") : "")};
  }
  const Binding& binding = kBindings.at(index - kPointerRows);
  const KeyLabels& labels = ui.text.keyLabels();
  const bool byStick = binding.command <= Command::right;
  return {shortText("{}{}{}", labels.of(binding.keys[0]), binding.keys[1].empty() ? "" : ", ",
                    labels.of(binding.keys[1])),
          ui.text("command", binding.id),
          shortText("{}", byStick ? ui.text("help.left_stick") : binding.gamepad)};
}

// Begins at `left`, in pixels from the edge of the sheet.
void drawHelpRow(const Context& ui, const HelpRow& row, float left) {
  ImGui::SetCursorPosX(left);
  ImGui::TextColored(ImColor(colour::kAccent), "%s", row.keys.c_str());
  ImGui::SameLine(left + ui.px(kKeysWidth));
  ImGui::TextUnformatted(row.what);
  ImGui::SameLine(left + ui.px(kKeysWidth + kHelpTextWidth));
  ImGui::TextDisabled("%s", row.gamepad.c_str());
}

}  // namespace

void drawHelp(const Context& ui) {
  ImGui::SetNextWindowFocus();
  ImGui::SetNextWindowBgAlpha(1);  // unlike the docks, this sheet lies over the scene
  beginSheet(ui, "help", *ui.layout.help);
  const float left = ImGui::GetCursorPosX();
  const float width = ImGui::GetContentRegionAvail().x;
  paragraph(ui.text("help.title"), ui.fonts.heading, colour::kAccent);
  ImGui::SameLine(left + width - iconButtonWidth(ui));
  if (iconButton(ui, Icon::close, ui.text("help.close"))) ui.ask(Command::help);

  ui.fonts.small.push();
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(0, ui.px(3.5F)));
  const auto columns = static_cast<std::size_t>(ui.layout.helpColumns);
  const std::size_t rowsInColumn = (kHelpRows + columns - 1) / columns;
  const float top = ImGui::GetCursorPosY();
  for (std::size_t i = 0; i < kHelpRows; ++i) {
    const std::size_t column = i / rowsInColumn;
    const float columnLeft = left + width * static_cast<float>(column) / static_cast<float>(columns);
    if (i % rowsInColumn == 0) {
      ImGui::SetCursorPosY(top);
      drawHelpRow(ui, {{}, "", shortText("{}", ui.text("help.gamepad"))}, columnLeft);
    }
    drawHelpRow(ui, helpRow(ui, i), columnLeft);
  }
  ImGui::PopStyleVar();
  ImGui::PopFont();
  ImGui::End();
}

}  // namespace tinyworlds::ui

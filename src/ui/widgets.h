// The controls that the menu, the panel and the comparison card are made of.
// Text is never used as a format string, so it may come from the user.
#pragma once

#include <optional>

#include "ui/context.h"

namespace tinyworlds::ui {

// A frameless window at a fixed place, which keeps clicks from the scene. Close it with ImGui::End.
void beginSheet(const Context& ui, const char* id, const Rect& rect, ImGuiWindowFlags flags = 0);
// The same for a sheet beside the scene; and a part of one, which is closed with ImGui::EndChild.
void beginDock(const Context& ui, const char* id, const Rect& rect, ImGuiWindowFlags flags = 0);
void beginDockPart(const Context& ui, const char* id, glm::vec2 size, ImGuiWindowFlags flags = 0);

void paragraph(const char* text, const Font& font, ImU32 ink = colour::kInk);  // wraps
void tooltip(const Context& ui, const char* text);                             // of the last item
glm::vec2 textSize(const Font& font, const char* text);
// Stays on this line if an item this wide fits there.
void flowNext(float width);
float buttonWidth(const char* label);

// Each returns true when it is clicked.
bool pill(const char* label, bool selected, float width = 0);
enum class Icon { menu, restart, pause, play, step, previous, next, close, split, sliders };
bool iconButton(const Context& ui, Icon icon, const char* help);
// A row with its label on the left. `spare` pixels stay free on its right.
bool switchRow(const Context& ui, const char* label, bool on, float spare = 0);
// A heading that folds; true while it is open.
bool section(const Context& ui, std::string_view key, bool openAtFirst);

struct SliderRange {
  double min;
  double max;
  bool logarithmic = false;
};
// Returns the new value while it is being moved.
std::optional<double> sliderRow(const Context& ui, const char* label, const char* shownValue, double value,
                                SliderRange range);

void timeControls(const Context& ui);

}  // namespace tinyworlds::ui

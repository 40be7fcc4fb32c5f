// A comparison's plots. Each fills a room at the cursor, and a click on it seeks to that moment.
#pragma once

#include "ui/context.h"

namespace tinyworlds::ui {

void errorPlot(const Context& ui, glm::vec2 size);
// The two sides' camera offsets, one above the other and to one scale.
void waveformPlot(const Context& ui, glm::vec2 size);

}  // namespace tinyworlds::ui

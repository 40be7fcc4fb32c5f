// The user's own models: the panel's section for them, and the question that follows a drop.
#pragma once

#include "ui/context.h"

namespace tinyworlds::ui {

void modelControls(const Context& ui);
void drawSlotChooser(const Context& ui);

}  // namespace tinyworlds::ui

#pragma once

#include "ui/context.h"

namespace tinyworlds::ui {

// The control that suits a parameter's kind, with its label, unit and help.
// `spare` pixels stay free to the right of a switch.
void paramControl(const Context& ui, const Param& param, float spare = 0);

// A choice's buttons alone.
void choicePills(const Context& ui, const Param& param);

}  // namespace tinyworlds::ui

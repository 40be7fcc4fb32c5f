// Numbers as people read them: never with an exponent.
#pragma once

#include <string_view>

#include "core/hud.h"
#include "core/text.h"

namespace tinyworlds {

// As in "0.00 m", "35°" and "1.2 billion (m/s³)²".
ShortText formatReadout(double value, int decimals, std::string_view unit, Language language);

// As in "1:05".
ShortText formatMinutes(double seconds);

}  // namespace tinyworlds

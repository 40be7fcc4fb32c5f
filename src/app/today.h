// The dates "now" and "today". A scene has no clock, so they become real dates before they reach one, and a
// recording holds those.
#pragma once

#include "core/script.h"

namespace tinyworlds {

// Any other text is given back as it is.
std::string withTodaysDate(const std::string& date);
event::Set withTodaysDate(event::Set setting);

}  // namespace tinyworlds

#pragma once

#include <fmt/format.h>

#include "core/hud.h"

namespace tinyworlds {

// Formats without allocating, and cuts off what does not fit.
template <typename... Args>
ShortText shortText(fmt::format_string<Args...> format, Args&&... args) {
  ShortText text;
  fmt::vformat_to_n(text.chars.data(), text.chars.size() - 1, format, fmt::make_format_args(args...));
  return text;
}

}  // namespace tinyworlds

#pragma once

#include <fmt/format.h>

#include <utility>

#include "core/hud.h"

namespace tinyworlds {

// Formats without allocating, and cuts off what does not fit.
template <typename... Args>
ShortText shortText(fmt::format_string<Args...> format, Args&&... args) {
  ShortText text;
  fmt::format_to_n(text.chars.data(), text.chars.size() - 1, format, std::forward<Args>(args)...);
  return text;
}

}  // namespace tinyworlds

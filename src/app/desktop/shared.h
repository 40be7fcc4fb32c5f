// What posix.cpp and windows.cpp both use.
#pragma once

#include <atomic>
#include <cerrno>
#include <string_view>
#include <system_error>

#include "app/platform.h"

namespace tinyworlds::platform {

inline std::atomic<bool> stopSignal = false;  // a signal handler can reach nothing but a global

inline void requestStop(int /*signal*/) { stopSignal = true; }

inline std::error_code lastError() { return {errno, std::generic_category()}; }

inline int checkedDescriptor(int descriptor) {
  if (descriptor < 0) throw std::system_error(lastError());
  return descriptor;
}

inline bool needsNoQuotes(std::string_view word) {
  constexpr std::string_view kPlain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=./:";
  return !word.empty() && word.find_first_not_of(kPlain) == std::string_view::npos;
}

}  // namespace tinyworlds::platform

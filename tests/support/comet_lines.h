// Made-up lines of a comet file.
#pragma once

#include <fmt/format.h>

#include <string>
#include <string_view>

namespace tinyworlds::test {

// The date is that of perihelion, as the file's columns hold it.
inline std::string cometLine(std::string_view designation, std::string_view name,
                             std::string_view date = "2024 04 21.1000") {
  return fmt::format(
      "{:<12}  {}  0.780000  0.954600  198.9900  255.8500   74.1900            10.0  4.0  {}\n", designation,
      date, name);
}

inline std::string ponsBrooksLine() { return cometLine("0012P", "12P/Pons-Brooks"); }

}  // namespace tinyworlds::test

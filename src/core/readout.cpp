#include "core/readout.h"

#include <array>
#include <cmath>
#include <cstdint>

#include "core/short_text.h"

namespace tinyworlds {
namespace {

struct Magnitude {
  double size;
  std::string_view name;
};

// Largest first. Korean counts in powers of ten thousand.
constexpr std::array<Magnitude, 3> kEnglishMagnitudes{
    {{1e12, " trillion"}, {1e9, " billion"}, {1e6, " million"}}};
constexpr std::array<Magnitude, 3> kKoreanMagnitudes{{{1e12, "조"}, {1e8, "억"}, {1e4, "만"}}};

}  // namespace

ShortText formatReadout(double value, int decimals, std::string_view unit, Language language) {
  const std::string_view space = unit.empty() || unit == "°" || unit == "%" ? "" : " ";
  for (const Magnitude& magnitude : language == Language::ko ? kKoreanMagnitudes : kEnglishMagnitudes) {
    const double count = value / magnitude.size;
    if (std::abs(count) >= 1)
      return shortText("{:.{}f}{}{}{}", count, std::abs(count) < 10 ? 1 : 0, magnitude.name, space, unit);
  }
  const bool roundsToZero = std::abs(value) < 0.5 * std::pow(10.0, -decimals);  // or it may read "-0.00"
  return shortText("{:.{}f}{}{}", roundsToZero ? 0.0 : value, decimals, space, unit);
}

ShortText formatMinutes(double seconds) {
  const auto whole = static_cast<std::int64_t>(seconds);
  return shortText("{}:{:02}", whole / 60, whole % 60);
}

}  // namespace tinyworlds

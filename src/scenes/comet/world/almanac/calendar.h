// Dates as Julian dates in Terrestrial Time. Typed and shown dates are Gregorian, as in ISO 8601.
#pragma once

#include <optional>
#include <string_view>

#include "core/hud.h"

namespace tinyworlds::comet {

inline constexpr double kFirstDate = 1721425.5;                   // 0001-01-01
inline constexpr double kLastDate = 5373483.5 + 86399.0 / 86400;  // 9999-12-31 23:59:59

// At the start of that day; nothing if there is no such day.
std::optional<double> julianDate(int year, int month, int day);
// The same as astronomers write dates: on the Julian calendar before 15 October 1582.
std::optional<double> historicalJulianDate(int year, int month, int day);

// An ISO date, an ISO date and time, or a Julian date. Throws InputError.
double parseDate(std::string_view text);

ShortText formatDate(double date);  // as in "2024-10-15 18:30"; parseDate() takes it back

}  // namespace tinyworlds::comet

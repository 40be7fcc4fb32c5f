// Dates as Julian dates in Terrestrial Time. The calendar is Gregorian throughout, as in ISO 8601.
#pragma once

#include <optional>
#include <string_view>

#include "core/hud.h"

namespace tinyworlds::comet {

inline constexpr double kFirstDate = 1721425.5;  // 0001-01-01
inline constexpr double kLastDate = 5373484.49;  // 9999-12-31

// At the start of that day; nothing if there is no such day.
std::optional<double> julianDate(int year, int month, int day);

// An ISO date, an ISO date and time, or a Julian date. Throws InputError.
double parseDate(std::string_view text);

ShortText formatDate(double date);  // as in "2024-10-15 18:30"

}  // namespace tinyworlds::comet

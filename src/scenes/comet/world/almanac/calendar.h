// Dates as Julian dates in Terrestrial Time (TT). Typed and shown dates are Gregorian, as in ISO 8601.
#pragma once

#include <optional>
#include <string_view>

#include "core/hud.h"

namespace tinyworlds::comet {

inline constexpr double kFirstDate = 1721425.5;                   // 0001-01-01
inline constexpr double kLastDate = 5373483.5 + 86399.0 / 86400;  // 9999-12-31 23:59:59
inline constexpr double kJ2000 = 2451545.0;
inline constexpr double kDaysInYear = 365.25;
inline constexpr double kDaysInCentury = 100 * kDaysInYear;

// At the start of that day; nothing if there is no such day.
std::optional<double> julianDate(int year, int month, int day);
// The same as astronomers write dates: on the Julian calendar before 15 October 1582.
std::optional<double> historicalJulianDate(int year, int month, int day);

// Between TT and the time of clocks: UTC from 1972, and the Earth's turning (UT) before. No leap second is
// foreseen after 2016's.
double universalTime(double date);
double terrestrialTime(double universal);

// An ISO date, an ISO date and time, or a Julian date, all in TT; or civil time, which ends in Z or an offset
// such as +09:00. Throws InputError.
double parseDate(std::string_view text);
// The offset of a civil time, in minutes ahead of UTC; nothing for any other text.
std::optional<int> zoneOf(std::string_view text);

// parseDate() takes the first two back.
ShortText formatDate(double date);                        // "2024-10-15 18:30"
ShortText formatCivilTime(double date, int zoneMinutes);  // "2024-10-15 19:00+09:00"
ShortText formatClock(double date, int zoneMinutes);      // "19:00"

}  // namespace tinyworlds::comet

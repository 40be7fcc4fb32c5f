#include "scenes/comet/world/almanac/calendar.h"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <string>
#include <tuple>

#include "core/input_error.h"
#include "core/parse.h"
#include "core/short_text.h"

namespace tinyworlds::comet {
namespace {

constexpr double kUnixEpoch = 2440587.5;

// Whether the text has a digit wherever the pattern has 9, and the pattern's own character elsewhere.
bool fitsPattern(std::string_view text, std::string_view pattern) {
  if (text.size() != pattern.size()) return false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (pattern[i] == '9' ? text[i] < '0' || text[i] > '9' : text[i] != pattern[i]) return false;
  }
  return true;
}

int digitsAt(std::string_view text, std::size_t first, std::size_t count) {
  return std::stoi(std::string(text.substr(first, count)));
}

std::optional<double> parseDayFraction(std::string_view time) {
  if (time.ends_with('z')) time.remove_suffix(1);
  if (!fitsPattern(time.substr(0, 5), "99:99")) return std::nullopt;
  std::optional<double> seconds = 0;
  if (time.size() > 5) {
    seconds = fitsPattern(time.substr(5, 3), ":99") ? parseNumber(time.substr(6)) : std::nullopt;
  }
  const int hours = digitsAt(time, 0, 2);
  const int minutes = digitsAt(time, 3, 2);
  if (!seconds || *seconds >= 60 || hours > 23 || minutes > 59) return std::nullopt;
  return ((hours * 60 + minutes) * 60 + *seconds) / 86400;
}

std::optional<double> parseIsoDate(std::string_view text) {
  if (!fitsPattern(text.substr(0, 10), "9999-99-99")) return std::nullopt;
  const std::optional<double> day =
      julianDate(digitsAt(text, 0, 4), digitsAt(text, 5, 2), digitsAt(text, 8, 2));
  if (!day || text.size() == 10) return day;
  if (text[10] != 't' && text[10] != ' ') return std::nullopt;
  const std::optional<double> fraction = parseDayFraction(text.substr(11));
  if (!fraction) return std::nullopt;
  return *day + *fraction;
}

}  // namespace

std::optional<double> julianDate(int year, int month, int day) {
  if (year < 1 || year > 9999 || month < 1 || month > 12 || day < 1 || day > 31) return std::nullopt;
  const std::chrono::year_month_day date = std::chrono::year(year) / month / day;
  if (!date.ok()) return std::nullopt;
  return kUnixEpoch + static_cast<double>(std::chrono::sys_days(date).time_since_epoch().count());
}

std::optional<double> historicalJulianDate(int year, int month, int day) {
  if (std::tuple(year, month, day) >= std::tuple(1582, 10, 15)) return julianDate(year, month, day);
  if (year < 1) return std::nullopt;
  // The Julian calendar repeats every four years, and from 2001 to 2004 the Gregorian one has the same
  // months.
  constexpr double kDaysInFourYears = 1461;
  constexpr double kJulianYearOne = 1721423.5;  // its 1 January
  constexpr double kYear2001 = 2451910.5;
  const int cycles = (year - 1) / 4;
  const std::optional<double> inCycle = julianDate(2001 + (year - 1) % 4, month, day);
  if (!inCycle) return std::nullopt;
  return kJulianYearOne + cycles * kDaysInFourYears + (*inCycle - kYear2001);
}

double parseDate(std::string_view text) {
  const std::string plain = lowercase(trim(text));
  std::optional<double> date = parseIsoDate(plain);
  if (!date) date = parseNumber(trim(std::string_view(plain).substr(plain.starts_with("jd") ? 2 : 0)));
  if (date && *date >= kFirstDate && *date <= kLastDate) return *date;
  throw InputError(
      fmt::format("{} is not a date; write 2024-10-15, 2024-10-15T18:30[:00] or a Julian date such as "
                  "2460598.5, in the years 1 to 9999 and with no time zone",
                  quote(text)));
}

ShortText formatDate(double date) {
  const double lastMinute =
      std::floor((kLastDate - kUnixEpoch) * 1440);  // or it would round into the year 10000
  const std::chrono::sys_seconds moment{
      std::chrono::minutes(std::llround(std::min((date - kUnixEpoch) * 1440, lastMinute)))};
  const auto midnight = std::chrono::floor<std::chrono::days>(moment);
  const std::chrono::year_month_day day(midnight);
  const auto minutes = (moment - midnight).count() / 60;
  return shortText("{:04}-{:02}-{:02} {:02}:{:02}", static_cast<int>(day.year()),
                   static_cast<unsigned>(day.month()), static_cast<unsigned>(day.day()), minutes / 60,
                   minutes % 60);
}

}  // namespace tinyworlds::comet

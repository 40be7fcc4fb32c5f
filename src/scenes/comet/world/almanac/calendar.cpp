#include "scenes/comet/world/almanac/calendar.h"

#include <algorithm>
#include <array>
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

struct Zone {
  int minutes;         // ahead of UTC
  std::size_t length;  // of its text
};

// At the end of a date and time: Z, +09:00, +0900 or +09.
std::optional<Zone> parseZone(std::string_view text) {
  constexpr std::size_t kDateAndTime = 16;  // "2024-10-15T19:00"
  constexpr int kMostMinutes = 14 * 60;
  const std::size_t start = text.find_first_of("Zz+-", kDateAndTime);
  if (start == std::string_view::npos) return std::nullopt;
  const std::string_view digits = text.substr(start + 1);
  const std::size_t length = digits.size() + 1;
  if (text[start] == 'Z' || text[start] == 'z')
    return digits.empty() ? std::optional(Zone{0, length}) : std::nullopt;
  const bool hasMinutes = fitsPattern(digits, "99:99") || fitsPattern(digits, "9999");
  if (!hasMinutes && !fitsPattern(digits, "99")) return std::nullopt;
  const int minutes = hasMinutes ? digitsAt(digits, digits.size() - 2, 2) : 0;
  const int total = 60 * digitsAt(digits, 0, 2) + minutes;
  if (minutes > 59 || total > kMostMinutes) return std::nullopt;
  return Zone{text[start] == '-' ? -total : total, length};
}

// TT minus the time of clocks, in days.
double clockLag(double date) {
  // The half years, as year and month, that began after a leap second.
  constexpr std::array kLeaps{197207, 197301, 197401, 197501, 197601, 197701, 197801, 197901, 198001,
                              198107, 198207, 198307, 198507, 198801, 199001, 199101, 199207, 199307,
                              199407, 199601, 199707, 199901, 200601, 200901, 201207, 201507, 201701};
  constexpr double kLagIn1972 = 42.184;  // seconds
  // Before that, ΔT as measured: the year, and seconds.
  constexpr std::array<std::array<double, 2>, 9> kMeasured{{{1600, 120},
                                                            {1700, 9},
                                                            {1800, 14},
                                                            {1860, 8},
                                                            {1900, -3},
                                                            {1920, 21},
                                                            {1940, 24},
                                                            {1960, 33},
                                                            {1972, kLagIn1972}}};

  const double year = 2000 + (date - kJ2000) / kDaysInYear;
  if (year < kMeasured.front()[0]) {  // the tides' long slowing of the Earth (Morrison and Stephenson, 2004)
    const auto parabola = [](double y) { return 32 * std::pow((y - 1820) / 100, 2); };
    return (kMeasured.front()[1] + parabola(year) - parabola(kMeasured.front()[0])) / 86400;
  }
  for (std::size_t i = 1; i < kMeasured.size(); ++i) {
    const auto [fromYear, from] = kMeasured[i - 1];
    const auto [toYear, to] = kMeasured[i];
    if (year < toYear) return std::lerp(from, to, (year - fromYear) / (toYear - fromYear)) / 86400;
  }
  const auto leaps =
      std::ranges::count_if(kLeaps, [&](int leap) { return julianDate(leap / 100, leap % 100, 1) <= date; });
  return (kLagIn1972 + static_cast<double>(leaps)) / 86400;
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

double terrestrialTime(double universal) { return universal + clockLag(universal); }

double universalTime(double date) { return date - clockLag(date - clockLag(date)); }

double parseDate(std::string_view text) {
  const std::string plain = lowercase(trim(text));
  const std::optional<Zone> zone = parseZone(plain);
  std::optional<double> date =
      parseIsoDate(trim(std::string_view(plain).substr(0, plain.size() - (zone ? zone->length : 0))));
  if (date && zone) date = terrestrialTime(*date - zone->minutes / 1440.0);
  if (!date) date = parseNumber(trim(std::string_view(plain).substr(plain.starts_with("jd") ? 2 : 0)));
  if (date && *date >= kFirstDate && *date <= kLastDate) return *date;
  if (plain == "now" || plain == "today") {
    throw InputError(quote(text) +
                     " would play differently each time, so a script cannot use it; give --date " + plain);
  }
  throw InputError(fmt::format(
      "{} is not a date; write now, today, 2024-10-15, civil time such as 2024-10-15T19:00+09:00 or "
      "2024-10-15T10:00Z, or Terrestrial Time such as 2024-10-15T18:30[:00] or the Julian date "
      "2460598.5, in the years 1 to 9999",
      quote(text)));
}

std::optional<int> zoneOf(std::string_view text) {
  const std::optional<Zone> zone = parseZone(trim(text));
  return zone ? std::optional(zone->minutes) : std::nullopt;
}

ShortText formatCivilTime(double date, int zoneMinutes) {
  // A day from each end of the calendar, so that no zone leaves it.
  const double local = universalTime(std::clamp(date, kFirstDate + 1, kLastDate - 1)) + zoneMinutes / 1440.0;
  return shortText("{}{}{:02}:{:02}", formatDate(local).c_str(), zoneMinutes < 0 ? '-' : '+',
                   std::abs(zoneMinutes) / 60, std::abs(zoneMinutes) % 60);
}

ShortText formatClock(double date, int zoneMinutes) {
  return shortText("{}", std::string_view(formatCivilTime(date, zoneMinutes).c_str()).substr(11, 5));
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

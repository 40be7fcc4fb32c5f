#include "app/today.h"

#include <chrono>
#include <cmath>
#include <ctime>

#include "core/parse.h"
#include "scenes/comet/world/almanac/calendar.h"

namespace tinyworlds {
namespace {

double julianDateOf(const std::tm& time) {
  return comet::julianDate(time.tm_year + 1900, time.tm_mon + 1, time.tm_mday).value_or(comet::kJ2000) +
         (time.tm_hour * 60 + time.tm_min) / 1440.0;
}

}  // namespace

std::string withTodaysDate(const std::string& date) {
  const std::string word = lowercase(trim(date));
  if (word != "now" && word != "today") return date;
  const std::time_t now = std::chrono::system_clock::to_time_t(std::chrono::system_clock::now());
  const double universal = julianDateOf(*std::gmtime(&now));
  const auto zone = static_cast<int>(std::lround((julianDateOf(*std::localtime(&now)) - universal) * 1440));
  const std::string civil = comet::formatCivilTime(comet::terrestrialTime(universal), zone).c_str();
  return word == "now" ? civil : civil.substr(0, civil.find(' '));
}

event::Set withTodaysDate(event::Set setting) {
  if (lowercase(setting.key) == "comet.date") setting.value = withTodaysDate(setting.value);
  return setting;
}

}  // namespace tinyworlds

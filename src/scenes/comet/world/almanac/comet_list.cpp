#include "scenes/comet/world/almanac/comet_list.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/files.h"
#include "core/input_error.h"
#include "core/parse.h"
#include "embedded/embedded.h"
#include "scenes/comet/world/almanac/calendar.h"

namespace tinyworlds::comet {
namespace {

constexpr double kDaysInYear = 365.25;
constexpr double kFreshYears = 2;
constexpr double kStartOf1800 = 2378496.5;
constexpr double kEndOf2050 = 2470172.5;
constexpr std::size_t kMaxListedNames = 100;

using Matches = std::vector<const CometRecord*>;

// Each line is the date to open at, a space, and the comet's line in the Minor Planet Center's format.
std::vector<CometRecord> readBuiltInComets() {
  constexpr std::size_t kDateWidth = 11;
  std::vector<CometRecord> comets;
  for (std::string_view text = embedded::read("assets/comet/built_in.txt"); !text.empty();) {
    const std::string_view line = takeLine(text);
    comets.push_back(parseCometLine(line.substr(kDateWidth)));
    comets.back().openingDate = parseDate(line.substr(0, kDateWidth));
  }
  return comets;
}

// How a search may match a name, from the best way to the worst.
enum class Match { wholeName, periodicNumber, anyPart };

bool isMatch(std::string_view name, std::string_view wanted, Match match) {
  if (match == Match::wholeName) return name == wanted;
  if (match == Match::anyPart) return name.find(wanted) != std::string_view::npos;
  // "2p" and "2p/enc" mean 2P/Encke, and neither 12P nor the fragment 2P-B.
  const std::size_t slash = name.find('/');
  const bool numbered = name.find_first_of("0123456789") == 0 && slash != std::string_view::npos;
  return numbered && name.starts_with(wanted) && wanted.size() >= slash;
}

Matches matching(std::span<const CometRecord> comets, std::string_view wanted, Match match) {
  Matches matches;
  for (const CometRecord& comet : comets) {
    if (isMatch(lowercase(comet.uniqueName), wanted, match)) matches.push_back(&comet);
  }
  return matches;
}

std::string listed(const Matches& comets) {
  std::string list;
  for (std::size_t i = 0; i < std::min(comets.size(), kMaxListedNames); ++i)
    list += "\n  " + comets[i]->uniqueName;
  if (comets.size() > kMaxListedNames)
    list += fmt::format("\n  and {} more", comets.size() - kMaxListedNames);
  return list;
}

// With no epoch, the elements were fitted round perihelion.
double yearsFromEpoch(const CometRecord& comet, double date) {
  return std::abs(date - comet.epoch.value_or(comet.perihelionDate)) / kDaysInYear;
}

}  // namespace

CometList::CometList(const std::string& path) : builtIn_(readBuiltInComets()) {
  if (!path.empty()) file_ = parseCometFile(readTextFile(pathFromUtf8(path), kMaxCometFileBytes), path);
  for (const CometRecord& comet : file_.comets) names_.push_back(comet.uniqueName);
  for (const CometRecord& comet : builtIn_) {
    if (matching(file_.comets, lowercase(comet.name), Match::wholeName).empty()) names_.push_back(comet.name);
  }
}

bool CometList::has(std::string_view fullName) const {
  return std::find(names_.begin(), names_.end(), fullName) != names_.end();
}

const CometRecord& CometList::find(std::string_view name) const {
  const std::string wanted = lowercase(trim(name));
  for (const Match match : {Match::wholeName, Match::periodicNumber, Match::anyPart}) {
    for (const std::vector<CometRecord>* source : {&file_.comets, &builtIn_}) {
      const Matches matches = matching(*source, wanted, match);
      if (matches.empty()) continue;
      if (matches.size() == 1) return *matches.front();
      throw InputError(fmt::format("{} matches {} comets; give more of the name:{}", quote(name),
                                   matches.size(), listed(matches)));
    }
  }
  const std::string among =
      file_.comets.empty() ? "" : fmt::format(" among the {} in the file", file_.comets.size());
  throw InputError(fmt::format("no comet matches {}{}; the built-in ones are:{}", quote(name), among,
                               listed(matching(builtIn_, "", Match::anyPart))));
}

bool farFromEpoch(const CometRecord& comet, double date) { return yearsFromEpoch(comet, date) > kFreshYears; }

bool outsideEarthYears(double date) { return date < kStartOf1800 || date >= kEndOf2050; }

std::string epochWarning(const CometRecord& comet, double date) {
  return fmt::format("{}: {:.10} is {:.1f} years from the epoch of its elements ({:.10}); it may be far off",
                     comet.name, formatDate(date).c_str(), yearsFromEpoch(comet, date),
                     formatDate(comet.epoch.value_or(comet.perihelionDate)).c_str());
}

std::string earthYearsWarning(double date) {
  return fmt::format("{:.10} is outside 1800 to 2050, so the places of Earth and the planets are rough",
                     formatDate(date).c_str());
}

}  // namespace tinyworlds::comet

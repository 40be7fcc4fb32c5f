#include "scenes/comet/world/almanac/comet_list.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "core/files.h"
#include "core/input_error.h"
#include "core/parse.h"
#include "embedded/embedded.h"
#include "scenes/comet/world/almanac/astronomy.h"
#include "scenes/comet/world/almanac/calendar.h"
#include "scenes/comet/world/almanac/comet_search.h"

namespace tinyworlds::comet {
namespace {

constexpr double kFreshYears = 2;
constexpr double kStartOf1800 = 2378496.5;
constexpr double kEndOf2050 = 2470172.5;
constexpr std::size_t kMaxListedNames = 100;

using Matches = std::vector<const CometRecord*>;

std::vector<CometRecord> readBuiltInComets() {
  std::vector<CometRecord> comets;
  for (const nlohmann::json& entry : nlohmann::json::parse(embedded::read("assets/comet/built_in.json"))) {
    CometRecord& comet = comets.emplace_back(parseCometLine(entry.at("line").get<std::string>()));
    comet.openingDate = parseDate(entry.at("opens").get<std::string>());
    entry.at("dustToGas").get_to(comet.light.dustToGas);
    entry.at("korean").get_to(comet.koreanNames);
    entry.at("seenFrom").get_to(comet.seenFrom);
    entry.at("seenAt").get_to(comet.seenAt);
  }
  return comets;
}

Matches matching(std::span<const CometRecord> comets, const CometSearch& wanted, Match match) {
  Matches matches;
  for (const CometRecord& comet : comets) {
    if (wanted.matches(comet, match)) matches.push_back(&comet);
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
  if (!path.empty()) file_ = parseCometFile(readFile(pathFromUtf8(path), kMaxCometFileBytes), path);
}

bool CometList::has(std::string_view fullName) const {
  const auto isNamed = [&](const CometRecord& comet) { return comet.uniqueName == fullName; };
  return std::ranges::any_of(file_.comets, isNamed) || std::ranges::any_of(builtIn_, isNamed);
}

const CometRecord& CometList::find(std::string_view name) const {
  const CometSearch wanted(name);
  for (const Match match : kMatches) {
    for (const std::vector<CometRecord>* source : {&file_.comets, &builtIn_}) {
      const Matches matches = matching(*source, wanted, match);
      if (matches.empty()) continue;
      if (matches.size() == 1) return *matches.front();
      throw InputError(fmt::format("{} matches {} comets; give more of the name:{}", quote(name),
                                   matches.size(), listed(matches)));
    }
  }
  Matches inKorean;
  for (const CometRecord& comet : builtIn_) {
    if (wanted.matchesInKorean(comet)) inKorean.push_back(&comet);
  }
  if (inKorean.size() == 1) return find(inKorean.front()->name);
  const std::string among =
      file_.comets.empty() ? "" : fmt::format(" among the {} in the file", file_.comets.size());
  throw InputError(fmt::format("no comet matches {}{}; the built-in ones are:{}", quote(name), among,
                               listed(matching(builtIn_, CometSearch(""), Match::anyPart))));
}

Matches CometList::search(std::string_view text, std::optional<double> byBrightnessOn) const {
  const CometSearch wanted(text);
  const auto isWanted = [&](const CometRecord& comet) {
    const auto isKoreanName = [&](const CometRecord& own) {
      return own.name == comet.name && wanted.matchesInKorean(own);
    };
    return std::ranges::any_of(kMatches, [&](Match match) { return wanted.matches(comet, match); }) ||
           std::ranges::any_of(builtIn_, isKoreanName);
  };
  Matches found;
  for (const CometRecord& comet : file_.comets) {
    if (isWanted(comet)) found.push_back(&comet);
  }
  for (const CometRecord& comet : builtIn_) {
    if (isWanted(comet) && &find(comet.name) == &comet) found.push_back(&comet);
  }
  if (byBrightnessOn) sortByBrightness(found, *byBrightnessOn);
  return found;
}

void sortByBrightness(Matches& comets, double date) {
  std::vector<std::pair<double, const CometRecord*>> ranked;
  ranked.reserve(comets.size());
  for (const CometRecord* comet : comets)
    ranked.emplace_back(predictedMagnitude(*comet, date).value_or(HUGE_VAL), comet);
  std::stable_sort(ranked.begin(), ranked.end(),
                   [](const auto& a, const auto& b) { return a.first < b.first; });
  for (std::size_t i = 0; i < comets.size(); ++i) comets[i] = ranked[i].second;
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

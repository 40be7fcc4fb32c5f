#include "scenes/comet/suggestions.h"

#include <fmt/format.h>

#include "core/parse.h"
#include "scenes/comet/world/almanac/astronomy.h"

namespace tinyworlds::comet {

std::vector<Suggestion> suggestComets(const World& world, std::string_view typed) {
  const std::optional<double> date =
      world.settings.order == ListOrder::brightness ? std::optional(world.listDate()) : std::nullopt;
  std::vector<Suggestion> rows;
  for (const CometRecord* comet : world.list().search(typed, date)) {
    Suggestion& row = rows.emplace_back(Suggestion{comet->uniqueName});
    if (!date) continue;
    const std::optional<double> magnitude = predictedMagnitude(*comet, *date);
    row.note = magnitude ? fmt::format("{:.1f}", *magnitude) : "?";
  }
  return rows;
}

std::vector<Suggestion> suggestSites(std::string_view typed) {
  const std::string wanted = lowercase(trim(typed));
  std::vector<Suggestion> rows;
  for (const Site& site : knownSites()) {
    if (lowercase(site.name()).find(wanted) != std::string::npos ||
        site.koreanName.find(wanted) != std::string::npos)
      rows.push_back({std::string(site.name())});
  }
  return rows;
}

}  // namespace tinyworlds::comet

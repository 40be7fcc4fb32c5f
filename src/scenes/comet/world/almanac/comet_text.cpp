// The Minor Planet Center's text format (CometEls.txt): one comet a line, in fixed columns.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <glm/trigonometric.hpp>

#include "core/input_error.h"
#include "core/parse.h"
#include "scenes/comet/world/almanac/calendar.h"
#include "scenes/comet/world/almanac/comet_formats.h"

namespace tinyworlds::comet {
namespace {

struct Field {
  std::size_t first;  // columns count from 1
  std::size_t last;
  Quantity quantity;
};

constexpr Field kDesignation{1, 12, {"designation"}};
constexpr Field kYear{15, 18, quantity::kYear};
constexpr Field kMonth{20, 21, quantity::kMonth};
constexpr Field kDay{23, 29, quantity::kDay};
constexpr Field kDistance{31, 39, quantity::kDistance};
constexpr Field kEccentricity{42, 49, quantity::kEccentricity};
constexpr Field kArgument{52, 59, quantity::kArgument};
constexpr Field kNode{62, 69, quantity::kNode};
constexpr Field kInclination{72, 79, quantity::kInclination};
constexpr Field kEpoch{82, 89, {"epoch", 10101, 99991231}};
constexpr Field kMagnitude{92, 95, quantity::kMagnitude};
constexpr Field kSlope{97, 100, quantity::kSlope};
constexpr Field kName{103, 158, {"name"}};

std::string_view textOf(std::string_view line, const Field& field) {
  if (line.size() < field.first) return {};
  return trim(line.substr(field.first - 1, field.last - field.first + 1));
}

[[noreturn]] void reject(std::string_view line, const Field& field, std::string_view expected) {
  throw InputError(fmt::format("the {} in columns {}-{} is {}, but must be {}", field.quantity.name,
                               field.first, field.last, quote(textOf(line, field)), expected));
}

double numberOf(std::string_view line, const Field& field) {
  // A digit just outside the field means that the line has slipped, and the rest would be misread.
  for (const std::size_t outside : {field.first - 2, field.last}) {
    if (outside < line.size() && line[outside] != ' ') reject(line, field, "set between spaces");
  }
  const std::optional<double> number = parseNumber(textOf(line, field));
  if (!number || *number < field.quantity.min || *number > field.quantity.max) {
    reject(line, field, fmt::format("a number from {} to {}", field.quantity.min, field.quantity.max));
  }
  return *number;
}

int wholeNumberOf(std::string_view line, const Field& field) {
  const double number = numberOf(line, field);
  if (number != std::floor(number)) reject(line, field, "a whole number");
  return static_cast<int>(number);
}

double perihelionDateOf(std::string_view line) {
  const int year = wholeNumberOf(line, kYear);
  const int month = wholeNumberOf(line, kMonth);
  const std::optional<double> date = perihelionDateFrom(year, month, numberOf(line, kDay));
  if (!date) reject(line, kDay, "a day of that month");
  return date.value_or(0);
}

std::optional<double> epochOf(std::string_view line) {
  if (textOf(line, kEpoch).empty()) return std::nullopt;
  const int packed = wholeNumberOf(line, kEpoch);
  const std::optional<double> epoch = historicalJulianDate(packed / 10000, packed / 100 % 100, packed % 100);
  if (!epoch) reject(line, kEpoch, "a date as YYYYMMDD, or blank");
  return epoch;
}

// A column is a character, and one of UTF-8 may take several bytes. A name that fills its field in bytes
// therefore runs on, to that many characters.
std::string_view nameOf(std::string_view line) {
  if (line.size() <= kName.last || line.substr(kName.last - 1, 2) == "  ") return textOf(line, kName);
  const auto continuesCharacter = [](unsigned char byte) { return (byte & 0xC0) == 0x80; };
  std::size_t end = kName.first - 1;
  for (std::size_t column = kName.first; column <= kName.last && end < line.size(); ++column) {
    ++end;
    while (end < line.size() && continuesCharacter(line[end])) ++end;
  }
  return textOf(line, {kName.first, end, kName.quantity});
}

// A title has no decimal points where the numbers do, and no year where the year is. A damaged line has some.
bool resemblesComet(std::string_view line) {
  constexpr std::array<std::size_t, 6> kPoints{25, 33, 43, 55, 65, 75};
  const auto points = std::count_if(kPoints.begin(), kPoints.end(), [&](std::size_t column) {
    return column <= line.size() && line[column - 1] == '.';
  });
  const bool typed = line.size() >= 5 && std::string_view("CPDAIX").find(line[4]) != std::string_view::npos;
  return points >= 2 || (typed && parseNumber(textOf(line, kYear))) ||
         std::count(line.begin(), line.end(), '.') >= 6;
}

}  // namespace

CometRecord parseCometLine(std::string_view line) {
  if (line.size() < kInclination.last - 2) {
    throw InputError(fmt::format("it ends at column {}, but the orbit takes up to column {}", line.size(),
                                 kInclination.last));
  }
  CometRecord comet;
  comet.perihelionDate = perihelionDateOf(line);
  comet.elements.perihelion = numberOf(line, kDistance);
  comet.elements.eccentricity = numberOf(line, kEccentricity);
  comet.elements.argumentOfPerihelion = glm::radians(numberOf(line, kArgument));
  comet.elements.ascendingNode = glm::radians(numberOf(line, kNode));
  comet.elements.inclination = glm::radians(numberOf(line, kInclination));
  comet.epoch = epochOf(line);
  comet.hasMagnitude = !textOf(line, kMagnitude).empty();
  if (comet.hasMagnitude) comet.light.absoluteMagnitude = numberOf(line, kMagnitude);
  if (!textOf(line, kSlope).empty()) comet.light.slope = numberOf(line, kSlope);
  comet.designation = textOf(line, kDesignation);
  comet.name = nameOf(line);
  if (!completeRecord(comet)) reject(line, kName, "given where there is no designation");
  return comet;
}

void readCometText(std::string_view text, CometCollector& comets) {
  std::size_t filled = 0;
  for (std::size_t number = 1; !text.empty(); ++number) {
    const std::string_view line = takeLine(text);
    if (trim(line).empty()) continue;
    if (comets.empty() && ++filled > CometCollector::kMaxBeforeFirstComet) return;
    const bool plausible = resemblesComet(line);
    if (!plausible && (comets.empty() || line.starts_with('#'))) continue;
    if (!plausible && comets.listsNoMore()) {
      comets.skipUnread();
    } else {
      comets.add("line", number, [&] { return parseCometLine(line); });
    }
  }
}

}  // namespace tinyworlds::comet

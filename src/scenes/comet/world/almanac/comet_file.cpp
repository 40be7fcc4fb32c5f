#include "scenes/comet/world/almanac/comet_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <glm/trigonometric.hpp>
#include <unordered_map>
#include <unordered_set>

#include "core/input_error.h"
#include "core/parse.h"
#include "scenes/comet/world/almanac/calendar.h"

namespace tinyworlds::comet {
namespace {

constexpr std::size_t kMaxListedLines = 100;
constexpr std::size_t kMaxLinesBeforeFirstComet = 1000;  // past this, it is some other kind of file

struct Field {
  std::size_t first;  // columns count from 1
  std::size_t last;
  std::string_view name;
  double min = 0;
  double max = 0;
};

constexpr Field kDesignation{1, 12, "designation"};
constexpr Field kYear{15, 18, "perihelion year", 1, 9999};
constexpr Field kMonth{20, 21, "perihelion month", 1, 12};
constexpr Field kDay{23, 29, "perihelion day", 0, 32};
constexpr Field kDistance{31, 39, "perihelion distance", 0.0001, 1000};
constexpr Field kEccentricity{42, 49, "eccentricity", 0, 100};
constexpr Field kArgument{52, 59, "argument of perihelion", 0, 360};
constexpr Field kNode{62, 69, "ascending node", 0, 360};
constexpr Field kInclination{72, 79, "inclination", 0, 180};
constexpr Field kEpoch{82, 89, "epoch", 10101, 99991231};
constexpr Field kMagnitude{92, 95, "absolute magnitude", -10, 99};
constexpr Field kSlope{97, 100, "magnitude slope", -10, 99};
constexpr Field kName{103, 158, "name"};

std::string_view textOf(std::string_view line, const Field& field) {
  if (line.size() < field.first) return {};
  return trim(line.substr(field.first - 1, field.last - field.first + 1));
}

[[noreturn]] void reject(std::string_view line, const Field& field, std::string_view expected) {
  throw InputError(fmt::format("the {} in columns {}-{} is {}, but must be {}", field.name, field.first,
                               field.last, quote(textOf(line, field)), expected));
}

double numberOf(std::string_view line, const Field& field) {
  // A digit just outside the field means that the line has slipped, and the rest would be misread.
  for (const std::size_t outside : {field.first - 2, field.last}) {
    if (outside < line.size() && line[outside] != ' ') reject(line, field, "set between spaces");
  }
  const std::optional<double> number = parseNumber(textOf(line, field));
  if (!number || *number < field.min || *number > field.max) {
    reject(line, field, fmt::format("a number from {} to {}", field.min, field.max));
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
  const double day = numberOf(line, kDay);
  // Rounding can give day 0.9999 or the day after the month's last, but no more.
  const int wholeDay = std::max(1, static_cast<int>(day));
  if (const auto start = historicalJulianDate(year, month, wholeDay)) return *start + (day - wholeDay);
  const std::optional<double> dayBefore = historicalJulianDate(year, month, wholeDay - 1);
  if (!dayBefore || day != wholeDay) reject(line, kDay, "a day of that month");
  return dayBefore.value_or(0) + 1;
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
  return textOf(line, {kName.first, end, kName.name});
}

std::string withoutControls(std::string text) {
  std::replace_if(
      text.begin(), text.end(), [](unsigned char c) { return c < ' ' || c == 127; }, ' ');
  return text;
}

// Names are looked up in any case, so they must differ by more than that.
void makeNamesUnique(std::vector<CometRecord>& comets) {
  std::unordered_set<std::string> taken;
  std::vector<CometRecord*> repeats;
  for (CometRecord& comet : comets) {
    if (!taken.insert(lowercase(comet.name)).second) repeats.push_back(&comet);
  }
  for (CometRecord* comet : repeats) {
    do {
      comet->uniqueName += " (" + withoutControls(comet->designation) + ')';
    } while (!taken.insert(lowercase(comet->uniqueName)).second);
  }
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
  comet.openingDate =
      std::clamp(std::floor(comet.perihelionDate) + 0.5, kFirstDate, std::floor(kLastDate) - 0.5);
  comet.elements.perihelion = numberOf(line, kDistance);
  comet.elements.eccentricity = numberOf(line, kEccentricity);
  comet.elements.argumentOfPerihelion = glm::radians(numberOf(line, kArgument));
  comet.elements.ascendingNode = glm::radians(numberOf(line, kNode));
  comet.elements.inclination = glm::radians(numberOf(line, kInclination));
  comet.epoch = epochOf(line);
  if (!textOf(line, kMagnitude).empty()) comet.absoluteMagnitude = numberOf(line, kMagnitude);
  if (!textOf(line, kSlope).empty()) comet.magnitudeSlope = numberOf(line, kSlope);

  comet.designation = textOf(line, kDesignation);
  comet.name = trim(withoutControls(std::string(nameOf(line))));
  if (comet.name.empty()) comet.name = trim(withoutControls(comet.designation));
  if (comet.name.empty()) reject(line, kName, "given where there is no designation");
  // The type letter alone names nothing.
  if (comet.designation.size() <= 1) comet.designation = comet.name;
  comet.uniqueName = comet.name;
  return comet;
}

CometFile parseCometFile(std::string_view text, std::string_view fileName) {
  CometFile file;
  std::unordered_map<std::string, std::size_t> slots;
  std::size_t skipped = 0;
  std::size_t filled = 0;
  for (std::size_t number = 1; !text.empty(); ++number) {
    const std::string_view line = takeLine(text);
    if (trim(line).empty()) continue;
    if (file.comets.empty() && ++filled > kMaxLinesBeforeFirstComet) break;
    const bool plausible = resemblesComet(line);
    if (!plausible && (file.comets.empty() || line.starts_with('#'))) continue;
    if (!plausible && skipped >= kMaxListedLines) {
      ++skipped;
      continue;
    }
    try {
      CometRecord comet = parseCometLine(line);
      const auto [slot, isNew] = slots.try_emplace(comet.designation, file.comets.size());
      if (isNew) {
        file.comets.push_back(std::move(comet));
      } else if (comet.epoch >= file.comets[slot->second].epoch) {
        file.comets[slot->second] = std::move(comet);
      }
    } catch (const InputError& error) {
      if (++skipped > kMaxListedLines) continue;
      file.warnings.push_back(fmt::format("{}: line {} is skipped: {}", fileName, number, error.what()));
    }
  }
  if (file.comets.empty()) {
    throw InputError(
        fmt::format("{}: no comet found; expected the Minor Planet Center's format, as in CometEls.txt: "
                    "one comet a line, in fixed columns{}",
                    fileName, file.warnings.empty() ? "" : "\n" + file.warnings.front()));
  }
  if (skipped > kMaxListedLines) {
    file.warnings.push_back(
        fmt::format("{}: {} more lines are skipped", fileName, skipped - kMaxListedLines));
  }
  makeNamesUnique(file.comets);
  return file;
}

}  // namespace tinyworlds::comet

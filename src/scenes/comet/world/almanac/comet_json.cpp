// The JSON formats. Each entry is first made into one object of named values.
#include <fmt/format.h>

#include <cmath>
#include <glm/trigonometric.hpp>
#include <nlohmann/json.hpp>

#include "core/input_error.h"
#include "core/parse.h"
#include "scenes/comet/world/almanac/calendar.h"
#include "scenes/comet/world/almanac/comet_formats.h"

namespace tinyworlds::comet {
namespace {

using nlohmann::json;

// Null if the object lacks it.
const json& member(const json& object, const char* key) {
  static const json kNull;
  const auto found = object.find(key);
  return found == object.end() ? kNull : *found;
}

std::string stringAt(const json& entry, const char* key) {
  const json& value = member(entry, key);
  if (value.is_number_integer()) return value.dump();
  return value.is_string() ? std::string(trim(value.get_ref<const std::string&>())) : "";
}

bool has(const json& entry, const char* key) {
  return member(entry, key).is_number() || !stringAt(entry, key).empty();
}

// JPL writes most numbers as strings.
double numberAt(const json& entry, const char* key, const Quantity& quantity) {
  if (!has(entry, key)) throw InputError(fmt::format("it has no {} (\"{}\")", quantity.name, key));
  const json& value = member(entry, key);
  const std::optional<double> number =
      value.is_number() ? value.get<double>() : parseNumber(stringAt(entry, key));
  if (number && *number >= quantity.min && *number <= quantity.max) return *number;
  throw InputError(fmt::format("the {} (\"{}\") is {}, but must be a number from {} to {}", quantity.name,
                               key, quote(value.is_number() ? value.dump() : stringAt(entry, key)),
                               quantity.min, quantity.max));
}

int wholeNumberAt(const json& entry, const char* key, const Quantity& quantity) {
  const double number = numberAt(entry, key, quantity);
  if (number != std::floor(number))
    throw InputError(fmt::format("the {} (\"{}\") must be a whole number", quantity.name, key));
  return static_cast<int>(number);
}

OrbitalElements elementsAt(const json& entry, const char* distance, const char* argument, const char* node) {
  return {.perihelion = numberAt(entry, distance, quantity::kDistance),
          .eccentricity = numberAt(entry, "e", quantity::kEccentricity),
          .inclination = glm::radians(numberAt(entry, "i", quantity::kInclination)),
          .ascendingNode = glm::radians(numberAt(entry, node, quantity::kNode)),
          .argumentOfPerihelion = glm::radians(numberAt(entry, argument, quantity::kArgument))};
}

CometRecord fromMinorPlanetCenter(const json& entry) {
  CometRecord comet;
  const int year = wholeNumberAt(entry, "Year_of_perihelion", quantity::kYear);
  const int month = wholeNumberAt(entry, "Month_of_perihelion", quantity::kMonth);
  const std::optional<double> perihelion =
      perihelionDateFrom(year, month, numberAt(entry, "Day_of_perihelion", quantity::kDay));
  if (!perihelion) throw InputError("the perihelion day must be a day of that month");
  comet.perihelionDate = *perihelion;
  comet.elements = elementsAt(entry, "Perihelion_dist", "Peri", "Node");
  if (has(entry, "Epoch_year")) {
    comet.epoch = historicalJulianDate(wholeNumberAt(entry, "Epoch_year", {"epoch's year", 1, 9999}),
                                       wholeNumberAt(entry, "Epoch_month", {"epoch's month", 1, 12}),
                                       wholeNumberAt(entry, "Epoch_day", {"epoch's day", 1, 31}));
    if (!comet.epoch) throw InputError("the epoch's day must be a day of that month");
  }
  comet.hasMagnitude = has(entry, "H");
  if (comet.hasMagnitude) comet.light.absoluteMagnitude = numberAt(entry, "H", quantity::kMagnitude);
  if (has(entry, "G")) comet.light.slope = numberAt(entry, "G", quantity::kSlope);

  // As in columns 1 to 12 of the text. A fragment may have the number of its parent, and nothing else.
  comet.name = stringAt(entry, "Designation_and_name");
  const std::string number = stringAt(entry, "Comet_num");
  const std::string packed = stringAt(entry, "Provisional_packed_desig");
  const std::string type = stringAt(entry, "Orbit_type");
  if (number.empty()) {
    comet.designation = type + packed;
  } else if (comet.name.empty() || comet.name.starts_with(number + type + '/')) {
    comet.designation = trim(fmt::format("{:0>4}{}{:>7}", number, type, packed));
  }
  if (!completeRecord(comet)) throw InputError("it has no name (\"Designation_and_name\")");
  return comet;
}

CometRecord fromJpl(const json& entry) {
  constexpr double kModifiedJulianZero = 2400000.5;
  CometRecord comet;
  comet.elements = elementsAt(entry, "q", "w", "om");
  comet.perihelionDate = numberAt(entry, "tp", {"Julian date of perihelion", kFirstDate - 2, kLastDate});
  for (const auto& [key, zero] :
       {std::pair{"epoch", 0.0}, {"epoch.mjd", kModifiedJulianZero}, {"epoch_mjd", kModifiedJulianZero}}) {
    if (has(entry, key)) comet.epoch = zero + numberAt(entry, key, {"epoch", -zero, kLastDate - zero});
  }
  comet.hasMagnitude = has(entry, "M1");
  if (comet.hasMagnitude) comet.light.absoluteMagnitude = numberAt(entry, "M1", quantity::kMagnitude);
  if (has(entry, "K1")) comet.light.slope = numberAt(entry, "K1", quantity::kSlope) / 2.5;
  for (const char* key : {"full_name", "fullname", "pdes", "name"}) {
    if (comet.name.empty()) comet.name = stringAt(entry, key);
  }
  if (!completeRecord(comet)) throw InputError("it has no name (\"full_name\")");
  return comet;
}

// A query's row: its values are in the order of the fields.
json entryOfRow(const json& fields, const json& row) {
  json entry = json::object();
  for (std::size_t i = 0; row.is_array() && i < std::min(fields.size(), row.size()); ++i) {
    if (fields[i].is_string()) entry[fields[i].get<std::string>()] = row[i];
  }
  return entry;
}

// The answer to a look-up of one object: its values are in lists of {"name", "value"}.
json entryOfLookup(const json& root) {
  const json& orbit = member(root, "orbit");
  json entry{{"fullname", member(member(root, "object"), "fullname")}, {"epoch", member(orbit, "epoch")}};
  for (const json* list : {&member(orbit, "elements"), &member(root, "phys_par")}) {
    for (const json& item : *list) entry[stringAt(item, "name")] = member(item, "value");
  }
  return entry;
}

// Millions of open brackets would take gigabytes to parse, and overflow the stack when copied.
bool nestsTooDeeply(std::string_view text) {
  constexpr int kMaxDepth = 32;
  int depth = 0;
  bool inString = false;
  for (std::size_t i = 0; i < text.size() && depth <= kMaxDepth; ++i) {
    const char c = text[i];
    if (c == '\\') ++i;
    if (c == '"') inString = !inString;
    if (!inString && (c == '[' || c == '{')) ++depth;
    if (!inString && (c == ']' || c == '}')) --depth;
  }
  return depth > kMaxDepth;
}

}  // namespace

void readCometJson(std::string_view text, CometCollector& comets) {
  if (nestsTooDeeply(text)) comets.refuse("this JSON nests too deeply to be a list of comets");
  json root;
  try {
    root = json::parse(text);
  } catch (const json::parse_error& error) {
    const std::string_view before = text.substr(0, error.byte);
    comets.refuse(fmt::format("the JSON is broken at line {}", 1 + std::ranges::count(before, '\n')));
  } catch (const json::exception&) {
    comets.refuse("the JSON has a number that is too large");
  }

  const auto addAll = [&](const json& entries, const auto& read) {
    for (std::size_t i = 0; i < entries.size(); ++i) {
      if (comets.empty() && i >= CometCollector::kMaxBeforeFirstComet) return;
      comets.add("entry", i + 1, [&] { return read(entries[i]); });
    }
  };
  const json& fields = member(root, "fields");
  if (root.is_array()) {
    addAll(root, fromMinorPlanetCenter);
  } else if (fields.is_array() && member(root, "data").is_array()) {
    addAll(member(root, "data"), [&](const json& row) { return fromJpl(entryOfRow(fields, row)); });
  } else if (root.contains("orbit")) {
    comets.add("entry", 1, [&] { return fromJpl(entryOfLookup(root)); });
  }
}

}  // namespace tinyworlds::comet

// Reads the Minor Planet Center's comet elements (CometEls.txt): one comet a line, in fixed columns.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "techniques/universal_orbit.h"

namespace tinyworlds::comet {

inline constexpr std::size_t kMaxCometFileBytes = 50'000'000;

struct CometRecord {
  std::string designation;  // packed, as in columns 1 to 12; it tells comets apart
  std::string name;
  std::string uniqueName;  // the name, with the designation if an earlier comet of the file has that name too
  OrbitalElements elements;  // in au, on the ecliptic of J2000
  double perihelionDate = 0;
  double openingDate = 0;       // a midnight; shown unless another is asked for
  std::optional<double> epoch;  // the date at which the elements are right
  std::optional<double> absoluteMagnitude;
  double magnitudeSlope = 4;
};

struct CometFile {
  std::vector<CometRecord> comets;
  std::vector<std::string> warnings;  // the lines that were skipped, and why
};

// Throws an InputError that names the field at fault.
CometRecord parseCometLine(std::string_view line);

// Of two lines for one comet, the later epoch wins. Throws InputError if no line is a comet's.
CometFile parseCometFile(std::string_view text, std::string_view fileName);

}  // namespace tinyworlds::comet

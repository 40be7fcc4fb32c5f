// Reads a file of comets: the Minor Planet Center's text or JSON, or JPL's JSON, each plain or gzipped.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "scenes/comet/world/almanac/comet_record.h"

namespace tinyworlds::comet {

inline constexpr std::size_t kMaxCometFileBytes = 50'000'000;  // packed or unpacked

struct CometFile {
  std::vector<CometRecord> comets;
  std::vector<std::string> warnings;  // the entries that were skipped, and why
};

// One line of CometEls.txt. Throws an InputError that names the field at fault.
CometRecord parseCometLine(std::string_view line);

// The contents decide the format, not the name. Of two entries for one comet, the later epoch wins.
// Throws InputError if it holds no comet.
CometFile parseCometFile(std::string_view bytes, std::string_view fileName);

}  // namespace tinyworlds::comet

// A libFuzzer entry for the comet file and date readers.
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <glm/geometric.hpp>

#include "core/input_error.h"
#include "scenes/comet/world/almanac/astronomy.h"
#include "scenes/comet/world/almanac/calendar.h"
#include "scenes/comet/world/almanac/comet_file.h"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace tinyworlds;
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  double date = 2460000;
  try {
    date = comet::parseDate(text.substr(0, text.find('\n')));
    comet::formatDate(date);
  } catch (const InputError&) {  // a refusal is a right answer
  }
  try {
    for (const comet::CometRecord& record : comet::parseCometFile(text, "input").comets) {
      const OrbitState grain = comet::grainState(comet::nucleusState(record, date), 1.5, 1);
      if (!std::isfinite(glm::length(grain.position))) std::abort();
    }
  } catch (const InputError&) {
  }
  return 0;
}

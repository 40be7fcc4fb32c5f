// The state of a run as CSV. The columns are those of whatever runs first; if the scene is changed later,
// the cells that the new one does not have stay empty.
#pragma once

#include <ostream>
#include <string>
#include <string_view>
#include <vector>

#include "core/runner.h"

namespace tinyworlds {

class TraceWriter {
 public:
  TraceWriter(std::ostream& csv, const Runner& runner);  // writes the header
  void writeRow();

 private:
  void sample();

  std::ostream* csv_;
  const Runner* runner_;
  std::vector<std::string_view> header_;
  std::vector<std::string_view> names_;
  std::vector<TraceCell> cells_;
  std::string row_;
};

}  // namespace tinyworlds

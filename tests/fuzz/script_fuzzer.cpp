// Any bytes must give either an InputError or a script that survives being written and read again.
#include <cstdint>
#include <cstdlib>

#include "core/input_error.h"
#include "core/script.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace tinyworlds;
  Script script;
  try {
    script = parseScript({reinterpret_cast<const char*>(data), size}, "fuzz");
  } catch (const InputError&) {
    return 0;
  }
  const std::string written = formatScript(script);
  if (formatScript(parseScript(written, "written")) != written) std::abort();
  return 0;
}

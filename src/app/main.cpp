#include <iostream>

#include "app/application.h"
#include "app/modes.h"
#include "app/platform.h"
#include "core/input_error.h"
#include "core/listing.h"
#include "scenes/catalog.h"
#include "scenes/comet/world/almanac/ephemeris.h"

namespace tinyworlds {
namespace {

int run(const Options& options) {
  if (!options.printAndExit.empty()) {
    std::cout << options.printAndExit;
    return 0;
  }
  if (options.list) {
    std::cout << listAsJson(SceneSet(makeScenes(nullptr))) << '\n';
    return 0;
  }
  if (options.ephemeris) {
    comet::writeEphemeris({options.cometFile, options.comet, options.date, options.grains}, std::cout,
                          std::cerr);
    return 0;
  }
  checkOptions(options);
  platform::catchSignals();
  if (options.bench) return runBenchmark(options);
  return options.headless ? runHeadless(options) : runInWindow(options);
}

}  // namespace
}  // namespace tinyworlds

int main(int argc, char** argv) {
  using namespace tinyworlds;
  try {
    const int status = run(parseOptions(platform::utf8Arguments(argc, argv)));
    if (status == 0 && !std::cout.flush()) throw std::runtime_error("cannot write to standard output");
    return status;
  } catch (const std::exception& error) {
    std::cerr << "tinyworlds: " << error.what() << '\n';
    return dynamic_cast<const InputError*>(&error) != nullptr ? 2 : 1;
  }
}

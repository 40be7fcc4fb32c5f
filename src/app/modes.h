// The three ways to run. Each returns the exit status.
#pragma once

#include "app/options.h"

namespace tinyworlds {

int runInWindow(const Options& options);
int runHeadless(const Options& options);
int runBenchmark(Options options);

}  // namespace tinyworlds

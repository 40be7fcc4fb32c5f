// The slowest seek in each scene and comparison: to the tick before a checkpoint, over a whole demonstration.
#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>
#include <string>

#include "core/runner.h"
#include "scenes/catalog.h"

namespace tinyworlds {
namespace {

void worstSeek(benchmark::State& state, const Setup& setup) {
  Runner runner(makeScenes(nullptr), setup);
  runner.useRealClock();
  runner.runUntil(kDemoSeconds + 4);
  const std::int64_t last = runner.ticks();
  for ([[maybe_unused]] auto iteration : state) {
    std::chrono::duration<double> worst{0};
    for (std::int64_t tick = History::kInterval; tick <= last; tick += History::kInterval) {
      const auto start = std::chrono::steady_clock::now();
      runner.seek(tick);
      worst = std::max<std::chrono::duration<double>>(worst, std::chrono::steady_clock::now() - start);
    }
    state.SetIterationTime(worst.count());
  }
}

bool registerWorstSeeks() {
  const auto add = [](std::string_view id, const Setup& setup) {
    benchmark::RegisterBenchmark(("WorstSeek/" + std::string(id)).c_str(), worstSeek, setup)
        ->UseManualTime()
        ->Iterations(3)
        ->Unit(benchmark::kMillisecond);
  };
  const SceneSet scenes(makeScenes(nullptr));
  for (const auto& scene : scenes.all()) add(scene->info().id, {.scene = std::string(scene->info().id)});
  for (const SceneSet::SceneComparison& entry : scenes.comparisons())
    add(entry.comparison->id, {.comparison = std::string(entry.comparison->id)});
  return true;
}

[[maybe_unused]] const bool kWorstSeeksRegistered = registerWorstSeeks();

}  // namespace
}  // namespace tinyworlds

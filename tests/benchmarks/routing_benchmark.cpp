// How long a route takes to plan. The budget is 5 ms, and worst_share_of_budget must stay under 1.
#include <benchmark/benchmark.h>

#include <algorithm>
#include <ctime>
#include <memory>
#include <vector>

#include "scenes/planet/world/world.h"
#include "techniques/noise.h"

namespace tinyworlds::planet {
namespace {

// A plan's time is processor time, and the least of three tries, so other programs hardly count.
void planRoutes(benchmark::State& state) {
  constexpr double kBudget = 5;  // milliseconds
  const auto seed = static_cast<std::uint32_t>(state.range(0));
  const Settings settings;
  World world(settings, std::make_shared<const Landscape>(seed, Terrain::hills));
  std::vector<double> quickest(200, 1e9);
  for ([[maybe_unused]] auto iteration : state) {
    Random random(seed);
    for (double& milliseconds : quickest) {
      const bool first = &milliseconds == quickest.data();
      world.teleport(first ? Geography::start() : random.direction());
      const glm::dvec3 goal = first ? -Geography::start() : random.direction();
      const std::clock_t start = std::clock();
      world.walkTo(goal);
      milliseconds =
          std::min(milliseconds, 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    }
  }
  state.counters["antipode_ms"] = quickest.front();
  std::ranges::sort(quickest);
  state.counters["median_ms"] = quickest[quickest.size() / 2];
  state.counters["worst_ms"] = quickest.back();
  state.counters["worst_share_of_budget"] = quickest.back() / kBudget;
}
BENCHMARK(planRoutes)->Arg(7)->Arg(11)->Arg(93)->Arg(114)->Iterations(3)->Unit(benchmark::kMillisecond);

void buildLandscape(benchmark::State& state) {
  for ([[maybe_unused]] auto iteration : state) {
    const Landscape landscape(7, Terrain::hills);
    benchmark::DoNotOptimize(landscape.routeMap().cells().data());
  }
}
BENCHMARK(buildLandscape)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace tinyworlds::planet

// What a particle costs in a 60 Hz frame round perihelion, at three sizes of pool. Compare per_particle
// between the sizes of one run.
#include <benchmark/benchmark.h>

#include "core/input.h"
#include "scenes/comet/view/tail_image.h"
#include "scenes/comet/world/teaching_pass.h"

namespace tinyworlds::comet {
namespace {

constexpr int kFramesTimed = 120;

// Times two ticks and then `draw`, frame by frame.
template <typename Draw>
void timeCometFrames(benchmark::State& state, Draw draw) {
  Settings settings;
  settings.tails.particles = static_cast<int>(state.range(0));
  TeachingPass pass(settings);
  pass.restart(7);
  for (int tick = 0; tick < TeachingPass::kSeconds * kTicksPerSecond / 2 - kFramesTimed; ++tick) pass.tick();
  double particles = 0;
  for ([[maybe_unused]] auto frame : state) {
    pass.tick();
    pass.tick();
    const Moment moment = pass.moment(1, Viewpoint::space);
    draw(pass.tails(moment), moment);
    particles += static_cast<double>(pass.ionCount() + pass.dustCount());
  }
  state.counters["per_particle"] = {particles, benchmark::Counter::kIsRate | benchmark::Counter::kInvert};
}

// Moving, ageing, removing and releasing, then writing each particle's place and light to a buffer.
void cometUpdateAndFill(benchmark::State& state) {
  ParticleBatch batch;
  timeCometFrames(state, [&](const TailState& tails, const Moment& moment) {
    for (std::size_t first = 0; first < tails.dust.pool.size(); first += batch.size) {
      placeDust(tails.dust.pool, first, moment.dustOrigin, batch);
    }
    for (std::size_t first = 0; first < tails.ions.pool.size(); first += batch.size) {
      placeIons(tails.ions.pool, first, moment.ionFrame, 0, batch);
    }
    benchmark::DoNotOptimize(batch);
  });
}

// The same, and projecting and summing their light too, which elsewhere is the rasteriser's work. The second
// argument is the number of threads.
void cometUpdateAndGather(benchmark::State& state) {
  TailImage image(static_cast<std::size_t>(state.range(1)));
  timeCometFrames(state, [&](const TailState& tails, const Moment& moment) {
    image.gather(PolarGrid(moment, {1, 5, 0}, {}), moment, tails, nullptr);
  });
}

BENCHMARK(cometUpdateAndFill)->Arg(11000)->Arg(100000)->Arg(1000000)->Iterations(kFramesTimed)->UseRealTime();
BENCHMARK(cometUpdateAndGather)
    ->ArgsProduct({{11000, 100000, 1000000}, {1, 2, 8}})
    ->Iterations(kFramesTimed)
    ->UseRealTime();

}  // namespace
}  // namespace tinyworlds::comet

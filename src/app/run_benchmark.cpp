// --bench. The method is in docs/performance.md.
#include <algorithm>
#include <cmath>
#include <iostream>
#include <nlohmann/json.hpp>

#include "app/application.h"
#include "app/modes.h"
#include "app/offscreen_context.h"
#include "app/platform.h"
#include "app/stopwatch.h"
#include "scenes/catalog.h"

namespace tinyworlds {
namespace {

constexpr VirtualClock kBenchClock{60, kMaxSeconds};

// One figure from each timed frame.
class Series {
 public:
  explicit Series(int frames) { values_.reserve(static_cast<std::size_t>(frames)); }
  void add(double value) { values_.push_back(value); }
  double quantile(double part) {
    std::ranges::sort(values_);
    const auto rank = static_cast<std::size_t>(std::ceil(part * static_cast<double>(values_.size())));
    return std::round(values_.at(std::max<std::size_t>(rank, 1) - 1) * 1000) / 1000;
  }
  std::int64_t medianCount() { return std::llround(quantile(0.5)); }

 private:
  std::vector<double> values_;
};

// Reading a pixel waits for the whole frame.
void finishFrame(Application& app) {
  app.drawOffscreen();
  std::array<unsigned char, 4> pixel{};
  glReadPixels(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, pixel.data());
}

nlohmann::ordered_json timeEachPass(Application& app, const gfx::Device& device, std::int64_t& frame) {
  constexpr int kFrames = 9;
  std::map<std::string_view, std::pair<Series, Series>> times;
  for (int i = 0; i < kFrames; ++i) {
    app.advance(kBenchClock, ++frame);
    app.drawOffscreen(true);
    glFinish();
    for (const gfx::Profiler::Pass& pass : device.profiler.passes()) {
      auto& series = times.try_emplace(pass.name, kFrames, kFrames).first->second;
      series.first.add(pass.cpuMs);
      series.second.add(pass.gpuMs);
    }
  }
  nlohmann::ordered_json passes;
  for (const gfx::Profiler::Pass& pass : device.profiler.passes()) {
    auto& series = times.at(pass.name);
    passes[std::string(pass.name)] = {{"cpu_ms", series.first.quantile(0.5)},
                                      {"gpu_ms", series.second.quantile(0.5)},
                                      {"triangles", pass.counts.triangles}};
  }
  return passes;
}

}  // namespace

int runBenchmark(Options options) {
  const SceneSet scenes(makeScenes(nullptr));
  const SceneInfo& scene = scenes.opening(options.setup()).scene->info();
  if (!options.script && options.comparison.empty())
    options.script = parseScript(scene.benchScript, "benchmark");

  const Stopwatch sinceLaunch;
  const OffscreenContext context;
  gfx::Device device(readBuiltInShader);
  SettingsStore nothingSaved({});
  const glm::ivec2 size = options.size.value_or(kDefaultSize);
  Application app(options, &device, nothingSaved, {.size = size});
  std::int64_t frame = 1;
  app.advance(kBenchClock, frame);
  finishFrame(app);
  const double firstFrameMs = sinceLaunch.seconds() * 1000;

  const int frames = options.benchFrames;
  const std::int64_t leadIn =
      std::llround(scene.benchTime * kBenchClock.fps) - (scene.benchCentred ? frames / 2 : 0);
  while (frame < leadIn) {
    app.advance(kBenchClock, ++frame);
    if (frame % 30 == 0 || frame == leadIn) finishFrame(app);
  }

  Series frameMs(frames), updateMs(frames), calls(frames), triangles(frames), points(frames);
  int timed = 0;
  do {
    const Stopwatch watch;
    app.advance(kBenchClock, ++frame);
    updateMs.add(watch.seconds() * 1000);
    finishFrame(app);
    frameMs.add(watch.seconds() * 1000);
    const gfx::DrawCounts counts = device.profiler.counts();
    calls.add(static_cast<double>(counts.calls));
    triangles.add(static_cast<double>(counts.triangles));
    points.add(static_cast<double>(counts.points));
  } while (++timed < frames && !platform::stopRequested());

  const platform::MemoryUse memory = platform::memoryUse();
  const bool written = app.finish();
  const nlohmann::ordered_json result{
      {"scene", scene.id},
      {"renderer", device.renderer()},
      {"size", std::to_string(size.x) + 'x' + std::to_string(size.y)},
      {"quality", kQualityNames.at(static_cast<std::size_t>(app.quality()))},
      {"msaa", device.profiler.counts().samples},
      {"frames", timed},
      {"frame_ms_median", frameMs.quantile(0.5)},
      {"frame_ms_min", frameMs.quantile(0)},
      {"frame_ms_p99", frameMs.quantile(0.99)},
      {"update_ms_median", updateMs.quantile(0.5)},
      {"draw_calls", calls.medianCount()},
      {"triangles", triangles.medianCount()},
      {"points", points.medianCount()},
      {"first_frame_ms", std::round(firstFrameMs)},
      {"rss_mb", std::llround(memory.peakMb)},
      {"pss_mb", std::llround(memory.proportionalMb)},
      {"passes", timeEachPass(app, device, frame)},
  };
  std::cout << result.dump() << '\n';
  return written ? 0 : 1;
}

}  // namespace tinyworlds

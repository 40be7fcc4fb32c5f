#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <iostream>

#include "app/offscreen_context.h"
#include "app/run_outputs.h"
#include "app/shader_files.h"
#include "core/playback.h"
#include "gfx/device.h"
#include "gfx/render_target.h"
#include "scenes/catalog.h"

using namespace tinyworlds;

int main(int argc, char** argv) try {
  const Options o = parseOptions(platform::utf8Arguments(argc, argv));
  std::cout << o.printAndExit;
  if (!o.printAndExit.empty()) return 0;
  const OffscreenContext context;
  gfx::Device device(readBuiltInShader);
  device.assetFolder = o.assets;
  const ShaderFolder folder(o.shaders);
  if (!o.shaders.empty()) device.shaders.watch([&](std::string_view path) { return folder.read(path); });
  Runner runner(makeScenes(&device), o.setup());
  if (o.script) runner.play(*o.script);
  const glm::ivec2 size = o.size.value_or(kDefaultSize);
  runner.setAspect(1.0 * size.x / size.y);
  RunOutputs outputs(o, runner, size, [](const std::string& message) { std::cerr << message << '\n'; });
  gfx::RenderTarget target(gfx::kRgba8, gfx::RenderTarget::Depth::with);
  Frame frame;
  if (o.quality && o.quality != QualityChoice::automatic) frame.quality = static_cast<Quality>(*o.quality);
  const auto draw = [&](gfx::Profiler::Timing timing) {
    device.profiler.beginFrame(timing);
    const int sides = runner.split() != nullptr ? 2 : 1;
    for (int i = 0; i < sides; ++i) {
      Scene& scene = i == 0 ? runner.scene() : runner.split()->wrong();
      while (scene.prepare(frame.quality) < 1) {
      }
      target.bind(size);
      frame.viewport = {i * size.x / sides, 0, size.x / sides, size.y};
      scene.render(frame);
    }
    device.profiler.endFrame();
    glFinish();
  };
  const VirtualClock clock{o.fps, o.seconds.value_or(runner.scene().info().benchTime)};
  for (std::int64_t n = 1; n <= clock.frames(); ++n) {
    while (runner.ticks() < clock.ticksBy(n)) runner.tick();
    outputs.addTraceRow();
  }
  Image image;
  if (outputs.wantsScreenshot() || o.bench) draw(gfx::Profiler::Timing::off);
  if (o.bench) {
    std::vector<double> ms;
    for (int i = 0; i < o.benchFrames; ++i) {
      const auto start = std::chrono::steady_clock::now();
      runner.tick();
      runner.tick();
      draw(gfx::Profiler::Timing::off);
      ms.push_back(
          std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
    }
    std::ranges::sort(ms);
    draw(gfx::Profiler::Timing::waiting);
    fmt::print("median {:.1f} ms, best {:.1f} ms\n", ms[ms.size() / 2], ms[0]);
    for (const auto& p : device.profiler.passes()) {
      fmt::print("{} cpu {:.2f} gpu {:.2f} triangles {}\n", p.name, p.cpuMs, p.gpuMs, p.counts.triangles);
    }
  }
  if (outputs.wantsScreenshot()) {
    target.bind(size);
    readPixels(size, image);
  }
  outputs.finish(&image);
  std::cerr << device.shaders.firstError();
  for (const std::string& warning : device.warnings) std::cerr << warning << '\n';
  for (const std::string& warning : runner.takeWarnings()) std::cerr << warning << '\n';
  return glGetError() == GL_NO_ERROR ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}

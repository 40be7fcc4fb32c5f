#include <algorithm>

#include "app/application.h"
#include "app/modes.h"
#include "app/offscreen_context.h"
#include "app/platform.h"
#include "app/video_progress.h"

namespace tinyworlds {
namespace {

// Without --seconds: the whole script or demonstration, or else one frame.
double lengthOfRun(const Options& options) {
  if (options.seconds) return *options.seconds;
  if (options.script)
    return static_cast<double>(std::max<std::int64_t>(firstTickFrom(options.script->length()), 1)) * kTick;
  return options.comparison.empty() ? 1 / options.fps : kDemoSeconds;
}

}  // namespace

int runHeadless(const Options& options) {
  std::optional<OffscreenContext> context;
  std::optional<gfx::Device> device;
  if (!options.screenshot.empty() || !options.video.empty()) {
    context.emplace();
    device.emplace(readBuiltInShader);
  }
  SettingsStore nothingSaved({});
  Application app(options, device ? &*device : nullptr, nothingSaved,
                  {.size = options.size.value_or(kDefaultSize)});
  if (app.outputFailed()) return 1;

  const VirtualClock clock{options.fps, lengthOfRun(options)};
  VideoProgress progress(options.video.empty() ? 0 : clock.frames());
  for (std::int64_t frame = 1; frame <= clock.frames() && !platform::stopRequested() && !app.outputFailed();
       ++frame) {
    app.advance(clock, frame);
    progress.show(frame);
  }
  return app.finish() ? 0 : 1;
}

}  // namespace tinyworlds

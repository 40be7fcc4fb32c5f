// A comparison while it runs: two instances that differ in one parameter, and the history of their errors.
#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "core/recent_values.h"
#include "core/scene.h"
#include "core/script_player.h"

namespace tinyworlds {

inline constexpr int kDemoSeconds = 20;

class Split {
 public:
  static constexpr int kTicksPerSample = 3;  // odd, so that mistakes made on every second tick are seen
  static constexpr std::size_t kSamples = kDemoSeconds * kTicksPerSecond / kTicksPerSample;
  struct Sample {
    float right;
    float wrong;
  };

  static constexpr std::size_t kWaveformTicks = 4 * kTicksPerSecond;

  // All that changes as it runs, apart from the two scenes.
  struct Progress {
    bool demoPlaying = true;
    std::int64_t ticks = 0;  // since the restart
    RecentValues<Sample, kSamples> errors{};
    RecentValues<Sample, kWaveformTicks> waveform{};
  };

  // Both sides take the model's settings, less its mistakes, and then the demonstration's.
  Split(const Scene& model, const Comparison& comparison);

  // The comparison's own parameter changes on the wrong side only; any other on both.
  void set(const event::Set& setting);
  void restart(std::uint32_t seed);
  void update(const Input& input);

  const Event* nextDemoEvent() {
    return progress_.demoPlaying ? demo_.nextDue(progress_.ticks + 1) : nullptr;
  }
  void stopDemo() { progress_.demoPlaying = false; }
  [[nodiscard]] bool demoPlaying() const { return progress_.demoPlaying; }
  [[nodiscard]] bool demoOver() const {
    return progress_.demoPlaying && progress_.ticks >= kDemoSeconds * kTicksPerSecond;
  }
  [[nodiscard]] const Script& demo() const { return demo_.script(); }

  [[nodiscard]] const Comparison& comparison() const { return *comparison_; }
  [[nodiscard]] Scene& right() const { return *right_; }
  [[nodiscard]] Scene& wrong() const { return *wrong_; }
  // The side that holds the parameter's value as the user sets it.
  [[nodiscard]] const Scene& sideFor(std::string_view key) const {
    return key == comparison_->key ? *wrong_ : *right_;
  }
  // Oldest first. The waveform has a sample for each tick, or none if the comparison has no waveform.
  [[nodiscard]] std::span<const Sample> history() const { return progress_.errors.all(); }
  [[nodiscard]] std::span<const Sample> waveform() const { return progress_.waveform.all(); }

  [[nodiscard]] const Progress& progress() const { return progress_; }
  void setProgress(const Progress& progress);  // one that was taken after a tick

 private:
  const Comparison* comparison_;
  std::unique_ptr<Scene> right_;
  std::unique_ptr<Scene> wrong_;
  ScriptPlayer demo_;
  bool started_ = false;
  Progress progress_;
};

}  // namespace tinyworlds

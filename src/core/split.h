// A comparison while it runs: two instances that differ in one parameter, and the history of their errors.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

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

  // Both sides take the model's settings, less its mistakes, and then the demonstration's.
  Split(const Scene& model, const Comparison& comparison);

  // The comparison's own parameter changes on the wrong side only; any other on both.
  void set(const event::Set& setting);
  void restart(std::uint32_t seed);
  void update(const Input& input);

  const Event* nextDemoEvent() { return demoPlaying_ ? demo_.nextDue(ticks_ + 1) : nullptr; }
  void stopDemo() { demoPlaying_ = false; }
  [[nodiscard]] bool demoPlaying() const { return demoPlaying_; }
  [[nodiscard]] bool demoOver() const { return demoPlaying_ && ticks_ >= kDemoSeconds * kTicksPerSecond; }
  [[nodiscard]] const Script& demo() const { return demo_.script(); }

  [[nodiscard]] const Comparison& comparison() const { return *comparison_; }
  [[nodiscard]] Scene& right() const { return *right_; }
  [[nodiscard]] Scene& wrong() const { return *wrong_; }
  // The side that holds the parameter's value as the user sets it.
  [[nodiscard]] const Scene& sideFor(std::string_view key) const {
    return key == comparison_->key ? *wrong_ : *right_;
  }
  [[nodiscard]] const std::vector<Sample>& history() const { return history_; }  // oldest first

 private:
  const Comparison* comparison_;
  std::unique_ptr<Scene> right_;
  std::unique_ptr<Scene> wrong_;
  ScriptPlayer demo_;
  bool demoPlaying_ = true;
  bool started_ = false;
  std::int64_t ticks_ = 0;
  std::vector<Sample> history_;
};

}  // namespace tinyworlds

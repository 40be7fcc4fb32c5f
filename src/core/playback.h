// Turns frames into ticks: on the real clock with pause and slow motion, or on a virtual one.
#pragma once

#include <cstdint>

#include "techniques/fixed_step.h"

namespace tinyworlds {

class Playback {
 public:
  static constexpr double kSlowest = 0.05;
  static constexpr double kFastest = 4;

  int ticksFor(double realSeconds);
  [[nodiscard]] double blend() const { return showLastTick_ ? 1 : step_.remainder; }

  void togglePause() { paused_ = !paused_; }
  void pauseOnLastTick();  // and shows that tick, not a blend of two
  void resume();
  void stepOnce();  // pauses, and lets one tick through
  void setRate(double rate);
  void slower();
  void faster();
  [[nodiscard]] bool paused() const { return paused_; }
  [[nodiscard]] double rate() const { return rate_; }

 private:
  FixedStepState step_;
  double rate_ = 1;
  bool paused_ = false;
  bool showLastTick_ = false;
  int singleSteps_ = 0;
};

// Frame n is at n / fps seconds. It counts in whole numbers, so no tick is ever lost to rounding.
struct VirtualClock {
  double fps = 60;
  double seconds = 0;

  [[nodiscard]] std::int64_t frames() const;
  [[nodiscard]] std::int64_t ticksBy(std::int64_t frame) const;
  [[nodiscard]] double blendAt(std::int64_t frame) const;
};

}  // namespace tinyworlds

// Picks a quality level and a resolution that hold a steady frame rate (dynamic resolution scaling).
#pragma once

#include <array>
#include <cstddef>

#include "core/frame.h"

namespace tinyworlds {

// The choices are one ladder: each level from full resolution down to half, and then the level below.
// It judges by the median of half a second of frames, so a stall changes nothing. Make a new one when the
// scene changes.
class AutoQuality {
 public:
  AutoQuality(bool softwareRenderer, double refreshSeconds);

  void addFrame(double seconds);  // without any time spent waiting for the frame cap
  [[nodiscard]] Quality level() const { return static_cast<Quality>(step_ / kResolutions.size()); }
  [[nodiscard]] float resolution() const { return kResolutions[step_ % kResolutions.size()]; }

 private:
  static constexpr std::array kResolutions{0.5F, 0.625F, 0.75F, 0.875F, 1.0F};

  void judge(double median, double elapsed);

  bool software_;
  double target_;  // seconds a frame
  std::size_t topStep_;
  std::size_t step_;
  // Seconds of good frames that it takes to climb to each step. Each climb that fails makes that longer
  // (exponential back-off), so it does not hunt between two.
  std::array<double, kQualityNames.size() * kResolutions.size()> climbDelay_{};
  bool climbed_ = false;  // the last change was a step up
  double goodSeconds_ = 0;
  std::array<double, 128> batch_{};
  std::size_t count_ = 0;
  double batchSeconds_ = 0;
};

}  // namespace tinyworlds

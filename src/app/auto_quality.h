// Picks a quality level from the renderer and the measured frame time.
#pragma once

#include <array>
#include <cstddef>

#include "core/frame.h"

namespace tinyworlds {

// It judges by the median of a batch of frames, so a stall changes nothing. It starts from the best that the
// renderer might manage and only steps down, so it cannot flicker. Make a new one when the load changes.
class AutoQuality {
 public:
  AutoQuality(bool softwareRenderer, double refreshSeconds);

  void addFrame(double seconds);  // without any time spent waiting for the frame cap
  [[nodiscard]] Quality level() const { return level_; }

 private:
  Quality level_;
  double budget_;  // seconds
  std::array<double, 31> batch_{};
  std::size_t count_ = 0;
};

}  // namespace tinyworlds

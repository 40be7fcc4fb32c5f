#include "app/auto_quality.h"

#include <algorithm>

namespace tinyworlds {

// Without a GPU, 25 frames a second with smooth edges is worth more than 60 without, and `high` is out of
// reach. With one, a frame takes a whole refresh under vsync, so only missing refreshes counts as slow.
AutoQuality::AutoQuality(bool softwareRenderer, double refreshSeconds)
    : level_(softwareRenderer ? Quality::medium : Quality::high),
      budget_(std::max(softwareRenderer ? 1.0 / 25 : 1.0 / 45, refreshSeconds * 1.4)) {}

void AutoQuality::addFrame(double seconds) {
  batch_[count_++] = seconds;
  if (count_ < batch_.size()) return;
  count_ = 0;
  const auto median = batch_.begin() + batch_.size() / 2;
  std::ranges::nth_element(batch_, median);
  if (*median > budget_ && level_ != Quality::low)
    level_ = static_cast<Quality>(static_cast<int>(level_) - 1);
}

}  // namespace tinyworlds

#include "app/auto_quality.h"

#include <algorithm>
#include <utility>

namespace tinyworlds {

// In software, `high` is out of reach even at half resolution.
AutoQuality::AutoQuality(bool softwareRenderer, double refreshSeconds)
    : software_(softwareRenderer),
      target_(std::max(softwareRenderer ? 1.0 / 30 : 0, refreshSeconds)),
      topStep_((softwareRenderer ? 2 : 3) * kResolutions.size() - 1),
      step_(topStep_) {
  climbDelay_.fill(1.5);
}

void AutoQuality::addFrame(double seconds) {
  constexpr double kBatchSeconds = 0.5;
  constexpr std::size_t kFewestFrames = 7;
  batch_[count_++] = seconds;
  batchSeconds_ += std::clamp(seconds, target_, 4 * target_);
  if (count_ < batch_.size() && (count_ < kFewestFrames || batchSeconds_ < kBatchSeconds)) return;
  double* median = batch_.data() + count_ / 2;
  std::nth_element(batch_.data(), median, batch_.data() + std::exchange(count_, 0));
  judge(*median, std::exchange(batchSeconds_, 0));
}

void AutoQuality::judge(double median, double elapsed) {
  constexpr double kTooSlow = 1.1;  // of the target
  constexpr double kRoomToSpare = 0.75;
  constexpr double kBackOff = 8;
  if (median > kTooSlow * target_) {
    goodSeconds_ = 0;
    if (step_ == 0) return;
    if (std::exchange(climbed_, false)) climbDelay_[step_] *= kBackOff;
    const bool farTooSlow = median > 2.2 * target_ && step_ % kResolutions.size() >= 2;
    step_ -= farTooSlow ? 2 : 1;
    return;
  }
  // Under vsync every frame takes one refresh, which hides any room to spare. Then it has to try.
  const bool heldByVsync = !software_ && median > 0.95 * target_;
  goodSeconds_ = median < kRoomToSpare * target_ || heldByVsync ? goodSeconds_ + elapsed : 0;
  if (step_ == topStep_ || goodSeconds_ < climbDelay_[step_ + 1]) return;
  ++step_;
  climbed_ = true;
  goodSeconds_ = 0;
}

}  // namespace tinyworlds

#include "core/playback.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "core/input.h"

namespace tinyworlds {
namespace {

constexpr std::array kRates{Playback::kSlowest, 0.1, 0.25, 0.5, 1.0, 2.0, Playback::kFastest};
constexpr double kRoundingAllowance = 1e-6;

}  // namespace

int Playback::ticksFor(double realSeconds) {
  if (paused_) return std::exchange(singleSteps_, 0);
  if (std::exchange(showLastTick_, false)) step_.remainder = 1;  // go on from the picture that was shown
  const FixedStepSettings settings{.tick = kTick / rate_};
  return ticksDue(step_, settings, realSeconds);
}

void Playback::resume() {
  paused_ = false;
  singleSteps_ = 0;
}

void Playback::pauseOnLastTick() {
  paused_ = true;
  showLastTick_ = true;
}

void Playback::stepOnce() {
  pauseOnLastTick();
  ++singleSteps_;
}

void Playback::setRate(double rate) { rate_ = std::clamp(rate, kSlowest, kFastest); }

void Playback::slower() {
  const auto* at = std::ranges::lower_bound(kRates.data(), kRates.data() + kRates.size(), rate_);
  if (at != kRates.data()) rate_ = *(at - 1);
}

void Playback::faster() {
  if (rate_ < kFastest) rate_ = *std::ranges::upper_bound(kRates, rate_);
}

std::int64_t VirtualClock::frames() const {
  return static_cast<std::int64_t>(std::ceil(seconds * fps - kRoundingAllowance));
}

std::int64_t VirtualClock::ticksBy(std::int64_t frame) const {
  const double ticks =
      std::min(static_cast<double>(frame) * kTicksPerSecond / fps, seconds * kTicksPerSecond);
  return static_cast<std::int64_t>(ticks + kRoundingAllowance);
}

double VirtualClock::blendAt(std::int64_t frame) const {
  // Where every frame falls on a tick, the picture can show that tick and so match the trace.
  if (std::fmod(kTicksPerSecond, fps) == 0) return 1;
  return std::clamp(static_cast<double>(frame) * kTicksPerSecond / fps - static_cast<double>(ticksBy(frame)),
                    0.0, 1.0);
}

}  // namespace tinyworlds

#include "fixed_step.h"

#include <algorithm>

namespace tinyworlds {

int ticksDue(FixedStepState& state, const FixedStepSettings& settings, double elapsed) {
  // 1. Add the frame's time to the accumulator.
  state.remainder += std::clamp(elapsed, 0.0, settings.maxCatchUp) / settings.tick;
  // 2. Take the whole ticks out, and leave the fraction for the next frame.
  const int ticks = static_cast<int>(state.remainder);
  state.remainder -= ticks;
  return ticks;
}

void ButtonLatch::press() {
  constexpr int kMaxUnread = 4;  // presses made during a long pause should not all play afterwards
  if (!down_) unread_ = std::min(unread_ + 1, kMaxUnread);
  down_ = true;
}

ButtonSample ButtonLatch::sample() {
  const bool pressed = unread_ > 0;
  if (pressed) --unread_;
  return {.held = down_ || pressed, .pressed = pressed};
}

}  // namespace tinyworlds

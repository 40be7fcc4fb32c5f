// A ball moves at 1 m/s in fixed ticks, and is drawn smoothly at an awkward frame rate.
#include "techniques/fixed_step.h"

#include <cmath>
#include <cstdio>

int main() {
  const tinyworlds::FixedStepSettings settings;
  tinyworlds::FixedStepState clock;
  double before = 0, now = 0, drawn = 0;

  for (int frame = 0; frame < 144; ++frame) {
    for (int ticks = ticksDue(clock, settings, 1.0 / 144); ticks > 0; --ticks) {
      before = now;
      now += settings.tick;
    }
    drawn = std::lerp(before, now, clock.remainder);
  }
  std::printf("after one second the ball is drawn at %.4f m\n", drawn);
  return std::abs(drawn - (1 - settings.tick)) < 1e-9 ? 0 : 1;  // the picture trails by one tick
}

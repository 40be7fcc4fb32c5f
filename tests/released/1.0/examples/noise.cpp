// A torch that flickers smoothly, and the same way on every machine.
#include "techniques/noise.h"

#include <algorithm>
#include <cmath>
#include <cstdio>

int main() {
  constexpr std::uint32_t kSeed = 7;
  constexpr double kFlickersPerSecond = 6;
  const auto brightness = [](double seconds) {
    return 0.8 + 0.2 * tinyworlds::valueNoise(seconds * kFlickersPerSecond, kSeed);
  };

  double largestStep = 0;
  for (int frame = 1; frame <= 600; ++frame) {
    largestStep = std::max(largestStep, std::abs(brightness(frame / 60.0) - brightness((frame - 1) / 60.0)));
  }
  // A new random value on each frame would step by up to 0.4.
  std::printf("largest step between frames: %.3f\n", largestStep);
  return largestStep > 0 && largestStep <= 0.06 ? 0 : 1;
}

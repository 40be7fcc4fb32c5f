// One hit shakes a camera, and a second later it is exactly where it was.
#include "techniques/trauma_shake.h"

#include <cstdio>

int main() {
  using namespace tinyworlds;
  const ShakeSettings settings;
  const ShakePose rest{.position = {0, 2, 10}};
  ShakeState shake;

  addTrauma(shake, settings, 1);  // something lands
  int shakenFrames = 0;
  for (int frame = 0; frame < 60; ++frame) {
    advanceShake(shake, settings, 1.0 / 60);
    const ShakePose drawn = shakenPose(rest, shake, settings);  // build the view matrix from this
    if (drawn != rest) ++shakenFrames;
  }
  std::printf("shook for %d of 60 frames\n", shakenFrames);
  return shakenFrames > 30 && shakenPose(rest, shake, settings) == rest ? 0 : 1;
}

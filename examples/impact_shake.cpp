// An engine rumbles at a third of full strength, a gun recoils once, and then all is still.
#include "techniques/impact_shake.h"

#include <algorithm>
#include <cstdio>

int main() {
  using namespace tinyworlds;
  const ShakeSettings settings;
  const ShakePose rest{.position = {0, 2, 10}};
  ImpactShake shake;

  double recoil = 0;
  for (int frame = 0; frame < 150; ++frame) {
    if (frame == 60) addKick(shake, {.push = -rest.forward * 0.3, .frequency = 8, .duration = 0.25});
    advanceImpacts(shake, settings, frame < 120 ? 0.33 : 0, 1.0 / 60);
    const ShakePose drawn = impactPose(rest, shake, settings);  // build the view matrix from this
    recoil = std::max(recoil, drawn.position.z - rest.position.z);
  }
  std::printf("thrown back by %.2f m\n", recoil);
  return recoil > 0.2 && impactPose(rest, shake, settings) == rest ? 0 : 1;
}

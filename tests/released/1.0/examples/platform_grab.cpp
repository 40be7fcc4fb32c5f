// A crate is pushed across a turntable at the north pole, and its track on the deck is straight.
#include "techniques/platform_grab.h"

#include <cmath>
#include <cstdio>

int main() {
  using namespace tinyworlds;
  const glm::dvec3 axis(0, 1, 0);
  GrabState grab = beginGrab(glm::normalize(glm::dvec3(0, 10, -2)), glm::normalize(glm::dvec3(0, 10, -1.3)));

  for (int tick = 0; tick < 240; ++tick) {
    carryGrab(grab, glm::angleAxis(0.005, axis));
    pushGrab(grab, 0.001);
    // Put the crate at grab.load.up, and the character at holderPose(grab).
  }
  const glm::dvec3 onDeck = 10.0 * (glm::angleAxis(-240 * 0.005, axis) * grab.load.up);
  std::printf("%.2f along the line, %.1e beside it\n", onDeck.z, onDeck.x);
  return onDeck.z > 1 && std::abs(onDeck.x) < 1e-9 ? 0 : 1;
}

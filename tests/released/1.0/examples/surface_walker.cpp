// A walker jumps once, and walks on to the underside of a ball.
#include "techniques/surface_walker.h"

#include <cstdio>

using namespace tinyworlds;

struct Ball : Ground {
  [[nodiscard]] Floor floorAt(const glm::dvec3& /*up*/, double /*feetRadius*/) const override {
    return {.radius = 10};
  }
};

int main() {
  const Ball ball;
  const WalkerSettings settings;
  WalkerState walker = standingWalker({.up = {0, 1, 0}, .forward = {0, 0, 1}}, ball);

  for (int tick = 0; tick < 15 * 120; ++tick) {
    stepWalker(walker, settings, {.go = 1, .jumpPressed = tick == 60}, ball, 1.0 / 120);
    // Draw the model at walker.feet(), with the axes pose.left(), pose.up and pose.forward.
  }
  std::printf("feet at y = %.2f\n", walker.feet().y);
  return walker.grounded && walker.feet().y < -9.99 ? 0 : 1;
}

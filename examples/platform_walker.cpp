// A walker jumps on a turntable at the north pole, and lands on the spot that it left.
#include "techniques/platform_walker.h"

#include <cstdio>

using namespace tinyworlds;

struct Turntable : MovingGround {
  [[nodiscard]] Floor floorAt(const glm::dvec3& up, double /*feetRadius*/) const override {
    return up.y > 0.9 ? Floor{.radius = 10.2, .id = 1} : Floor{.radius = 10, .id = 0};
  }
  [[nodiscard]] int platformOf(const Floor& floor) const override { return floor.id == 1 ? 0 : kNoPlatform; }
  [[nodiscard]] PlatformMotion motionOf(int /*platform*/) const override { return motion; }
  PlatformMotion motion;
};

int main() {
  constexpr double kDt = 1.0 / 120;
  Turntable table;
  WalkerState walker = standingWalker(advanced({}, 0.2), table);  // 2 m from the axis
  const glm::dvec3 spot = walker.feet();
  CarryState carry;
  trackFloor(walker, carry, {}, table, kDt);  // once at the start, so that the first tick carries it too

  for (int tick = 1; tick <= 240; ++tick) {
    table.motion = {table.motion.after, {{0, 0, 0}, glm::angleAxis(0.6 * tick * kDt, glm::dvec3(0, 1, 0))}};
    carryWalker(walker, carry, {}, table, kDt);
    stepWalker(walker, {}, {.jumpPressed = tick == 60}, table, kDt);
    trackFloor(walker, carry, {}, table, kDt);
  }
  const double miss = glm::distance(table.motion.after.toLocal(walker.feet()), spot);
  std::printf("%.1e m from the spot\n", miss);
  return miss < 1e-9 ? 0 : 1;
}

// A rider jumps on a lift that turns as it rises, and lands on the spot that it left.
#include "techniques/platform_carry.h"

#include <cstdio>

int main() {
  using namespace tinyworlds;
  constexpr double kDt = 1.0 / 120;
  const CarrySettings settings{.leave = LeaveRule::carry};
  const glm::dvec3 spot(2, 0, 0);
  PlatformMotion lift;
  CarryState state;
  glm::dvec3 rider = spot;
  standOn(state, 0);

  for (int tick = 1; tick <= 240; ++tick) {
    lift = {lift.after, {{0, tick * kDt, 0}, glm::angleAxis(0.6 * tick * kDt, glm::dvec3(0, 1, 0))}};
    rider = carryRider(state, settings, lift, rider, kDt).position;
    if (tick == 60) takeOff(state, settings, lift, rider, kDt);  // the jump's own rise and fall are yours
    if (tick == 150) standOn(state, 0);
  }
  const double miss = glm::distance(lift.after.toLocal(rider), spot);
  std::printf("%.1e from the spot\n", miss);
  return miss < 1e-9 ? 0 : 1;
}

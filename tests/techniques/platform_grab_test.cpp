#include "techniques/platform_grab.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "techniques/noise.h"

namespace tinyworlds {
namespace {

RC_GTEST_PROP(PlatformGrab, APushIsTheSameOnATurningFloorAsOnAStillOne, (std::uint32_t seed)) {
  Random random(seed);
  const glm::dvec3 axis = random.direction();
  const glm::dvec3 holder = random.direction();
  const glm::dvec3 heading = tangentAt(holder, random.direction());
  const double spin = random.between(-0.03, 0.03);
  const double push = random.between(-0.002, 0.002);
  GrabState grab = beginGrab(holder, stepTowards(holder, heading, 0.07));
  for (int tick = 0; tick < 300; ++tick) {
    carryGrab(grab, glm::angleAxis(spin, axis));
    pushGrab(grab, push);
  }
  const glm::dquat toFloor = glm::angleAxis(-300 * spin, axis);
  RC_ASSERT(glm::distance(toFloor * grab.load.up, stepTowards(holder, heading, 0.07 + 300 * push)) < 1e-11);
  RC_ASSERT(glm::distance(toFloor * holderPose(grab).up, stepTowards(holder, heading, 300 * push)) < 1e-11);
  RC_ASSERT(std::abs(bearingOf(holderPose(grab), grab.load.up)) < 1e-11);
}

}  // namespace
}  // namespace tinyworlds

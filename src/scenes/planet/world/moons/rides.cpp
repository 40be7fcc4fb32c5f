#include "scenes/planet/world/moons/rides.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/input.h"

namespace tinyworlds::planet::moons {

void Shuttle::tick(double length, double topSpeed) {
  constexpr double kAcceleration = 9;  // m/s²
  constexpr double kRest = 2;          // s
  restLeft -= kTick;
  if (restLeft > 0) return;
  // No faster than it can brake from in the way that is left.
  const double left = outward ? length - along : along;
  const double wanted = std::min(topSpeed, std::sqrt(2 * kAcceleration * left));
  speed = std::clamp(wanted, speed - 2 * kAcceleration * kTick, speed + kAcceleration * kTick);
  if (speed * kTick < left) {
    along += (outward ? speed : -speed) * kTick;
    return;
  }
  *this = {.along = outward ? length : 0, .outward = !outward, .restLeft = kRest};
}

void Rides::tick(double liftSpeed) {
  constexpr double kFerrySpeed = 1.8;  // m/s
  ++ticks;
  lift.tick(kLiftTravel, liftSpeed);
  ferry.tick(kFerryTravel, kFerrySpeed);
}

RigidPose Rides::poseOf(const Layout& layout, int solid) const {
  constexpr double kGreatestTilt = 0.28;  // rad
  constexpr int kRockTicks = 8 * kTicksPerSecond;
  RigidPose pose = layout.shapes[solid].pose;
  if (solid == kLift) pose.position.y += lift.along;
  if (solid == kFerry) pose.position.x -= ferry.along;
  if (solid == kSeeSaw) {
    const double phase = 2 * std::numbers::pi * static_cast<double>(ticks % kRockTicks) / kRockTicks;
    pose.orientation = glm::angleAxis(kGreatestTilt * std::sin(phase), glm::dvec3(0, 0, 1));
  }
  return pose;
}

}  // namespace tinyworlds::planet::moons

#include "platform_walker.h"

namespace tinyworlds {
namespace {

// A platform's motion in this tick. Firm ground has none.
PlatformMotion motionOrRest(const MovingGround& ground, int platform) {
  return platform == kNoPlatform ? PlatformMotion{} : ground.motionOf(platform);
}

}  // namespace

bool carryWalker(WalkerState& walker, CarryState& carry, const CarrySettings& settings,
                 const MovingGround& ground, double dt) {
  //! [carry on the ground and in the air]
  // The carrier moves the walker on the ground and in the air.
  const PlatformMotion motion = motionOrRest(ground, carry.carrier);
  const glm::dvec3 feet = walker.feet();
  const Carried carried = carryRider(carry, settings, motion, feet, dt);
  return placeCarriedWalker(walker, carry, carried, ground);
  //! [carry on the ground and in the air]
}

void trackFloor(const WalkerState& walker, CarryState& carry, const CarrySettings& settings,
                const MovingGround& ground, double dt) {
  //! [remember the carrier]
  if (walker.grounded) {
    standOn(carry, ground.platformOf(walker.floor));
  } else {
    // The floor that it left stays its carrier until it lands.
    const PlatformMotion motion = motionOrRest(ground, carry.floor);
    takeOff(carry, settings, motion, walker.feet(), dt);
  }
  //! [remember the carrier]
}

bool placeCarriedWalker(WalkerState& walker, CarryState& carry, const Carried& carried,
                        const Ground& ground) {
  SurfacePose to = walker.pose;
  if (carry.carrier != kNoPlatform || carry.velocity != glm::dvec3(0)) {
    // 1. Stand upright at the new place, turned as the platform turned.
    to.up = glm::normalize(carried.position);
    to.forward = tangentAt(to.up, carried.turn * to.forward);
    // 2. Parallel-transport the velocity kept from take-off. Left as it is, it points more and more into the
    // sky as the planet curves away, and the walker slows down.
    carry.velocity = rotationBetween(walker.pose.up, to.up) * carry.velocity;
  }
  // 3. Slide out of obstacles.
  constexpr double kMaxSlide = 0.4;  // m in one tick; more than any platform should move
  return shiftWalker(walker, ground, to, kMaxSlide);
}

}  // namespace tinyworlds

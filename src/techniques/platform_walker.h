// 행성 위의 캐릭터를 움직이는 플랫폼에 태운다. 한 틱의 순서는 플랫폼 이동, carryWalker, stepWalker,
// trackFloor다. 점프할 때 받은 속도도 구면을 따라 함께 돌려야 공중에서 속도를 잃지 않는다.
//
// Joins surface_walker.h and platform_carry.h: a walker that rides moving platforms on a planet centred on
// the origin. Lengths are in metres and times in seconds. On each tick, in this order:
//
//   1. move your platforms
//   2. carryWalker()   the platform moves the walker
//   3. stepWalker()    the walker moves itself
//   4. trackFloor()    note what it stands on, or that it has left
//
// Any other order leaves the walker one tick behind its floor. A platform carries the walker over the
// surface; the height comes from floorAt(), so a lift must report its radius there.
#pragma once

#include "platform_carry.h"
#include "surface_walker.h"

namespace tinyworlds {

// Ground of which some floors move.
class MovingGround : public Ground {
 public:
  // The platform that moves this floor, or kNoPlatform.
  [[nodiscard]] virtual int platformOf(const Floor& floor) const = 0;
  // That platform's motion in this tick. It is never asked for kNoPlatform.
  [[nodiscard]] virtual PlatformMotion motionOf(int platform) const = 0;
};

// Moves the walker with its carrier, and out of whatever has moved into it. If there is no room for that, the
// walker stays where it was and the result is false: stop the platform, or crush the walker.
bool carryWalker(WalkerState& walker, CarryState& carry, const CarrySettings& settings,
                 const MovingGround& ground, double dt);

// Tells the carry of a landing or a take-off.
void trackFloor(const WalkerState& walker, CarryState& carry, const CarrySettings& settings,
                const MovingGround& ground, double dt);

// The last step of carryWalker(): puts the walker where carryRider() has taken it, upright on the planet.
bool placeCarriedWalker(WalkerState& walker, CarryState& carry, const Carried& carried, const Ground& ground);

}  // namespace tinyworlds

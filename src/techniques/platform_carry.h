// 움직이는 플랫폼이 한 틱 동안 한 강체 운동을 그 위의 물체에 그대로 적용한다.
// 밟고 있는 플랫폼(floor)과 공중에서 따라가는 플랫폼(carrier)을 나눠 두고, 떠날 때의 규칙을 고른다.
//
// Carries a rider with any rigid platform: a turntable, a lift, a ferry, or all three at once. Lengths are in
// metres and times in seconds. Move the platforms first, then carry, then let the rider walk, all in one
// tick. The rider never slips and feels no centrifugal force. Collisions are left to the caller.
// platform_walker.h joins this to the surface walker.
#pragma once

#include <glm/gtc/quaternion.hpp>
#include <glm/vec3.hpp>

namespace tinyworlds {

// A position and an orientation, with no scale.
struct RigidPose {
  glm::dvec3 position{0};
  glm::dquat orientation{1, 0, 0, 0};

  // From the platform's own frame to the world.
  [[nodiscard]] glm::dvec3 toWorld(const glm::dvec3& local) const { return position + orientation * local; }
  // From the world to the platform's own frame.
  [[nodiscard]] glm::dvec3 toLocal(const glm::dvec3& world) const {
    return glm::conjugate(orientation) * (world - position);
  }
};

// A platform's poses at the start and the end of a tick.
struct PlatformMotion {
  RigidPose before;
  RigidPose after;

  // How far it turned in the tick.
  [[nodiscard]] glm::dquat rotation() const;
  // Where a point fixed to the platform ends up.
  [[nodiscard]] glm::dvec3 carry(const glm::dvec3& point) const;
};

// What becomes of the platform's motion when the rider takes off.
enum class LeaveRule {
  carry,     // it applies until landing
  timed,     // it applies for carryTime
  fade,      // it dies away over fadeTime
  velocity,  // the floor's velocity at take-off is added once
  none,      // it is lost
};

struct CarrySettings {
  // `carry` lands a jump on its mark; `velocity` is what physics does; `none` pulls the floor away.
  LeaveRule leave = LeaveRule::carry;
  // s, for `timed`. Shorter than a jump, the rider misses its mark; too long drags a glider round.
  double carryTime = 0.3;
  // s, for `fade`. Near 0 it acts like `none`, and far above a jump's length like `carry`.
  double fadeTime = 1.2;
  // m from the platform's position at which it lets go; 0 for never. Under its radius, jumps on it miss.
  double cutOffDistance = 0;
};

inline constexpr int kNoPlatform = -1;

struct CarryState {
  int floor = kNoPlatform;    // the platform stood on
  int carrier = kNoPlatform;  // the one whose motion applies, which outlasts the floor in the air
  bool airborne = false;
  double airTime = 0;      // s since take-off
  glm::dvec3 velocity{0};  // m/s kept from take-off, under LeaveRule::velocity
};

// Where one tick of carrying has taken the rider.
struct Carried {
  glm::dvec3 position;
  glm::dquat turn;  // apply it to the rider's heading
};

// Call while the rider stands on anything, with kNoPlatform for firm ground. It replaces the carrier.
void standOn(CarryState& state, int platform);

// Call when the rider jumps or walks off an edge, with its floor's last motion. In the air it does nothing.
void takeOff(CarryState& state, const CarrySettings& settings, const PlatformMotion& floorMotion,
             const glm::dvec3& position, double dt);

// One tick of being carried. `motion` is that of state.carrier, and is not read if there is none.
Carried carryRider(CarryState& state, const CarrySettings& settings, const PlatformMotion& motion,
                   const glm::dvec3& position, double dt);

}  // namespace tinyworlds

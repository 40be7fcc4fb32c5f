// 작은 행성 위를 걷는 캐릭터. 상태는 위쪽 · 앞쪽 · 바닥에서 뜬 높이뿐이고, 위치는 그때마다 새로 만든다.
// 앞쪽은 평행 이동으로 실어 나르고, 점프는 언제나 행성 중심 쪽으로 떨어진다.
//
// A character on a planet centred on the origin. Lengths are in world units, times in seconds, angles in
// radians. The caller supplies floors and obstacles. Gravity is the same at every height, every slope can be
// climbed, and there are no ceilings. A step must be shorter than the thinnest obstacle's radius.
#pragma once

#include <glm/vec3.hpp>
#include <limits>
#include <optional>

#include "sphere_geometry.h"

namespace tinyworlds {

struct WalkerSettings {
  double walkSpeed = 2.1;
  double turnSpeed = 2.6;
  double jumpSpeed = 3.6;
  double gravity = 9.5;
  double coyoteTime = 0.1;   // a jump still counts this long after walking off an edge
  double jumpBuffer = 0.12;  // and this long before landing
  bool doubleJump = true;
  bool glide = true;  // holding the button after the last jump slows the fall
  double glideFallSpeed = 0.5;
  double groundIgnoreTime = 0.1;  // no landing this soon after a jump
};

struct Floor {
  double radius = 1;  // from the planet's centre
  int id = 0;         // the walker follows one floor downhill, but falls from it to another
};

struct Overlap {
  glm::dvec3 outward{0};  // the unit tangent that leads out
  double depth = 0;
  int id = 0;
};

// The world as the walker's centre meets it, so obstacles are grown by the walker's radius.
class Ground {
 public:
  virtual ~Ground() = default;
  // What feet at this place and distance from the centre stand on or would fall on.
  [[nodiscard]] virtual Floor floorAt(const glm::dvec3& up, double feetRadius) const = 0;
  // The deepest overlap there with something that cannot be entered.
  [[nodiscard]] virtual std::optional<Overlap> overlapAt(const glm::dvec3& /*up*/,
                                                         double /*feetRadius*/) const {
    return std::nullopt;
  }
};

struct WalkerState {
  static constexpr double kNever = std::numeric_limits<double>::infinity();

  SurfacePose pose;
  double height = 0;  // above the floor
  Floor floor;
  double verticalSpeed = 0;
  bool grounded = true;
  bool gliding = false;
  int jumps = 0;  // since it last stood: 1 after a jump from the floor, 2 after one in the air
  double airTime = 0;
  double sinceJump = kNever;
  double sincePress = kNever;  // of a press that has not yet made a jump

  [[nodiscard]] double feetRadius() const { return floor.radius + height; }
  [[nodiscard]] glm::dvec3 feet() const { return pose.up * feetRadius(); }
};

struct WalkerControls {
  double go = 0;    // forward, in parts of the walking speed
  double turn = 0;  // left, in parts of the turning speed
  bool jumpPressed = false;
  bool jumpHeld = false;
};

struct WalkerEvents {
  double walked = 0;              // the length of the step taken
  std::optional<Overlap> bumped;  // what it first ran into
  bool jumped = false;
  std::optional<double> landingSpeed;
};

// A walker standing on the highest floor at this pose.
WalkerState standingWalker(const SurfacePose& pose, const Ground& ground);

WalkerEvents stepWalker(WalkerState& state, const WalkerSettings& settings, const WalkerControls& controls,
                        const Ground& ground, double dt);

// Moves the walker to a pose close by, as a platform does, sliding it out of whatever is in the way by up to
// `maxSlide`. If that is not enough it stays where it was, and the result is false.
bool shiftWalker(WalkerState& state, const Ground& ground, SurfacePose to, double maxSlide);

// Controls that reach a place at any speed: the walker slows down for a turn, so that it neither swings wide
// nor circles round the place, and its last step ends on it.
WalkerControls steerTowards(const WalkerState& state, const WalkerSettings& settings, const glm::dvec3& place,
                            double dt);

}  // namespace tinyworlds

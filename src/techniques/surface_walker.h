// 작은 행성 위를 걷는 캐릭터. 상태는 업 벡터, 전방 벡터, 바닥에서 뜬 높이뿐이고 위치는 매번 새로 계산한다.
// 전방 벡터는 평행 이동(parallel transport)으로 옮기고, 점프는 언제나 행성 중심 쪽으로 떨어진다.
//
// A character controller for a planet centred on the origin. Lengths are in metres, times in seconds, angles
// in radians. The caller supplies floors and obstacles. Gravity is the same at every height, every slope can
// be climbed, and there are no ceilings. A step must be shorter than the thinnest obstacle's radius.
#pragma once

#include <glm/vec3.hpp>
#include <limits>
#include <optional>

#include "sphere_geometry.h"

namespace tinyworlds {

struct WalkerSettings {
  // m/s. Near 0 the walker seems stuck; when one tick's step is wider than an obstacle, it tunnels through.
  double walkSpeed = 2.1;
  // rad/s. Too low gives a wide turning circle; too high makes it hard to aim with keys.
  double turnSpeed = 2.6;
  // m/s at take-off. A jump rises jumpSpeed² / (2 gravity): too low clears nothing, too high leaves the view.
  double jumpSpeed = 3.6;
  // m/s². Too low feels floaty; too high ends a jump before the player can steer it.
  double gravity = 9.5;
  // s. A jump still counts this long after leaving an edge. At 0 late presses are lost; above 0.3 it shows.
  double coyoteTime = 0.1;
  // s. A press waits this long for a landing. At 0 early presses are lost; above 0.3 jumps come unasked.
  double jumpBuffer = 0.12;
  // Allows one more jump in the air.
  bool doubleJump = true;
  // Holding the button after the last jump slows the fall.
  bool glide = true;
  // m/s. Near 0 the walker never comes down; above 3 a glide looks like a plain fall.
  double glideFallSpeed = 0.5;
  // s. No landing counts this soon after a jump. At 0 a slope can cancel the jump; too long delays landings.
  double groundIgnoreTime = 0.1;
};

// A surface that can be stood on.
struct Floor {
  double radius = 1;  // m from the planet's centre
  int id = 0;         // the walker follows one floor up and down, but falls from it to another
};

// How far the walker is inside an obstacle.
struct Overlap {
  glm::dvec3 outward{0};  // the unit tangent that leads out
  double depth = 0;       // m
  int id = 0;
};

// The collision queries that the caller supplies. The walker is a point, so grow obstacles by its radius.
class Ground {
 public:
  virtual ~Ground() = default;
  // The floor that feet at this place, and this far from the centre, stand on or would fall on.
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
  double height = 0;  // m above the floor
  Floor floor;
  double verticalSpeed = 0;  // m/s, away from the centre
  bool grounded = true;
  bool gliding = false;
  int jumps = 0;               // since it last stood: 1 after a jump from the floor, 2 after one in the air
  double airTime = 0;          // s since it last stood
  double sinceJump = kNever;   // s
  double sincePress = kNever;  // s since a press that has not yet made a jump

  // The distance from the planet's centre to the feet.
  [[nodiscard]] double feetRadius() const { return floor.radius + height; }
  // The position is not stored. It is rebuilt from the place and the height, so it cannot drift.
  [[nodiscard]] glm::dvec3 feet() const { return pose.up * feetRadius(); }
};

struct WalkerControls {
  double go = 0;    // forward, as a fraction of the walking speed
  double turn = 0;  // left, as a fraction of the turning speed
  bool jumpPressed = false;
  bool jumpHeld = false;
};

// What one step did, for sound and animation.
struct WalkerEvents {
  double walked = 0;              // m
  std::optional<Overlap> bumped;  // what it first ran into
  bool jumped = false;
  std::optional<double> landingSpeed;  // m/s downward, on the tick of a landing
};

// A walker standing on the highest floor at this pose.
WalkerState standingWalker(const SurfacePose& pose, const Ground& ground);

// One tick: jump, turn, fall, walk and land.
WalkerEvents stepWalker(WalkerState& state, const WalkerSettings& settings, const WalkerControls& controls,
                        const Ground& ground, double dt);

// Moves the walker to a pose close by, and pushes it out of obstacles by up to `maxSlide` (depenetration).
// If that is not enough, it stays where it was and the result is false.
bool shiftWalker(WalkerState& state, const Ground& ground, SurfacePose to, double maxSlide);

// The "arrive" steering behaviour: controls that reach a place at any speed. The walker slows down for a
// turn, so that it neither swings wide nor circles round the place, and its last step ends on it.
WalkerControls steerTowards(const WalkerState& state, const WalkerSettings& settings, const glm::dvec3& place,
                            double dt);

}  // namespace tinyworlds

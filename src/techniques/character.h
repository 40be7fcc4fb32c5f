// 어떤 모양의 월드에서도 걷는 캡슐 캐릭터 컨트롤러. 월드 축을 가정하지 않고, 업 벡터는 중력을 따라 부드럽게
// 돈다. 경사 제한, 계단, 바닥 스냅, 가변 점프, 활공, 넉백을 처리하고, 움직이는 플랫폼을 타며, 끼이면 알려
// 준다.
//
// A kinematic character controller: a capsule that collides and slides, in a world of any shape and with up
// in any direction. Lengths are in metres, times in seconds and angles in radians. On each tick, move your
// platforms and then call stepCharacter(). It allocates nothing. The character pushes nothing and has no
// mass. A platform that moves more than the capsule's radius in one tick can pass through a bystander.
#pragma once

#include <glm/vec3.hpp>
#include <limits>
#include <optional>

#include "collision_query.h"
#include "gravity_field.h"
#include "platform_carry.h"

namespace tinyworlds {

struct CharacterSettings {
  // m. Thinner slips through narrower gaps, but fast moves take more queries.
  double radius = 0.3;
  // m, from the feet to the top of the head; at least twice the radius.
  double height = 1;
  // m/s, along the ground. Too low seems stuck; too high leaves a small planet at each jump.
  double walkSpeed = 2.1;
  // rad/s, of the heading. Too low walks sideways for long; too high looks like a cut.
  double turnSpeed = 12;
  // m/s², to start, stop and turn on the ground. Under 10 feels like ice; over 100 has no weight.
  double acceleration = 30;
  // m/s², to steer in the air. At 0 a jump cannot be corrected; as high as on the ground it has no momentum.
  double airAcceleration = 9;
  // 1/s, of the level speed in the air. At 0 a fast jump can orbit a small planet for ever.
  double airDrag = 0.2;
  // m/s at take-off. A held jump rises jumpSpeed² / (2 gravity).
  double jumpSpeed = 3.6;
  // m/s², where the field's strength is 1. Too low feels floaty; too high leaves no time to steer.
  double gravity = 9.5;
  // Multiplies gravity while a jump rises with the button up. A tap rises 1 / this as high; 1 turns it off.
  double releaseGravity = 2.5;
  // m/s. It bounds the queries of a long fall. Too low looks like sinking in water.
  double maxFallSpeed = 55;
  // s. A jump still counts this long after leaving an edge. At 0 late presses are lost; above 0.3 it shows.
  double coyoteTime = 0.1;
  // s. A press waits this long for a landing. At 0 early presses are lost; above 0.3 jumps come unasked.
  double jumpBuffer = 0.12;
  // Allows one more jump in the air.
  bool doubleJump = true;
  // Holding the button after the last jump slows the fall.
  bool glide = true;
  // m/s. Near 0 it never comes down; above 3 a glide looks like a plain fall.
  double glideFallSpeed = 0.5;
  // rad, below pi / 2. Steeper ground is a wall to walk into, and a slide to land on.
  double slopeLimit = 0.87;
  // m. Lower edges are walked up. Too low stops at stairs; too high climbs the furniture.
  double stepHeight = 0.3;
  // m that the feet reach down to stay on the ground. Too low hops down stairs; too high sticks to ledges.
  double snapDistance = 0.3;
  // 1/s at which up closes on the field's. Too low leans on a small planet; too high passes on every bump.
  double upRate = 20;
  // rad/s, the limit of that turn. Too low lands on its head; too high looks like a cut.
  double maxUpSpeed = 9;
  // m/s. A platform that seems faster has been teleported, and leaves its rider behind.
  double maxPlatformSpeed = 40;
  // What becomes of a platform's motion in the air.
  CarrySettings carry{};
};

struct CharacterState {
  static constexpr double kNever = std::numeric_limits<double>::infinity();

  glm::dvec3 position{0};   // of the feet: the capsule's lowest point
  glm::dvec3 up{0};         // unit: the capsule's axis, which trails gravity's
  glm::dvec3 forward{0};    // unit, at right angles to up
  glm::dvec3 velocity{0};   // m/s, without the platform's. On the ground it is level, and laid on the slope.
  glm::dvec3 gravityUp{0};  // of the last field that reached it
  std::optional<Contact> floor{};  // nothing in the air; on a step's edge, the normal is the tread's
  CarryState carry{};
  bool rising = false;  // in a jump that releasing the button cuts short
  bool gliding = false;
  int jumps = 0;               // since it last stood: 1 after a jump from the floor, 2 after one in the air
  double airTime = 0;          // s since it last stood
  double sincePress = kNever;  // s since a press that has not yet made a jump
  double stunTime = 0;         // s until the controls work again

  [[nodiscard]] bool grounded() const { return floor.has_value(); }
};

struct CharacterControls {
  glm::dvec3 move{0};  // where to go, in the world; its length is the fraction of the walking speed, up to 1
  glm::dvec3 face{0};  // where to turn to, often the same; zero keeps the heading
  bool jumpPressed = false;
  bool jumpHeld = false;
};

// What one step did, for the game's rules, sound and animation.
struct CharacterEvents {
  glm::dvec3 worldVelocity{0};  // m/s that the feet moved, with the platform's part
  double walked = 0;            // m, on the ground and by itself
  bool jumped = false;
  std::optional<double> landingSpeed;  // m/s downward, on the tick of a landing
  bool crushed = false;  // there is no room, and it stays where it was: stop the platform, or end its life
  Contacts bumped;       // the walls, ceilings and slopes that stopped it
};

// A character at rest. `up` must not be zero. If there is ground just below, its first step stands it there.
CharacterState makeCharacter(const glm::dvec3& feet, const glm::dvec3& up, const glm::dvec3& facing);

// Its shape. Sample the gravity at `a`, the centre of the lower end, which stays put while up turns.
Capsule capsuleOf(const CharacterState& state, const CharacterSettings& settings);

// One tick. For flat ground, pass a constant such as Gravity{.up = {0, 0, 1}}.
CharacterEvents stepCharacter(CharacterState& state, const CharacterSettings& settings,
                              const CharacterControls& controls, const Gravity& gravity,
                              const CollisionQuery& world, double dt);

// Throws the character with this velocity, and ignores its controls for a time: a hit, or a spring.
void knockBack(CharacterState& state, const glm::dvec3& velocity, double stunTime);

}  // namespace tinyworlds

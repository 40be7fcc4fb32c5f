#include "character.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "sphere_geometry.h"

namespace tinyworlds {
namespace {

// The part of a vector that is at right angles to up.
glm::dvec3 levelPart(const glm::dvec3& vector, const glm::dvec3& up) {
  return vector - up * glm::dot(vector, up);
}

// The same direction with another length. A vector of next to no length has no direction, and gives zero.
glm::dvec3 withLength(const glm::dvec3& vector, double length) {
  const double before = glm::length(vector);
  return before > 1e-12 ? vector * (length / before) : glm::dvec3(0);
}

glm::dvec3 moveTowards(const glm::dvec3& from, const glm::dvec3& to, double step) {
  return glm::distance(from, to) <= step ? to : from + withLength(to - from, step);
}

// Moves a capsule through the world. It knows floors from walls, but nothing of speeds or buttons.
// To try a move, make it on a copy.
class Mover {
 public:
  Mover(const CollisionQuery& world, const CharacterSettings& settings, const Capsule& start,
        const glm::dvec3& up)
      : capsule(start),
        world_(&world),
        settings_(&settings),
        up_(up),
        minFloorCosine_(std::cos(settings.slopeLimit)) {}

  // Collide and slide. No piece of the move is longer than half the radius, so the capsule's axis never
  // crosses a wall, however thin. False if there was no room: then it stops where there last was.
  bool slide(glm::dvec3 move, bool walking, int ignoredPlatform = kNoPlatform) {
    const int pieces = 1 + static_cast<int>(glm::length(move) / (capsule.radius / 2));
    move /= pieces;
    for (int i = 0; i < pieces; ++i) {
      const Capsule target = capsule.moved(move);
      const bool fits = (walking && depenetrate(target, true, ignoredPlatform)) ||
                        depenetrate(target, false, ignoredPlatform);
      if (!fits) return false;
    }
    return true;
  }

  // A move along the ground, up a step if one is in the way, and down to the floor again.
  bool walk(const glm::dvec3& move, const glm::dvec3& lastFloorPoint) {
    const Capsule start = capsule;
    const bool fits = slide(move, true);
    if (!bumped.empty() && move != glm::dvec3(0)) {
      // Up, across and down. It counts only if it gets farther, and ends on a floor at most a step higher.
      Contacts ceiling;
      const double most = settings_->stepHeight;
      const double rise = castCapsule(*world_, start, up_, most, ceiling).value_or(most);
      Mover stepper(*world_, *settings_, start.moved(up_ * rise), up_);
      constexpr double kLeastGain = 0.01;  // of the move; rounding must not count as getting farther
      const bool farther =
          stepper.slide(move, true) &&
          glm::dot(stepper.capsule.a - capsule.a, levelPart(move, up_)) > kLeastGain * glm::dot(move, move);
      if (farther) stepper.snapDown(rise + settings_->snapDistance);
      if (stepper.floor && glm::dot(stepper.floor->point - lastFloorPoint, up_) <= most + kTouchDistance) {
        *this = stepper;
        return true;
      }
    }
    snapDown(settings_->snapDistance);
    return fits;
  }

  // Ground snapping: lowers the capsule onto a floor within reach, or else leaves it where it is.
  void snapDown(double reach) {
    Contacts touching;
    const std::optional<double> drop = castCapsule(*world_, capsule, -up_, reach, touching);
    if (!drop) return;
    const Capsule start = std::exchange(capsule, capsule.moved(-up_ * *drop));
    floor = floorAmong(touching);
    if (floor) return;
    // At the foot of a steep slope, the slope may catch it just above the floor. Slide down the rest.
    Mover lowered = *this;
    if (lowered.slide(-up_ * (capsule.radius / 4), false)) floor = lowered.floorHere();
    capsule = floor ? lowered.capsule : start;
  }

  [[nodiscard]] std::optional<Contact> floorHere() const {
    return floorAmong(contactsWithin(kTouchDistance));
  }

  // For a capsule that starts inside a fixed solid with no short way out: the nearest free place along its
  // own axes. False if it is not inside one, but only squeezed.
  bool escape(const glm::dvec3& forward) {
    const Contacts inside = contactsWithin(0);
    if (inside.empty() || inside[0].platform != kNoPlatform || inside[0].distance > -capsule.radius)
      return false;
    constexpr int kTries = 32;
    const glm::dvec3 side = glm::cross(up_, forward);
    for (int i = 1; i <= kTries; ++i) {
      for (const glm::dvec3& direction : {up_, -forward, forward, side, -side}) {
        if (depenetrate(capsule.moved(direction * (capsule.radius * i)), false, kNoPlatform)) return true;
      }
    }
    return false;
  }

  [[nodiscard]] bool isWalkable(const glm::dvec3& normal) const {
    return glm::dot(normal, up_) >= minFloorCosine_;
  }

  Capsule capsule;
  std::optional<Contact> floor;  // set by snapDown()
  Contacts bumped;               // the planes that have pushed it, but for floors while it walks

 private:
  [[nodiscard]] Contacts contactsWithin(double margin) const {
    Contacts contacts;
    world_->findContacts(capsule, margin, contacts);
    return contacts;
  }

  // For a walker, a floor pushes straight up, so that it does not creep down a slope. A steep slope pushes
  // straight back, so that it cannot be climbed. A ceiling stays as it is.
  [[nodiscard]] Contact asWalkerMeetsIt(Contact contact) const {
    if (glm::dot(contact.normal, up_) <= 0) return contact;
    const glm::dvec3 push = isWalkable(contact.normal) ? up_ : tangentAt(up_, contact.normal);
    contact.distance /= glm::dot(push, contact.normal);
    contact.normal = push;
    return contact;
  }

  // Puts the capsule at the free place nearest to `target`. If there is none, it stays where it is.
  bool depenetrate(Capsule target, bool walking, int ignoredPlatform) {
    constexpr int kRounds = 5;       // a push can lead into something else, or along a curve
    constexpr double kClear = 1e-7;  // m
    for (int round = 0;; ++round) {
      Contacts found;
      world_->findContacts(target, kTouchDistance, found);
      const auto counts = [&](const Contact& contact) {
        return ignoredPlatform == kNoPlatform || contact.platform != ignoredPlatform;
      };
      const Contact* deepest = std::ranges::find_if(found, counts);
      const double depth = deepest == found.end() ? 0 : -deepest->distance;
      if (depth < (round < kRounds ? kClear : kTouchDistance)) break;

      Contacts planes;
      for (const Contact& contact : found) {
        if (counts(contact)) planes.add(walking ? asWalkerMeetsIt(contact) : contact);
      }
      // Between planes that nearly face each other the way out is long, and may lead through a third.
      const std::optional<glm::dvec3> push = nearestAllowedMove(glm::dvec3(0), planes);
      if (round == kRounds || !push || glm::length(*push) > depth + target.radius / 2) return false;
      target = target.moved(*push);
      // Only the planes that it ends on have stopped it. So the seams of a flat mesh do not count.
      for (const Contact& plane : planes) {
        const bool endsOn = glm::dot(*push, plane.normal) + plane.distance < kClear;
        if (endsOn && !(walking && isWalkable(plane.normal))) bumped.add(plane);
      }
    }
    capsule = target;
    return true;
  }

  // What holds the capsule up: gentle ground, the edge of a step, or steep slopes that wedge it between them.
  [[nodiscard]] std::optional<Contact> floorAmong(const Contacts& contacts) const {
    for (const Contact& contact : contacts) {
      if (contact.distance <= kTouchDistance && isWalkable(contact.normal)) return contact;
    }
    Contacts steep;
    for (const Contact& contact : contacts) {
      if (contact.distance > kTouchDistance) break;
      if (const std::optional<Contact> tread = treadBehind(contact)) return tread;
      steep.add(contact);
    }
    if (steep.size() < 2) return std::nullopt;
    // What the slopes take away from a fall is the direction in which they hold it.
    Contact wedge = steep[0];
    wedge.normal = withLength(clipVelocity(-up_, steep) + up_, 1);
    return isWalkable(wedge.normal) ? std::optional(wedge) : std::nullopt;
  }

  // A round foot meets an edge with a steep normal, as it does a cliff. Two small probes tell them apart:
  // a step has a gentle top, and ground no more than stepHeight below it. Without that ground it is a ledge.
  [[nodiscard]] std::optional<Contact> treadBehind(const Contact& edge) const {
    constexpr double kProbe = 0.01;  // m
    if (glm::dot(edge.normal, up_) < kProbe) return std::nullopt;
    const glm::dvec3 overTread = edge.point + (up_ * 3.0 - tangentAt(up_, edge.normal)) * kProbe;
    Contacts found;
    world_->findContacts({overTread, overTread, kProbe}, 3 * kProbe, found);
    if (found.empty() || found[0].distance < 0 || !isWalkable(found[0].normal)) return std::nullopt;
    Contact tread = edge;
    tread.normal = found[0].normal;
    const double reach =
        glm::dot(capsule.a - edge.point, up_) + settings_->stepHeight - kProbe + kTouchDistance;
    if (!castCapsule(*world_, {capsule.a, capsule.a, kProbe}, -up_, reach, found)) return std::nullopt;
    return tread;
  }

  const CollisionQuery* world_;
  const CharacterSettings* settings_;
  glm::dvec3 up_;  // gravity's
  double minFloorCosine_;
};

// One tick of one character. stepCharacter() calls these in order.
struct CharacterStep {
  CharacterState& state;
  const CharacterSettings& settings;
  const CollisionQuery& world;
  double dt;
  Mover mover;
  CharacterEvents& events;

  // A platform's motion. Firm ground has none, and neither has a platform that was teleported.
  [[nodiscard]] PlatformMotion motionOf(int platform) const {
    if (platform == kNoPlatform) return {};
    const PlatformMotion motion = world.motionOf(platform);
    return wasTeleported(motion) ? PlatformMotion{} : motion;
  }

  [[nodiscard]] bool wasTeleported(const PlatformMotion& motion) const {
    return glm::distance(motion.carry(mover.capsule.a), mover.capsule.a) > settings.maxPlatformSpeed * dt;
  }

  // Returns how far the platform, or the velocity kept from it, has moved the character.
  glm::dvec3 ride() {
    CarryState& carry = state.carry;
    if (carry.carrier != kNoPlatform && wasTeleported(world.motionOf(carry.carrier)))
      carry.carrier = kNoPlatform;
    if (carry.carrier == kNoPlatform && carry.velocity == glm::dvec3(0)) return glm::dvec3(0);
    //! [ride in the air too]
    // The lift that it jumped from is still its carrier.
    const PlatformMotion motion = motionOf(carry.carrier);
    const glm::dvec3 from = mover.capsule.a;
    const Carried to = carryRider(carry, settings.carry, motion, from, dt);
    // So the jump is added to the lift's own motion.
    mover.slide(to.position - from, false, carry.carrier);
    //! [ride in the air too]
    // Only the turn about up applies (the twist), so a see-saw leaves it upright with a level heading.
    const glm::dvec3 turnAxis(to.turn.x, to.turn.y, to.turn.z);
    const glm::dquat twist = glm::normalize(glm::dquat(to.turn.w, state.up * glm::dot(turnAxis, state.up)));
    state.forward = tangentAt(state.up, twist * state.forward);
    state.velocity = twist * state.velocity;
    return mover.capsule.a - from;
  }

  // Turns the body about the centre of its lower end, if there is room.
  void turnUp() {
    const glm::dvec3 target = state.gravityUp;
    if (target == state.up) return;
    //! [turn toward up]
    const double angle = angleBetween(state.up, target);
    // Ease toward the field's up, and never faster than the limit.
    const double eased = angle * (1 - std::exp(-settings.upRate * dt));
    const double turn = std::min(eased, settings.maxUpSpeed * dt);
    //! [turn toward up]
    // Exactly upside down, any way round is as short. It rolls to its left, which needs no world axis.
    constexpr double kOpposite = 1e-6;
    const bool upsideDown = glm::length(state.up + target) < kOpposite;
    const glm::dvec3 up =
        stepTowards(state.up, upsideDown ? glm::cross(state.up, state.forward) : target, turn);

    // A turn that swings the head less than the touching distance needs no query of its own.
    const double length = glm::distance(mover.capsule.a, mover.capsule.b);
    const Capsule before = mover.capsule;
    mover.capsule.b = mover.capsule.a + up * length;
    if (turn * length > kTouchDistance / 2 && !mover.slide(glm::dvec3(0), state.grounded())) {
      mover.capsule = before;
      return;
    }
    state.forward = transported({state.up, state.forward}, up).forward;
    state.up = up;
  }

  void steer(const CharacterControls& controls) {
    if (controls.face != glm::dvec3(0)) {
      const SurfacePose pose{state.up, state.forward};
      const double most = settings.turnSpeed * dt;
      state.forward = turned(pose, std::clamp(bearingOf(pose, controls.face), -most, most)).forward;
    }
    const glm::dvec3& up = state.gravityUp;
    const double pace = std::min(glm::length(controls.move), 1.0);
    const glm::dvec3 wanted = withLength(levelPart(controls.move, up), pace * settings.walkSpeed);
    const glm::dvec3 level = levelPart(state.velocity, up);
    if (state.grounded()) {
      const double grip = state.stunTime > 0 ? settings.airAcceleration : settings.acceleration;
      state.velocity = moveTowards(level, wanted, grip * dt);
      return;
    }
    // In the air it keeps its momentum, unless the player steers.
    const glm::dvec3 slowed = level * std::exp(-settings.airDrag * dt);
    state.velocity += moveTowards(slowed, wanted, pace * settings.airAcceleration * dt) - level;
  }

  void jump(const CharacterControls& controls) {
    state.sincePress = controls.jumpPressed ? 0 : state.sincePress + dt;
    const bool fromFloor = state.grounded() || (state.jumps == 0 && state.airTime <= settings.coyoteTime);
    const bool inAir = settings.doubleJump && state.jumps < 2 && controls.jumpPressed;
    if (state.sincePress > settings.jumpBuffer || !(fromFloor || inAir)) return;

    const glm::dvec3& up = state.gravityUp;
    double speed = settings.jumpSpeed;
    if (state.floor) {  // running uphill, a jump must outclimb the slope
      const double climb = -glm::dot(state.velocity, state.floor->normal) / glm::dot(up, state.floor->normal);
      speed = std::max(speed, climb + settings.jumpSpeed / 2);
    }
    state.velocity = levelPart(state.velocity, up) + up * speed;
    state.floor.reset();
    state.jumps = fromFloor ? 1 : 2;
    state.rising = true;
    state.sincePress = CharacterState::kNever;
    events.jumped = true;
  }

  // `feetLag` is how far the turn of up has swung the feet back. Making it good keeps them at the set speed
  // on a tight curve, where the capsule's centre has farther to go.
  bool walk(const Contact& floor, const glm::dvec3& feetLag) {
    const glm::dvec3& up = state.gravityUp;
    const glm::dvec3 from = mover.capsule.a;
    // Lay the move on the slope, with its heading and its length unchanged.
    const auto onSlope = [&](const glm::dvec3& level) {
      return level - up * (glm::dot(level, floor.normal) / glm::dot(up, floor.normal));
    };
    const double speed = glm::length(state.velocity);
    const glm::dvec3 move =
        speed > 0 ? withLength(onSlope(state.velocity), speed * dt) + onSlope(feetLag) : glm::dvec3(0);
    const bool fits = mover.walk(move, floor.point);
    state.velocity = levelPart(clipVelocity(state.velocity, mover.bumped), up);
    state.floor = mover.floor;
    events.walked = std::min(glm::distance(mover.capsule.a, from), speed * dt);
    return fits;
  }

  // `carried` is the part of this tick's motion that ride() made.
  bool fly(const CharacterControls& controls, double strength, const glm::dvec3& carried) {
    const glm::dvec3& up = state.gravityUp;
    const double before = glm::dot(state.velocity, up);
    state.rising = state.rising && before > 0;
    state.gliding =
        settings.glide && controls.jumpHeld && before <= 0 && state.jumps >= (settings.doubleJump ? 2 : 1);
    const double pull =
        settings.gravity * strength * (state.rising && !controls.jumpHeld ? settings.releaseGravity : 1);
    const double after =
        std::max(before - pull * dt, state.gliding ? -settings.glideFallSpeed : -settings.maxFallSpeed);
    // The mean of the two speeds gives the exact parabola, so a jump is as high at any tick rate.
    const glm::dvec3 level = levelPart(state.velocity, up);
    const glm::dvec3 move = (level + up * ((before + after) / 2)) * dt;
    const bool fits = mover.slide(move, false);
    state.velocity = level + up * after;
    state.airTime += dt;

    // It lands on a floor that it touches and is not rising from. A lift may be rising faster than it is.
    const bool mayTouch = !mover.bumped.empty() || after <= 0;
    const std::optional<Contact> floor = mayTouch ? mover.floorHere() : std::nullopt;
    if (floor) {
      const glm::dvec3 floorMove = motionOf(floor->platform).carry(floor->point) - floor->point;
      const double closing = glm::dot(floorMove - carried - move, up) / dt;
      if (closing >= 0) {
        events.landingSpeed = closing;
        state.floor = floor;
        state.velocity = level;
        return fits;
      }
    }
    // A steep slope turns a fall into a slide, but must not turn steering into a climb.
    glm::dvec3 clipped = clipVelocity(state.velocity, mover.bumped);
    if (glm::dot(clipped, up) > std::max(after, 0.0) || (controls.move != glm::dvec3(0) && after <= 0)) {
      Contacts walls;
      for (const Contact& contact : mover.bumped) {
        if (!mover.isWalkable(contact.normal))
          walls.add({.normal = withLength(levelPart(contact.normal, up), 1)});
      }
      clipped = clipVelocity(clipVelocity(state.velocity, walls), mover.bumped);
    }
    state.velocity = clipped;
    state.carry.velocity = clipVelocity(state.carry.velocity, mover.bumped);
    return fits;
  }

  // Tells the carry of a landing or a take-off.
  void trackFloor() {
    if (!state.floor) {
      takeOff(state.carry, settings.carry, motionOf(state.carry.floor), mover.capsule.a, dt);
      return;
    }
    standOn(state.carry, state.floor->platform);
    state.jumps = 0;
    state.airTime = 0;
    state.rising = false;
    state.gliding = false;
  }
};

}  // namespace

CharacterState makeCharacter(const glm::dvec3& feet, const glm::dvec3& up, const glm::dvec3& facing) {
  const glm::dvec3 unitUp = glm::normalize(up);
  return {.position = feet,
          .up = unitUp,
          .forward = tangentAt(unitUp, facing),
          .gravityUp = unitUp,
          .floor = Contact{.point = feet, .normal = unitUp}};
}

Capsule capsuleOf(const CharacterState& state, const CharacterSettings& settings) {
  const double top = std::max(settings.height - settings.radius, settings.radius);
  return {state.position + state.up * settings.radius, state.position + state.up * top, settings.radius};
}

CharacterEvents stepCharacter(CharacterState& state, const CharacterSettings& settings,
                              const CharacterControls& controls, const Gravity& gravity,
                              const CollisionQuery& world, double dt) {
  CharacterEvents events;
  if (!(dt > 0)) return events;
  const CharacterControls obeyed = state.stunTime > 0 ? CharacterControls{} : controls;
  state.stunTime = std::max(state.stunTime - dt, 0.0);

  // 1. Take the field's up. On the ground the velocity turns with it; in the air it is momentum.
  if (gravity.up != glm::dvec3(0)) {
    const glm::dvec3 up = glm::normalize(gravity.up);
    if (state.grounded()) state.velocity = rotationBetween(state.gravityUp, up) * state.velocity;
    state.gravityUp = up;
  }
  CharacterStep step{
      state, settings, world, dt, {world, settings, capsuleOf(state, settings), state.gravityUp}, events};
  if (state.floor && !step.mover.isWalkable(state.floor->normal)) state.floor->normal = state.gravityUp;

  // 2. Go with the platform, and turn toward up.
  const glm::dvec3 carried = step.ride();
  if (state.floor) state.floor->point += carried;
  const glm::dvec3 upBefore = state.up;
  step.turnUp();

  // 3. Obey the controls, and move.
  step.jump(obeyed);
  step.steer(obeyed);
  const bool fits = state.floor ? step.walk(*state.floor, (state.up - upBefore) * settings.radius)
                                : step.fly(obeyed, gravity.strength, carried);

  // 4. A move that found no room was cut short. If there is none here either, it is being crushed.
  if (!fits) {
    state.velocity = glm::dvec3(0);
    events.crushed = !step.mover.slide(glm::dvec3(0), false) && !step.mover.escape(state.forward);
  }
  step.trackFloor();

  const glm::dvec3 feet = step.mover.capsule.a - state.up * settings.radius;
  events.worldVelocity = (feet - state.position) / dt;
  events.bumped = step.mover.bumped;
  state.position = feet;
  return events;
}

void knockBack(CharacterState& state, const glm::dvec3& velocity, double stunTime) {
  state.velocity = velocity;
  state.floor.reset();
  state.jumps = 1;
  state.rising = false;
  state.sincePress = CharacterState::kNever;
  state.stunTime = stunTime;
}

}  // namespace tinyworlds

// A game of your own: floats, +z up, and Bullet's collision world. The hero climbs stairs, rides a lift,
// jumps on it, and walks off the top. The lift rumbles, and the landing kicks the camera.
#include <btBulletCollisionCommon.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <deque>

#include "techniques/character.h"
#include "techniques/impact_shake.h"

using namespace tinyworlds;

btVector3 toBullet(const glm::vec3& v) { return {v.x, v.y, v.z}; }
glm::vec3 fromBullet(const btVector3& v) { return {v.x(), v.y(), v.z()}; }

// Turns Bullet's contact points into ours. An object's user index is its platform; Bullet's default is -1.
struct Collector : btCollisionWorld::ContactResultCallback {
  Collector(const btCollisionObject& asking, double grownBy, Contacts& into)
      : probe(&asking), margin(grownBy), contacts(&into) {}

  btScalar addSingleResult(btManifoldPoint& point, const btCollisionObjectWrapper* a, int /*partA*/,
                           int /*indexA*/, const btCollisionObjectWrapper* b, int /*partB*/,
                           int /*indexB*/) override {
    const bool probeIsA = a->getCollisionObject() == probe;
    contacts->add(
        {.point = fromBullet(probeIsA ? point.m_positionWorldOnB : point.m_positionWorldOnA),
         .normal = glm::normalize(glm::dvec3(fromBullet(point.m_normalWorldOnB))) * (probeIsA ? 1.0 : -1.0),
         .distance = point.getDistance() + margin,
         .platform = (probeIsA ? b : a)->getCollisionObject()->getUserIndex()});
    return 0;
  }

  const btCollisionObject* probe;
  double margin;
  Contacts* contacts;
};

class Level : public CollisionQuery {
 public:
  btCollisionObject& addBox(const glm::vec3& low, const glm::vec3& high) {
    btCollisionObject& box = objects_.emplace_back();
    box.setCollisionShape(&shapes_.emplace_back(toBullet((high - low) / 2.0F)));
    box.getWorldTransform().setOrigin(toBullet((low + high) / 2.0F));
    world_.addCollisionObject(&box);
    return box;
  }

  void raiseLift(btCollisionObject& lift, float by) {
    btVector3& origin = lift.getWorldTransform().getOrigin();
    liftMotion_.before.position = fromBullet(origin);
    origin += btVector3(0, 0, by);
    liftMotion_.after.position = fromBullet(origin);
    world_.updateSingleAabb(&lift);
  }

  // Bullet reports overlaps only, so ask with a capsule that is grown by the margin.
  void findContacts(const Capsule& capsule, double margin, Contacts& contacts) const override {
    const btVector3 axis = toBullet(capsule.b - capsule.a);
    btCapsuleShapeZ shape(static_cast<float>(capsule.radius + margin), axis.length());
    btCollisionObject probe;
    probe.setCollisionShape(&shape);
    probe.getWorldTransform().setOrigin(toBullet((capsule.a + capsule.b) / 2.0));
    if (!axis.fuzzyZero())
      probe.getWorldTransform().setRotation(shortestArcQuat({0, 0, 1}, axis.normalized()));
    Collector collector(probe, margin, contacts);
    world_.contactTest(&probe, collector);
  }

  [[nodiscard]] PlatformMotion motionOf(int /*platform*/) const override { return liftMotion_; }

 private:
  std::deque<btBoxShape> shapes_;
  std::deque<btCollisionObject> objects_;
  btDefaultCollisionConfiguration configuration_;
  btCollisionDispatcher dispatcher_{&configuration_};
  btDbvtBroadphase broadphase_;
  mutable btCollisionWorld world_{&dispatcher_, &broadphase_, &configuration_};
  PlatformMotion liftMotion_;
};

int main() {
  constexpr float kDt = 1.0F / 60;
  Level level;
  level.addBox({-5, -5, -1}, {15, 5, 0});
  for (const float i : {0.0F, 1.0F, 2.0F}) level.addBox({1 + 0.4F * i, -1, 0}, {3, 1, 0.2F * (i + 1)});
  btCollisionObject& lift = level.addBox({3, -1, 0.3F}, {5, 1, 0.6F});
  lift.setUserIndex(0);

  const CharacterSettings settings{.height = 1.7};
  const ShakeSettings shakeSettings;
  const Gravity gravity{.up = {0, 0, 1}};
  CharacterState hero = makeCharacter({0, 0, 0}, gravity.up, {1, 0, 0});
  ImpactShake shake;

  float jumpOnLift = 0, highest = 0, deepestKick = 0;
  for (int tick = 0; tick < 600; ++tick) {
    // 1. The platforms move. The lift rises at 2 m/s from 2 s to 5 s.
    const bool rising = tick >= 120 && tick < 300;
    level.raiseLift(lift, rising ? 2 * kDt : 0);

    // 2. The hero moves. These are the player's hands.
    const glm::vec3 stick(tick < 115 || (tick > 320 && tick < 380) ? 1 : 0, 0, 0);
    const CharacterControls controls{
        .move = stick, .face = stick, .jumpPressed = tick == 180, .jumpHeld = true};
    const CharacterEvents events = stepCharacter(hero, settings, controls, gravity, level, kDt);
    if (events.crushed) return 1;
    const glm::vec3 feet = hero.position;

    // 3. The camera shakes.
    if (events.landingSpeed)
      addKick(shake, {.push = -gravity.up * (0.03 * *events.landingSpeed), .place = feet});
    advanceImpacts(shake, shakeSettings, rising && hero.carry.floor == 0 ? 0.1 : 0, kDt);
    const ShakePose rest{feet + glm::vec3(0, -4, 3), {0, 0.8, -0.6}, gravity.up};
    const glm::vec3 eye = impactPose(rest, shake, shakeSettings).position;  // draw from here

    if (rising) jumpOnLift = std::max(jumpOnLift, feet.z - lift.getWorldTransform().getOrigin().z() - 0.15F);
    highest = std::max(highest, feet.z);
    deepestKick = std::max(deepestKick, feet.z + 3 - eye.z);
  }

  std::printf("jumped %.3f m on the lift, rode to %.2f m, and the camera dipped %.2f m\n", jumpOnLift,
              highest, deepestKick);
  const bool jumpedAsOnGround = std::abs(jumpOnLift - 3.6F * 3.6F / (2 * 9.5F)) < 0.005F;
  const bool cameDown = hero.grounded() && std::abs(hero.position.z) < 0.005;
  return jumpedAsOnGround && std::abs(highest - 6.6F) < 0.01F && deepestKick > 0.2F && cameDown ? 0 : 1;
}

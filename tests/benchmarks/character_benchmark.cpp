// One step of the character, queries included, beside Bullet's btKinematicCharacterController on the same
// shapes. `speed` shows that both really get somewhere: it is in m/s, and the set speed is 2.1.
#include <BulletCollision/CollisionDispatch/btGhostObject.h>
#include <BulletDynamics/Character/btKinematicCharacterController.h>
#include <benchmark/benchmark.h>
#include <btBulletCollisionCommon.h>

#include <array>
#include <deque>
#include <memory>
#include <vector>

#include "techniques/character.h"
#include "techniques/collision_world.h"

namespace tinyworlds {
namespace {

enum class Course { ball, stairs };

constexpr double kStepTime = 1.0 / 120;
constexpr double kBallRadius = 10;

std::vector<Shape> shapesOf(Course course) {
  if (course == Course::ball) return {sphereShape({0, 0, 0}, kBallRadius)};
  std::vector<Shape> boxes{boxShape({.position = {0, -0.5, 0}}, {20, 0.5, 20})};
  for (int i = 0; i < 10; ++i)
    boxes.push_back(boxShape({.position = {3 + 0.2 * i, 0.1 + 0.2 * i, 0}}, {2.5 - 0.2 * i, 0.1, 2}));
  return boxes;
}

glm::dvec3 startOf(Course course) { return {0, course == Course::ball ? kBallRadius : 0, 0}; }

// Round and round the ball; up and down the stairs.
glm::dvec3 wayAt(Course course, const glm::dvec3& position, double& sign) {
  if (course == Course::ball) return glm::normalize(glm::dvec3(position.y, -position.x, 0));
  if (position.x > 4.5) sign = -1;
  if (position.x < 0) sign = 1;
  return {sign, 0, 0};
}

void reportSpeed(benchmark::State& state, double metres) {
  state.counters["speed"] = metres / (static_cast<double>(state.iterations()) * kStepTime);
}

void ourCharacter(benchmark::State& state, Course course) {
  const std::vector<Shape> shapes = shapesOf(course);
  CollisionWorld world;
  for (const Shape& shape : shapes) world.add(shape);
  const std::array fields{
      GravityField{.shape = course == Course::ball ? shapes[0] : planeShape({0, 0, 0}, {0, 1, 0})}};
  const CharacterSettings settings;
  CharacterState character = makeCharacter(startOf(course), {0, 1, 0}, {1, 0, 0});
  double sign = 1, metres = 0;
  for ([[maybe_unused]] auto iteration : state) {
    const glm::dvec3 way = wayAt(course, character.position, sign);
    const Gravity gravity = gravityAt(fields, capsuleOf(character, settings).a);
    const CharacterEvents events =
        stepCharacter(character, settings, {.move = way, .face = way}, gravity, world, kStepTime);
    metres += glm::dot(events.worldVelocity, way) * kStepTime;
  }
  reportSpeed(state, metres);
}

btVector3 bulletVector(const glm::vec3& v) { return {v.x, v.y, v.z}; }

void bulletsCharacter(benchmark::State& state, Course course) {
  std::vector<std::unique_ptr<btCollisionShape>> shapes;
  std::deque<btCollisionObject> objects;
  btCapsuleShape capsule(0.3F, 0.4F);
  btPairCachingGhostObject ghost;
  btGhostPairCallback ghostPairs;
  btDefaultCollisionConfiguration configuration;
  btCollisionDispatcher dispatcher(&configuration);
  btDbvtBroadphase broadphase;
  btCollisionWorld world(&dispatcher, &broadphase, &configuration);
  broadphase.getOverlappingPairCache()->setInternalGhostPairCallback(&ghostPairs);
  for (const Shape& shape : shapesOf(course)) {
    if (course == Course::ball)
      shapes.push_back(std::make_unique<btSphereShape>(static_cast<float>(shape.radius)));
    if (course == Course::stairs)
      shapes.push_back(std::make_unique<btBoxShape>(bulletVector(shape.halfSize)));
    objects.emplace_back().setCollisionShape(shapes.back().get());
    objects.back().getWorldTransform().setOrigin(bulletVector(shape.pose.position));
    world.addCollisionObject(&objects.back());
  }
  ghost.setCollisionShape(&capsule);
  ghost.setCollisionFlags(btCollisionObject::CF_CHARACTER_OBJECT);
  btKinematicCharacterController character(&ghost, &capsule, 0.3F, {0, 1, 0});
  ghost.setWorldTransform(
      btTransform(btQuaternion::getIdentity(), bulletVector(startOf(course) + glm::dvec3(0, 0.5, 0))));
  world.addCollisionObject(&ghost, btBroadphaseProxy::CharacterFilter,
                           btBroadphaseProxy::StaticFilter | btBroadphaseProxy::DefaultFilter);

  const auto position = [&] {
    const btVector3& origin = ghost.getWorldTransform().getOrigin();
    return glm::dvec3(origin.x(), origin.y(), origin.z());
  };
  double sign = 1, metres = 0;
  for ([[maybe_unused]] auto iteration : state) {
    const glm::dvec3 from = position();
    const glm::dvec3 way = wayAt(course, from, sign);
    character.setGravity(
        bulletVector(-9.5 * (course == Course::ball ? glm::normalize(from) : glm::dvec3(0, 1, 0))));
    character.setWalkDirection(bulletVector(way * (2.1 * kStepTime)));
    character.updateAction(&world, static_cast<float>(kStepTime));
    metres += glm::dot(position() - from, way);
  }
  reportSpeed(state, metres);
}

BENCHMARK_CAPTURE(ourCharacter, ball, Course::ball);
BENCHMARK_CAPTURE(bulletsCharacter, ball, Course::ball);
BENCHMARK_CAPTURE(ourCharacter, stairs, Course::stairs);
BENCHMARK_CAPTURE(bulletsCharacter, stairs, Course::stairs);

}  // namespace
}  // namespace tinyworlds

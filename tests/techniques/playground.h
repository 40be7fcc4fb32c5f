// A character in a world of solids, for tests. They are written with +y up, and the whole world may be turned
// and moved: every vector that goes in or comes out is in the test's own frame.
#pragma once

#include <functional>
#include <memory>
#include <utility>
#include <vector>

#include "techniques/character.h"
#include "techniques/collision_world.h"
#include "techniques/noise.h"
#include "techniques/sphere_geometry.h"

namespace tinyworlds::test {

inline constexpr glm::dvec3 kX(1, 0, 0);
inline constexpr glm::dvec3 kY(0, 1, 0);
inline constexpr glm::dvec3 kZ(0, 0, 1);

// Seed 0 leaves the world as it is.
inline RigidPose randomFrame(std::uint32_t seed) {
  if (seed == 0) return {};
  Random random(seed);
  const glm::dvec3 position = random.direction() * 40.0;
  const double angle = random.between(0.5, 3.0);
  return {position, glm::angleAxis(angle, random.direction())};
}

// A square of `cells` by `cells` quads over (u, v) in [0, 1], each cut in two.
inline std::vector<Triangle> gridOfTriangles(int cells, const std::function<glm::dvec3(double, double)>& at) {
  std::vector<Triangle> triangles;
  const auto corner = [&](int i, int j) { return at(1.0 * i / cells, 1.0 * j / cells); };
  for (int i = 0; i < cells; ++i) {
    for (int j = 0; j < cells; ++j) {
      triangles.push_back({corner(i, j), corner(i, j + 1), corner(i + 1, j + 1)});
      triangles.push_back({corner(i, j), corner(i + 1, j + 1), corner(i + 1, j)});
    }
  }
  return triangles;
}

class Playground {
 public:
  explicit Playground(int ticksPerSecond = 120, std::uint32_t frameSeed = 0)
      : dt(1.0 / ticksPerSecond), frame_(randomFrame(frameSeed)) {
    place({0, 0, 0});
  }

  int add(Shape shape) { return world.add(inWorld(shape)); }
  int add(std::vector<Triangle> triangles) {
    return world.add(std::make_shared<const TriangleMesh>(std::move(triangles)), frame_);
  }
  int addBox(const glm::dvec3& low, const glm::dvec3& high) {
    return add(boxShape({.position = (low + high) / 2.0}, (high - low) / 2.0));
  }
  void addFloor() { add(planeShape({0, 0, 0}, kY)); }
  // A box whose pose is a function of time.
  int addPlatform(const glm::dvec3& halfSize, std::function<RigidPose(double)> poseAt) {
    const int solid = add(boxShape(poseAt(time), halfSize));
    world.move(solid, world.poseOf(solid));
    platforms_.emplace_back(solid, std::move(poseAt));
    return solid;
  }
  // With no field, up is +y everywhere.
  void addField(GravityField field) {
    field.shape = inWorld(field.shape);
    fields_.push_back(field);
  }

  void place(const glm::dvec3& feet, const glm::dvec3& up = kY, const glm::dvec3& facing = kX) {
    state = makeCharacter(frame_.toWorld(feet), frame_.orientation * up, frame_.orientation * facing);
  }
  void knock(const glm::dvec3& velocity, double stun = 0) {
    knockBack(state, frame_.orientation * velocity, stun);
  }

  const CharacterEvents& tick(CharacterControls controls = {}) {
    time += dt;
    for (const auto& [solid, poseAt] : platforms_) world.move(solid, inWorld({.pose = poseAt(time)}).pose);
    controls.move = frame_.orientation * controls.move;
    controls.face = frame_.orientation * controls.face;
    const Gravity gravity = fields_.empty() ? Gravity{.up = frame_.orientation * kY}
                                            : gravityAt(fields_, capsuleOf(state, settings).a);
    events = stepCharacter(state, settings, controls, gravity, world, dt);
    return events;
  }
  void run(double seconds, const CharacterControls& controls = {},
           const std::function<void()>& afterTick = {}) {
    for (long i = std::lround(seconds / dt); i > 0; --i) {
      tick(controls);
      if (afterTick) afterTick();
    }
  }

  [[nodiscard]] glm::dvec3 local(const glm::dvec3& vector) const {
    return glm::conjugate(frame_.orientation) * vector;
  }
  [[nodiscard]] glm::dvec3 feet() const { return frame_.toLocal(state.position); }
  [[nodiscard]] glm::dvec3 up() const { return local(state.up); }
  [[nodiscard]] glm::dvec3 forward() const { return local(state.forward); }
  [[nodiscard]] glm::dvec3 feetOn(int solid) const { return world.poseOf(solid).toLocal(state.position); }
  // m inside the solid that it is deepest in.
  [[nodiscard]] double depth() const {
    Contacts contacts;
    world.findContacts(capsuleOf(state, settings), 0, contacts);
    return contacts.empty() ? 0 : -contacts[0].distance;
  }

  double dt;
  double time = 0;
  CollisionWorld world;
  CharacterSettings settings;
  CharacterState state;
  CharacterEvents events;

 private:
  [[nodiscard]] Shape inWorld(Shape shape) const {
    shape.pose = {frame_.toWorld(shape.pose.position), frame_.orientation * shape.pose.orientation};
    return shape;
  }

  RigidPose frame_;
  std::vector<GravityField> fields_;
  std::vector<std::pair<int, std::function<RigidPose(double)>>> platforms_;
};

}  // namespace tinyworlds::test

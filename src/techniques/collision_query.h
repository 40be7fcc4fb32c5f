// 게임이 구현하는 충돌 쿼리는 하나다. 캡슐 근처에 있는 면들의 노멀과 거리를 돌려주면 된다.
// 밀어내기(depenetration), 벽을 따라 미끄러지기, 캡슐 캐스트는 모두 그 쿼리 위에서 동작한다.
//
// The one collision query that character.h and character_camera.h need, and what is built on it. Lengths are
// in metres. Implement it on your physics engine, or use collision_world.h. Each contact counts as a plane,
// so report concave things in convex pieces: one contact for each box, hull or triangle.
#pragma once

#include <array>
#include <cstddef>
#include <glm/vec3.hpp>
#include <optional>

#include "platform_carry.h"

namespace tinyworlds {

// All points within `radius` of the segment from a to b. With a == b it is a sphere.
struct Capsule {
  glm::dvec3 a{0};
  glm::dvec3 b{0};
  double radius = 0;

  [[nodiscard]] Capsule moved(const glm::dvec3& by) const { return {a + by, b + by, radius}; }
};

struct Contact {
  glm::dvec3 point{0};         // on the solid
  glm::dvec3 normal{0};        // unit, from the solid toward the capsule
  double distance = 0;         // m between the two surfaces; negative when they overlap
  int platform = kNoPlatform;  // for motionOf(), if the solid moves
  int id = 0;                  // yours, to tell what was touched
};

// A list that allocates nothing. When it is full it keeps the nearest.
class Contacts {
 public:
  static constexpr std::size_t kCapacity = 8;

  void add(const Contact& contact);
  void clear() { size_ = 0; }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] std::size_t size() const { return size_; }
  // They are sorted, the deepest or nearest first.
  [[nodiscard]] const Contact& operator[](std::size_t index) const { return items_[index]; }
  [[nodiscard]] const Contact* begin() const { return items_.data(); }
  [[nodiscard]] const Contact* end() const { return items_.data() + size_; }

 private:
  std::array<Contact, kCapacity> items_{};
  std::size_t size_ = 0;
};

class CollisionQuery {
 public:
  virtual ~CollisionQuery() = default;
  // Adds a contact for each convex piece that is within `margin` of the capsule, at their nearest points.
  virtual void findContacts(const Capsule& capsule, double margin, Contacts& contacts) const = 0;
  // A platform's motion in this tick. Only worlds that report platforms need it.
  [[nodiscard]] virtual PlatformMotion motionOf(int /*platform*/) const { return {}; }
};

// m. Surfaces this near count as touching. It is far above the rounding errors of a float engine.
inline constexpr double kTouchDistance = 0.002;

// The move nearest to `wanted` that ends outside every contact's plane, so that
// dot(move, normal) + distance >= 0 for each. It slides along one plane, follows the crease of two, and stops
// in the corner of three. There is none if the planes leave no room.
std::optional<glm::dvec3> nearestAllowedMove(const glm::dvec3& wanted, const Contacts& planes);

// A velocity without its part into the contacts' planes, whatever their distances.
glm::dvec3 clipVelocity(const glm::dvec3& velocity, const Contacts& planes);

// Moves the capsule along a unit direction until something stops it, and returns how far it got, or nothing
// if all the way was clear. After a hit, `touching` holds the contacts there.
std::optional<double> castCapsule(const CollisionQuery& world, const Capsule& capsule,
                                  const glm::dvec3& direction, double length, Contacts& touching);

}  // namespace tinyworlds

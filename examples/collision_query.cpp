// The whole query for a world that is one floor at z = 0, and a capsule dropped onto it.
#include "techniques/collision_query.h"

#include <cmath>
#include <cstdio>

using namespace tinyworlds;

struct FlatFloor : CollisionQuery {
  void findContacts(const Capsule& capsule, double margin, Contacts& contacts) const override {
    const glm::dvec3 lowest = capsule.a.z < capsule.b.z ? capsule.a : capsule.b;
    const double distance = lowest.z - capsule.radius;
    if (distance > margin) return;
    contacts.add({.point = {lowest.x, lowest.y, 0}, .normal = {0, 0, 1}, .distance = distance});
  }
};

int main() {
  const Capsule capsule{{0, 0, 3}, {0, 0, 4}, 0.5};
  Contacts touching;
  const double drop = castCapsule(FlatFloor(), capsule, {0, 0, -1}, 10, touching).value_or(10);
  const glm::dvec3 sliding = clipVelocity({2, 0, -7}, touching);
  std::printf("it falls %.2f m, and slides on at %.1f m/s\n", drop, glm::length(sliding));
  return std::abs(drop - 2.5) < 1e-4 && sliding == glm::dvec3(2, 0, 0) ? 0 : 1;
}

// A capsule stands on a ramp of two triangles, and a moving crate runs into it.
#include "techniques/collision_world.h"

#include <cstdio>

int main() {
  using namespace tinyworlds;
  const glm::dvec3 a(-4, -1, -4), b(-4, -1, 4), c(4, 1, 4), d(4, 1, -4);
  CollisionWorld world;
  world.add(std::make_shared<const TriangleMesh>(std::vector<Triangle>{{a, b, c}, {a, c, d}}));
  const int crate = world.add(boxShape({.position = {0, 1, 3}}, glm::dvec3(0.5)));

  world.move(crate, {.position = {0, 1, 1.7}});  // in a game: once in every tick
  Contacts contacts;
  world.findContacts({{0, 0.31, 1}, {0, 1, 1}, 0.3}, 0.01, contacts);
  for (const Contact& contact : contacts) {
    std::printf("solid %d at %.3f m, platform %d\n", contact.id, contact.distance, contact.platform);
  }
  return contacts.size() == 2 && contacts[0].platform == crate ? 0 : 1;
}

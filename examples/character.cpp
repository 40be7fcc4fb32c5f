// A character walks straight ahead round a cube, over four edges, and never leaves the ground.
#include "techniques/character.h"

#include <array>
#include <cstdio>

#include "techniques/collision_world.h"

int main() {
  using namespace tinyworlds;
  const Shape cube = boxShape({}, glm::dvec3(2), 0.5);
  const std::array fields{GravityField{.shape = cube}};
  CollisionWorld world;
  world.add(cube);

  const CharacterSettings settings;
  CharacterState hero = makeCharacter({0, 2, 0}, {0, 1, 0}, {1, 0, 0});
  int ticksInAir = 0;
  double walked = 0;
  for (int tick = 0; tick < 7.25 * 60; ++tick) {
    const Gravity gravity = gravityAt(fields, capsuleOf(hero, settings).a);
    walked += stepCharacter(hero, settings, {.move = hero.forward}, gravity, world, 1.0 / 60).walked;
    if (!hero.grounded()) ++ticksInAir;
  }
  const double miss = glm::distance(hero.position, {0, 2, 0});
  std::printf("%.1f m walked, %d ticks in the air, %.2f m from the start\n", walked, ticksInAir, miss);
  return ticksInAir == 0 && miss < 0.2 ? 0 : 1;
}

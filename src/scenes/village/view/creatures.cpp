#include "scenes/village/view/creatures.h"

#include <algorithm>
#include <glm/geometric.hpp>

#include "scenes/village/view/shapes/villagers.h"

namespace tinyworlds::village {
namespace {

using gfx::place;
using kit::kTurn;

// A loop from the perch and back, up and away from the plaza. It climbs steeply, to be seen against the sky.
glm::vec3 flightPath(const glm::vec3& perch, std::size_t dove, float part) {
  const float side = perch.x < 0 ? -1 : 1;
  const float width = 1.1F + 0.35F * static_cast<float>(dove % 4);
  const float angle = kTurn * (part + 0.1F * std::sin(part * glm::pi<float>()));
  const float climb = (perch.y > 0 ? 1.3F : 6.6F) + 0.4F * static_cast<float>(dove % 3);
  return perch + glm::vec3(side * (1 - std::cos(angle)) * width,
                           climb * std::pow(std::max(std::sin(angle / 2), 0.0F), 0.45F),
                           (std::sin(angle) + 1 - std::cos(angle)) * 0.8F);
}

void addDoves(const Motion& motion, const World& world, double time, bool knownRoofs) {
  const std::vector<glm::vec3>& perches = world.layout().perches;
  for (std::size_t i = 0; i < perches.size(); ++i) {
    if (perches[i].y > 0 && !knownRoofs) continue;
    const double own = static_cast<double>(i) * 0.37;
    const auto part = static_cast<float>(std::clamp((time - world.takeOffs()[i]) / kFlightTime, 0.0, 1.0));
    const float flying = glm::smoothstep(0.0F, 0.03F, part) * (1 - glm::smoothstep(0.93F, 1.0F, part));
    const glm::vec3 at = flightPath(perches[i], i, part);
    const glm::vec3 ahead = flightPath(perches[i], i, part + 0.01F) - at;
    const float peck =
        perches[i].y > 0 ? 0 : glm::smoothstep(0.6F, 1.0F, swing(motion.idleTime, 1.7, own)) * 0.8F;
    const float facing = std::atan2(ahead.x, ahead.z) + (1 - flying) * swing(motion.idleTime, 9, own) * 0.9F;
    const glm::mat4 body = place(at, glm::vec3(0.68F), {glm::mix(peck, -0.25F, flying), facing, 0});
    motion.scene.add(motion.figures.dove, body);
    if (flying == 0) continue;
    const glm::mat4 wing =
        place({0.05F, 0.17F, 0}, glm::vec3(flying), {0, 0, 0.25F + 0.9F * swing(time, 0.19, own)});
    motion.scene.add(motion.figures.wing, body * wing);
    motion.scene.add(motion.figures.wing, body * place({}, {-1, 1, 1}) * wing * place({}, {1, -1, 1}));
  }
}

// Two rings spread from a place on the pond, to so many metres.
void addRipples(const Motion& motion, glm::vec2 place, float reach, double offset) {
  if (motion.scene.level->detail != gfx::Detail::fine) return;
  for (const double ring : {0.0, 0.5}) {
    const float life = cycle(motion.idleTime, 2.6, offset + ring);
    motion.scene.add(motion.figures.ripple,
                     gfx::Instance(kit::standAt(onGround(place, 0.035F), 0, reach * (0.3F + 0.7F * life)),
                                   {1, 1, 1, std::min(6 * life, 1 - life)}));
  }
}

void addDucks(const Motion& motion, const Disc& pond) {
  for (int i = 0; i < 3; ++i) {
    const float angle = kTurn * cycle(motion.idleTime, 26, 0.53 - 0.16 * std::sqrt(i));
    const glm::vec3 at = onGround(pond.centre + glm::vec2(0.15F, -0.1F) + heading(angle) * 0.75F,
                                  0.015F * swing(motion.idleTime, 1.3, i * 0.3) - 0.05F);
    motion.scene.add(motion.figures.duck,
                     place(at, glm::vec3(i == 0 ? 1.35F : 0.8F), {0, angle + kTurn / 4, 0}));
    addRipples(motion, flat(at), i == 0 ? 0.55F : 0.36F, 0.3 * i);
  }
}

// They swim just under the surface, against the ducks.
void addCarp(const Motion& motion, const Disc& pond) {
  for (int i = 0; i < 2; ++i) {
    const float angle = -kTurn * cycle(motion.idleTime, 15 + 2 * i, 0.4 * i + 0.95);
    const glm::vec3 at = onGround(
        pond.centre + glm::vec2(-0.2F, 0.15F) + heading(angle) * (0.55F + 0.25F * static_cast<float>(i)),
        0.03F);
    const float wriggle = 0.15F * swing(motion.idleTime, 0.8, 0.3 * i);
    motion.scene.add(motion.figures.carp, kit::standAt(at, angle - kTurn / 4 + wriggle, 1.35F));
  }
}

// How high something has jumped, in metres, since the shock wave passed under it.
float startledHop(const gfx::Wind& wind, glm::vec2 place) {
  const float since =
      (wind.shockWave.z - glm::distance(place, glm::vec2(wind.shockWave))) / static_cast<float>(kWaveSpeed);
  return std::max((3.6F - 8 * since) * since, 0.0F) * wind.shockWave.w;
}

void addVillagers(const Motion& motion, const Layout& layout) {
  for (std::size_t i = 0; i < motion.figures.villagers.size(); ++i) {
    const auto [feet, facing] = standOf(kVillagers[i], layout);
    const double own = static_cast<double>(i) * 0.37;
    const float hop = startledHop(motion.scene.wind, flat(feet));
    const float stretch = 1 + 0.015F * swing(motion.idleTime, 2.6, own) + 0.3F * hop;
    motion.scene.add(
        motion.figures.villagers[i],
        place(feet + glm::vec3(0, hop, 0), {1, stretch, 1},
              {0.03F * swing(motion.idleTime, 4, own), facing + 0.12F * swing(motion.idleTime, 11, own), 0}));
  }
}

void addSheep(const Motion& motion, const Layout& layout) {
  for (const Sheep& sheep : layout.flock) {
    const float hop = startledHop(motion.scene.wind, sheep.place);
    const float nibble = glm::smoothstep(-0.3F, 0.3F, swing(motion.idleTime, 5, sheep.facing)) *
                         (0.14F + 0.02F * swing(motion.idleTime, 0.4));
    motion.scene.add(motion.figures.sheep, place(onGround(sheep.place, hop), glm::vec3(sheep.size),
                                                 {nibble - hop, sheep.facing, 0}));
  }
}

}  // namespace

void addCreatures(const Motion& motion, const World& world, double time, bool knownRoofs) {
  addDoves(motion, world, time, knownRoofs);
  addSheep(motion, world.layout());
  addVillagers(motion, world.layout());
  addDucks(motion, world.layout().pond);
  addCarp(motion, world.layout().pond);
}

}  // namespace tinyworlds::village

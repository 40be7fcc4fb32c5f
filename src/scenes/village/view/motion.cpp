#include "scenes/village/view/motion.h"

#include <algorithm>
#include <cmath>
#include <glm/gtc/constants.hpp>

#include "scenes/village/view/shapes/figures.h"
#include "techniques/noise.h"

namespace tinyworlds::village {
namespace {

using gfx::place;
using gfx::rgb;
using gfx::Sprite;

constexpr float kTurn = glm::two_pi<float>();

// How far through a cycle of this many seconds the clock is, from 0 to 1.
float cycle(double time, double period, double offset = 0) {
  return static_cast<float>(glm::fract(time / period + offset));
}
float swing(double time, double period, double offset = 0) {
  return std::sin(kTurn * cycle(time, period, offset));
}

void addCrate(Motion& motion, const Crate& crate, double time, float size) {
  if (size <= 0.01F) return;
  const auto squash = static_cast<float>(crate.squash(time));
  const float bulge = 1 / std::sqrt(squash);  // it keeps its volume
  const auto lift = static_cast<float>(crate.height(time) - kCrateSide / 2.0);
  const glm::vec3 tumble = glm::vec3(0.035F, 0.09F, -0.03F) * lift;
  motion.crates.push_back(place(onGround(crate.place, lift),
                                glm::vec3(bulge, squash, bulge) * kCrateSide * size,
                                tumble + glm::vec3(0, crate.turn, 0)));
}

void addCrates(Motion& motion, const World& world, double time) {
  // The newest comes first, as only the first shades the houses.
  for (auto crate = world.crates().rbegin(); crate != world.crates().rend(); ++crate) {
    const bool opening = crate->droppedAt <= 0 && world.crates().size() == 1;
    const float grown =
        opening ? 1 : glm::smoothstep(0.0F, 0.15F, static_cast<float>(time - crate->droppedAt));
    const auto gone = static_cast<float>(std::clamp((time - crate->leavesAt) / Crate::kShrinkTime, 0.0, 1.0));
    addCrate(motion, *crate, time, grown * (1 - gone) * (1 + 1.6F * gone));
  }
}

void addDust(Motion& motion, const Impact& impact, float age, int count) {
  Random random(impact.number);
  for (int i = 0; i < count; ++i) {
    const float angle =
        (static_cast<float>(i) + random.between(-0.3F, 0.3F)) * kTurn / static_cast<float>(count);
    const float life = age / (random.between(0.95F, 1.35F) * (0.4F + 0.6F * impact.weight));
    const float reach = random.between(2.0F, 2.5F) * impact.weight;
    const float girth = random.between(0.36F, 0.74F) * (0.35F + 0.65F * impact.weight);
    if (life >= 1) continue;
    const float spread = 1 - std::exp(-age * 5.5F);
    const float size = girth * (0.35F + 0.65F * spread) * (1 - life * life * life * 0.6F);
    motion.sprites.push_back({.centre = onGround(impact.place + heading(angle) * (1.1F + reach * spread),
                                                 size * 0.72F + life * 0.25F),
                              .halfSize = glm::vec2(size),
                              .shape = Sprite::puff(i),
                              .colour = rgb(0xffeac4),
                              .shaded = rgb(0xb48c62),
                              .opacity = 0.9F * (1 - glm::smoothstep(0.24F, 1.0F, life)),
                              .angle = std::sin(angle) * -life * 0.8F});
  }
}

void addPebbles(Motion& motion, const Impact& impact, float age) {
  constexpr auto kPull = static_cast<float>(kGravity) * 0.75F;
  Random random(hash(impact.number, 1));
  for (int i = 0; i < static_cast<int>(24 * impact.weight); ++i) {
    const glm::vec2 out = heading(random.between(0.0F, kTurn));
    const float rise = random.between(5.0F, 9.5F) * std::sqrt(impact.weight);
    const float pace = random.between(1.4F, 3.2F);
    const float size = random.between(0.06F, 0.12F) * (1 - glm::smoothstep(1.4F, 1.8F, age));
    const float flight = 2 * rise / kPull;
    const float hop = std::clamp(age - flight, 0.0F, flight * 0.35F);
    const float moving = std::min(age, flight) + hop * 0.5F;
    const float height =
        std::max({(rise - kPull * age / 2) * age, (rise * 0.35F - kPull * hop / 2) * hop, 0.0F});
    const bool splinter = i % 3 == 0;
    motion.pebbles.emplace_back(
        place(onGround(impact.place + out * (0.9F + pace * moving), height + size * 0.6F),
              size * (splinter ? glm::vec3(2.2F, 0.45F, 0.6F) : glm::vec3(1.1F, 0.8F, 1)),
              glm::vec3(13, 5, splinter ? 0 : 9) * moving),
        glm::vec4(rgb(splinter ? 0xd08c44 : 0x9a8e88), 1));
  }
}

void addImpacts(Motion& motion, const World& world, double time, const Frame& frame) {
  const Impact& last = world.impacts().front();
  motion.wave = {last.place, std::clamp(time - last.time, 0.0, 10.0) * kWaveSpeed,
                 frame.reduceMotion ? 0 : last.weight};
  for (const Impact& impact : world.impacts()) {
    const auto age = static_cast<float>(std::max(time - impact.time, 0.0));
    if (age > 1.8F) continue;
    addDust(motion, impact, age, frame.quality == Quality::low ? 18 : 30);
    addPebbles(motion, impact, age);
  }
}

// A loop from the perch and back, up and away from the plaza.
glm::vec3 flightPath(const glm::vec3& perch, std::size_t dove, float part) {
  const float side = perch.x < 0 ? -1 : 1;
  const float width = 1.1F + 0.35F * static_cast<float>(dove % 4);
  const float angle = kTurn * (part + 0.1F * std::sin(part * glm::pi<float>()));
  const float climb = (perch.y > 0 ? 0.9F : 2.6F) + 0.4F * static_cast<float>(dove % 3);
  return perch + glm::vec3(side * (1 - std::cos(angle)) * width,
                           climb * std::pow(std::max(std::sin(angle / 2), 0.0F), 0.8F),
                           (std::sin(angle) + 1 - std::cos(angle)) * 0.8F);
}

void addDoves(Motion& motion, const World& world, double time) {
  const std::vector<glm::vec3>& perches = world.layout().perches;
  for (std::size_t i = 0; i < perches.size(); ++i) {
    if (perches[i].y > 0 && !motion.knownRoofs) continue;
    const double own = static_cast<double>(i) * 0.37;
    const auto part = static_cast<float>(std::clamp((time - world.takeOffs()[i]) / kFlightTime, 0.0, 1.0));
    const float flying = glm::smoothstep(0.0F, 0.03F, part) * (1 - glm::smoothstep(0.93F, 1.0F, part));
    const glm::vec3 at = flightPath(perches[i], i, part);
    const glm::vec3 ahead = flightPath(perches[i], i, part + 0.01F) - at;
    const float peck =
        perches[i].y > 0 ? 0 : glm::smoothstep(0.6F, 1.0F, swing(motion.idleTime, 1.7, own)) * 0.8F;
    const float facing = std::atan2(ahead.x, ahead.z) + (1 - flying) * swing(motion.idleTime, 9, own) * 0.9F;
    const glm::mat4 body = place(at, glm::vec3(0.95F), {glm::mix(peck, -0.25F, flying), facing, 0});
    motion.doves.emplace_back(body);
    if (flying == 0) continue;
    const glm::mat4 wing =
        place({0.05F, 0.17F, 0}, glm::vec3(flying), {0, 0, 0.25F + 0.9F * swing(time, 0.19, own)});
    motion.wings.emplace_back(body * wing);
    motion.wings.emplace_back(body * place({}, {-1, 1, 1}) * wing * place({}, {1, -1, 1}));
  }
}

void addDucks(Motion& motion, const Disc& pond) {
  for (int i = 0; i < 3; ++i) {
    const float angle = kTurn * cycle(motion.idleTime, 26, 0.6 - 0.085 * i);
    const glm::vec3 at = onGround(pond.centre + glm::vec2(0.15F, -0.1F) + heading(angle) * 0.75F,
                                  0.015F * swing(motion.idleTime, 1.3, i * 0.3) - 0.05F);
    motion.ducks.emplace_back(place(at, glm::vec3(i == 0 ? 1.35F : 0.8F), {0, angle + kTurn / 4, 0}));
  }
}

// They graze, and jump as the wave passes under them.
void addSheep(Motion& motion, const Layout& layout) {
  for (const Sheep& sheep : layout.flock) {
    const float since =
        (motion.wave.z - glm::distance(sheep.place, glm::vec2(motion.wave))) / static_cast<float>(kWaveSpeed);
    const float hop = std::max((3.6F - 8 * since) * since, 0.0F) * motion.wave.w;
    const float nibble = glm::smoothstep(-0.3F, 0.3F, swing(motion.idleTime, 5, sheep.facing)) *
                         (0.14F + 0.02F * swing(motion.idleTime, 0.4));
    motion.sheep.emplace_back(
        place(onGround(sheep.place, hop), glm::vec3(sheep.size), {nibble - hop, sheep.facing, 0}));
  }
}

void addSmoke(Motion& motion, const Layout& layout, int puffs) {
  for (const House& house : layout.houses) {
    const glm::vec3 chimney = house.toWorld(house.chimneyTop() * glm::vec3(1.07F, 1, 1.07F));
    for (int i = 0; i < puffs; ++i) {
      const float life = cycle(motion.idleTime, 5, static_cast<double>(i) / puffs + house.place.x);
      const float curl = std::sin(life * 7 + house.place.x + static_cast<float>(i)) * 0.1F * life;
      motion.sprites.push_back(
          {.centre = chimney + glm::vec3(life * life * 1.1F + curl, 0.1F + life * 1.6F, 0),
           .halfSize = glm::vec2(0.12F + life * 0.36F),
           .shape = Sprite::puff(i),
           .colour = rgb(0xffffff),
           .shaded = rgb(0xd4d8ea),
           .opacity = std::min(life * 12, 1.0F) * (1 - life) * 0.95F,
           .angle = life - 0.5F});
    }
  }
}

void addNearClouds(Motion& motion) {
  int shape = 0;
  for (const glm::vec4& cloud : {glm::vec4(-5.2F, -4.3F, 6.5F, 1.15F), {7.4F, -3.7F, 5.6F, 0.9F}}) {
    motion.sprites.push_back(
        {.centre = glm::vec3(cloud) + glm::vec3(swing(motion.idleTime, 37, cloud.w * 3) * 0.6F, 0, 0),
         .halfSize = glm::vec2(2, 1) * cloud.w,
         .shape = Sprite::cloud(shape++),
         .colour = rgb(0xfffcf2),
         .shaded = rgb(0xbcc8ec)});
  }
}

}  // namespace

Motion::Motion() {
  crates.reserve(World::kMostCrates);
  for (std::vector<gfx::Instance>* list : {&doves, &wings, &ducks, &sheep, &pebbles}) list->reserve(160);
  sprites.reserve(320);
}

void Motion::update(const World& world, const Frame& frame, const Camera& camera) {
  const double time = world.time(frame.blend);
  idleTime = frame.reduceMotion ? 0 : time;
  shaderTime = static_cast<float>(std::fmod(idleTime, 20));
  crates.clear();
  sprites.clear();
  for (std::vector<gfx::Instance>* list : {&doves, &wings, &ducks, &sheep, &pebbles}) list->clear();

  addCrates(*this, world, time);
  addImpacts(*this, world, time, frame);
  addDoves(*this, world, time);
  addSheep(*this, world.layout());
  addDucks(*this, world.layout().pond);
  if (knownRoofs) addSmoke(*this, world.layout(), frame.quality == Quality::low ? 5 : 8);
  if (frame.quality != Quality::low) addNearClouds(*this);
  sails = gfx::Instance(place(kWindmillHub, glm::vec3(1), {0, 0, kTurn * cycle(idleTime, 11, 0.1)}));
  balloon =
      gfx::Instance(place({-7.4F + 0.3F * swing(idleTime, 53), 2.1F + 0.2F * swing(idleTime, 12), -17},
                          glm::vec3(0.85F), {0, kTurn * cycle(idleTime, 70), 0.03F * swing(idleTime, 7)}));
  std::ranges::sort(sprites, std::greater{},
                    [&](const Sprite& sprite) { return glm::dot(sprite.centre, glm::vec3(camera.forward)); });
}

}  // namespace tinyworlds::village

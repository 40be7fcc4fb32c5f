#include "scenes/village/view/impacts.h"

#include <algorithm>
#include <cmath>

#include "scenes/village/view/shapes/scenery.h"

namespace tinyworlds::village {
namespace {

using gfx::place;
using gfx::rgb;
using gfx::Sprite;
using kit::kTurn;

constexpr int kDustPlumes = 16;

struct DustPlume {
  float angle;   // radians
  float length;  // the longest is 1
};

// Long and short ones take turns, unevenly.
DustPlume dustPlume(int index) {
  const auto i = static_cast<float>(index);
  return {kTurn * (i + 0.2F * std::sin(2.4F * i)) / kDustPlumes,
          (index % 2 == 0 ? 0.94F : 0.74F) + 0.06F * std::sin(5 * i)};
}

// Plumes of dust shoot out along the ground. Each leaves a streak, and curls up into a billow at its head,
// which thins away as it spreads.
void addDust(const Motion& motion, const Impact& impact, float age, int count) {
  const float life = age / (1.15F * (0.4F + 0.6F * impact.weight));
  if (life >= 1) return;
  const float spread = 1 - std::exp(-age * 6.5F);
  const float radius = 1.1F + 2.35F * spread * impact.weight;
  const auto turn = static_cast<float>(impact.number % 64);
  const float opacity = 1 - glm::smoothstep(0.25F, 1.0F, life);

  std::vector<Sprite>& sprites = motion.scene.sprites;
  const auto first = std::ssize(sprites);
  Random random(impact.number);
  for (int i = 0; i < count; ++i) {
    const DustPlume plume = dustPlume(i % kDustPlumes);
    const float back = std::floor(static_cast<float>(i) / kDustPlumes) / 3;  // from 0 at its head
    const float angle = turn + plume.angle + random.between(-0.05F, 0.05F);
    const float size = 0.5F * plume.length * plume.length * (1 - 0.62F * back) *
                       (0.35F + 0.65F * impact.weight) * (0.4F + 0.7F * spread + 0.3F * life);
    sprites.push_back(
        {.centre = onGround(impact.place + heading(angle) * (radius * plume.length * (1 - 0.3F * back)),
                            size * 0.85F + 0.4F * life * (1 - back)),
         .halfSize = glm::vec2(-1.25F, 1.05F) * size,
         .shape = Sprite::puff(i),
         .colour = rgb(0xfffef4),
         .shaded = rgb(0xe0b484),
         .opacity = opacity * (0.95F - 0.35F * back),
         .angle = std::sin(angle) * -life});
  }
  // From back to front, so that each billow shows against the shade of the one behind it.
  std::ranges::sort(sprites.begin() + first, sprites.end(), std::greater{},
                    [&](const Sprite& sprite) { return glm::distance(sprite.centre, motion.scene.eye); });

  const float overLand = glm::smoothstep(9.0F, 7.5F, glm::length(impact.place) + 1.1F * radius);
  if (overLand > 0)
    motion.scene.add(motion.figures.dustStreaks,
                     gfx::Instance(kit::standAt(onGround(impact.place, 0.04F), turn, radius),
                                   {1, 1, 1, 0.99F * overLand * opacity * opacity}));
}

// The crate's corners strike sparks from the cobbles. Each is a streak along its flight.
void addSparks(const Motion& motion, const Impact& impact, float age, int count) {
  Random random(hash(impact.number, 2));
  for (int i = 0; i < static_cast<int>(static_cast<float>(count) * impact.weight); ++i) {
    const glm::vec2 out = heading(2.4F * static_cast<float>(i));
    const float rise = random.between(2.0F, 7.0F);
    const float life = age / random.between(0.2F, 0.34F);
    if (life >= 1) continue;
    const float flown = (1 - std::exp(-5 * age)) / 2;  // seconds' worth, as the air slows it
    const glm::vec3 velocity = onGround(out * 5.5F, rise);
    const glm::vec3 seen = glm::mat3(motion.scene.view) * velocity;
    motion.scene.sprites.push_back({.centre = onGround(impact.place + out, 0.1F) + velocity * flown,
                                    .halfSize = glm::vec2(0.45F, 0.06F) * (1 - life * life),
                                    .shape = Sprite::Shape::disc,
                                    .colour = rgb(0xffd860),
                                    .additive = 0.3F,
                                    .angle = std::atan2(seen.y, seen.x)});
  }
}

void addPebbles(const Motion& motion, const Impact& impact, float age) {
  constexpr auto kPull = static_cast<float>(kGravity) * 0.75F;
  Random random(hash(impact.number, 1));
  for (int i = 0; i < static_cast<int>(24 * impact.weight); ++i) {
    const glm::vec2 out = heading(random.between(0.0F, kTurn));
    const float rise = random.between(7.0F, 12.5F) * std::sqrt(impact.weight);
    const float pace = random.between(2.0F, 4.2F);
    const float size = random.between(0.08F, 0.15F) * (1 - glm::smoothstep(1.4F, 1.8F, age));
    const float flight = 2 * rise / kPull;
    const float hop = std::clamp(age - flight, 0.0F, flight * 0.35F);
    const float moving = std::min(age, flight) + hop * 0.5F;
    const float height =
        std::max({(rise - kPull * age / 2) * age, (rise * 0.35F - kPull * hop / 2) * hop, 0.0F});
    const bool splinter = i % 3 == 0;
    motion.scene.add(
        motion.figures.pebble,
        gfx::Instance(place(onGround(impact.place + out * (0.9F + pace * moving), height + size * 0.6F),
                            size * (splinter ? glm::vec3(2.2F, 0.45F, 0.6F) : glm::vec3(1.1F, 0.8F, 1)),
                            glm::vec3(13, 5, splinter ? 0 : 9) * moving),
                      glm::vec4(rgb(splinter ? 0xe09848 : 0x848ca0), 1)));
  }
}

}  // namespace

gfx::MeshData dustStreaksMesh() {
  // They lie on a soft ring of shadow.
  gfx::MeshData streaks = kit::sheet(kDustPlumes, 2, [](int column, int row) {
    return gfx::Vertex{.position = kit::outward(kTurn * kit::fraction(column, kDustPlumes)) *
                                   std::array{1.18F, 0.85F, 0.3F}[row],
                       .colour = gfx::packColour(rgb(0x281c40), row == 1 ? 0.55F : 0)};
  });
  for (int i = 0; i < kDustPlumes; ++i) {
    const DustPlume plume = dustPlume(i);
    const auto corner = [](float aside, float out, float alpha) {
      return gfx::Vertex{.position = {aside, 0, out}, .colour = gfx::packColour(rgb(0xfff0d0), alpha)};
    };
    streaks.add(
        {{corner(0, 0.28F, 0.8F), corner(-0.075F, 0.92F, 0.8F), corner(0.075F, 0.92F, 0.8F)}, {0, 1, 2}},
        kit::standAt({}, plume.angle, plume.length));
  }
  return streaks;
}

void addImpacts(const Motion& motion, const World& world, double time, const Frame& frame) {
  const Impact& last = world.impacts().front();
  motion.scene.wind.shockWave = {last.place, std::clamp(time - last.time, 0.0, 10.0) * kWaveSpeed,
                                 frame.reduceMotion ? 0 : last.weight};
  for (const Impact& impact : world.impacts()) {
    const auto age = static_cast<float>(std::max(time - impact.time, 0.0));
    if (age > 1.8F) continue;
    addDust(motion, impact, age, motion.sprites(4 * kDustPlumes));
    addSparks(motion, impact, age, motion.sprites(16));
    addPebbles(motion, impact, age);
  }
}

}  // namespace tinyworlds::village

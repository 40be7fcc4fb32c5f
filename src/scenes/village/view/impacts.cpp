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

// A ring of billows rolls out along the ground, over its own shadow, and small puffs are thrown past it. Each
// thins away as it spreads.
void addDust(const Motion& motion, const Impact& impact, float age, int count) {
  std::vector<Sprite>& sprites = motion.scene.sprites;
  const auto first = std::ssize(sprites);
  const float spread = 1 - std::exp(-age * 6.5F);
  const float lifetime = 0.4F + 0.6F * impact.weight;  // seconds, about
  Random random(impact.number);
  for (int i = 0; i < count; ++i) {
    const float angle =
        (static_cast<float>(i) + random.between(-0.3F, 0.3F)) * kTurn / static_cast<float>(count);
    const float life = age / (random.between(0.95F, 1.35F) * lifetime);
    const float thrown = i % 4 != 0 ? random.between(0.0F, 0.2F) : random.between(0.65F, 1.0F);
    const float lobe = 0.5F + 0.5F * std::sin(7 * angle + static_cast<float>(impact.number % 7));
    const float reach = (glm::mix(1.5F, 3.1F, thrown) + 0.35F * lobe) * impact.weight;
    const float girth = glm::mix(0.3F + 0.3F * lobe, 0.16F, thrown) * random.between(0.8F, 1.15F) *
                        (0.35F + 0.65F * impact.weight);
    if (life >= 1) continue;
    const float size = girth * (0.4F + 0.75F * spread + 0.3F * life);
    const glm::vec2 place = impact.place + heading(angle) * (1.1F + reach * spread);
    sprites.push_back({.centre = onGround(place, size * 0.85F + life * (0.1F + 1.1F * thrown)),
                       .halfSize = glm::vec2(-1.2F, 1.05F) * size,
                       .shape = Sprite::puff(i / 2),
                       .colour = rgb(0xfffce8),
                       .shaded = rgb(0xd09c70),
                       .opacity = 0.96F * (1 - glm::smoothstep(0.3F, 1.0F, life)),
                       .angle = std::sin(angle) * -life * 0.5F});
  }
  // From back to front, so that each billow shows against the shade of the one behind it.
  std::ranges::sort(sprites.begin() + first, sprites.end(), std::greater{},
                    [&](const Sprite& sprite) { return glm::distance(sprite.centre, motion.scene.eye); });

  const float radius = 1.1F + 1.8F * spread * impact.weight;
  const float overLand = glm::smoothstep(9.0F, 7.5F, glm::length(impact.place) + 1.3F * radius);
  const float shade = overLand * glm::smoothstep(1.0F, 0.3F, age / lifetime);
  if (shade > 0)
    motion.scene.add(motion.figures.dustShadow,
                     gfx::Instance(kit::standAt(onGround(impact.place, 0.02F), 0, radius), {1, 1, 1, shade}));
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

void addImpacts(const Motion& motion, const World& world, double time, const Frame& frame) {
  const Impact& last = world.impacts().front();
  motion.scene.wind.shockWave = {last.place, std::clamp(time - last.time, 0.0, 10.0) * kWaveSpeed,
                                 frame.reduceMotion ? 0 : last.weight};
  for (const Impact& impact : world.impacts()) {
    const auto age = static_cast<float>(std::max(time - impact.time, 0.0));
    if (age > 1.8F) continue;
    addDust(motion, impact, age, motion.sprites(40));
    addSparks(motion, impact, age, motion.sprites(16));
    addPebbles(motion, impact, age);
  }
}

}  // namespace tinyworlds::village

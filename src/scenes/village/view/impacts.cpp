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

// A ring of billows rolls out along the ground, and small puffs are thrown past it. Each thins away as it
// spreads.
void addDust(const Motion& motion, const Impact& impact, float age, int count) {
  Random random(impact.number);
  for (int i = 0; i < count; ++i) {
    const float angle =
        (static_cast<float>(i) + random.between(-0.3F, 0.3F)) * kTurn / static_cast<float>(count);
    const float life = age / (random.between(0.95F, 1.35F) * (0.4F + 0.6F * impact.weight));
    const float thrown = i % 5 != 0 ? random.between(0.0F, 0.26F) : random.between(0.7F, 1.0F);
    const float reach = glm::mix(1.62F, 3.0F, thrown) * impact.weight;
    const float girth =
        glm::mix(0.5F, 0.15F, thrown) * random.between(0.55F, 1.3F) * (0.35F + 0.65F * impact.weight);
    if (life >= 1) continue;
    const float spread = 1 - std::exp(-age * 6.5F);
    const float size = girth * (0.4F + 0.75F * spread + 0.3F * life);
    motion.scene.sprites.push_back(
        {.centre = onGround(impact.place + heading(angle) * (1.1F + reach * spread),
                            size * 0.8F + life * (0.1F + 0.9F * thrown)),
         .halfSize = glm::vec2(-1.3F, 1.0F) * size,
         .shape = Sprite::puff(i / 2),
         .colour = rgb(0xfffae8),
         .shaded = rgb(0xd8a480),
         .opacity = 0.82F * (1 - glm::smoothstep(0.25F, 1.0F, life)),
         .angle = std::sin(angle) * -life * 0.5F});
  }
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
    const float rise = random.between(5.0F, 9.5F) * std::sqrt(impact.weight);
    const float pace = random.between(1.4F, 3.2F);
    const float size = random.between(0.06F, 0.12F) * (1 - glm::smoothstep(1.4F, 1.8F, age));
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
                      glm::vec4(rgb(splinter ? 0xd08c44 : 0x9a8e88), 1)));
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

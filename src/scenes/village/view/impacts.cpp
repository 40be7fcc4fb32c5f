#include "scenes/village/view/impacts.h"

#include <algorithm>
#include <cmath>

#include "scenes/village/view/dust.h"
#include "scenes/village/view/shapes/scenery.h"

namespace tinyworlds::village {
namespace {

using gfx::place;
using gfx::rgb;
using gfx::Sprite;
using kit::kTurn;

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

// They are jolted out of the crate in a fan, tip first, and shrink away as they fall.
void addCarrots(const Motion& motion, const Impact& impact, float age) {
  constexpr int kCarrots = 6;
  const float size =
      0.9F * glm::smoothstep(0.0F, 0.1F, age) * glm::smoothstep(0.75F, 0.5F, age) * impact.weight;
  Random random(hash(impact.number, 3));
  for (int i = 0; i < kCarrots && size > 0; ++i) {
    const glm::vec2 out = heading(kTurn * (kit::fraction(i, kCarrots) + random.between(0.085F, 0.11F)));
    const float rise = random.between(4.4F, 5.6F);
    const glm::vec3 centre = onGround(impact.place + out * (0.9F + 3.0F * (1 - std::exp(-3 * age))),
                                      0.45F + (rise - 7 * age) * age);
    const glm::vec3 way = glm::normalize(onGround(out * 3.0F, rise - 7 * age));
    motion.scene.add(motion.figures.carrot, gfx::stretch(centre, centre - way * size, size));
  }
}

void addPebbles(const Motion& motion, const Impact& impact, float age) {
  constexpr auto kPull = static_cast<float>(kGravity) * 0.75F;
  Random random(hash(impact.number, 1));
  for (int i = 0; i < static_cast<int>(20 * impact.weight); ++i) {
    const glm::vec2 out = heading(random.between(0.0F, kTurn));
    const float rise = random.between(5.0F, 9.5F) * std::sqrt(impact.weight);
    const float pace = random.between(2.2F, 4.6F);
    const float size = random.between(0.08F, 0.15F) * (1 - glm::smoothstep(1.4F, 1.8F, age));
    const float flight = 2 * rise / kPull;
    const float hop = std::clamp(age - flight, 0.0F, flight * 0.35F);
    const float moving = std::min(age, flight) + hop * 0.5F;
    const float height =
        std::max({(rise - kPull * age / 2) * age, (rise * 0.35F - kPull * hop / 2) * hop, 0.0F});
    const glm::vec3 centre = onGround(impact.place + out * (0.9F + pace * moving), height + size * 0.6F);
    motion.scene.add(motion.figures.pebble, gfx::Instance(place(centre, size * glm::vec3(1.1F, 0.8F, 1),
                                                                glm::vec3(13, 5, 9) * moving),
                                                          {rgb(0x9a8e88), 1}));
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
    addDust(motion, impact, age);
    addSparks(motion, impact, age, motion.sprites(16));
    addPebbles(motion, impact, age);
    if (motion.figures.usersCrate == nullptr) addCarrots(motion, impact, age);
  }
}

}  // namespace tinyworlds::village

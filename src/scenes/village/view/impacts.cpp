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

// One ring of dust rolls out along the ground, over its own shadow, and thins away as it spreads. It bulges
// in lobes, and a few puffs are thrown past it.
void addDust(const Motion& motion, const Impact& impact, float age, int count) {
  const float life = age / (1.25F * (0.4F + 0.6F * impact.weight));
  if (life >= 1) return;
  const float spread = 1 - std::exp(-age * 6.5F);
  const float radius = 1.1F + 2 * spread * impact.weight;
  const float swell = (0.35F + 0.65F * impact.weight) * (0.35F + 0.7F * spread + 0.3F * life);
  const float opacity = 1 - glm::smoothstep(0.27F, 1.0F, life);
  const glm::vec2 toEye = glm::normalize(flat(motion.scene.eye) - impact.place);

  Random random(impact.number);
  const float turn = random.between(0.0F, kTurn);
  for (int i = 0; i < count; ++i) {
    const float angle = kTurn * kit::fraction(i, count);
    const float lobe = 0.5F + 0.5F * std::sin(9 * angle + turn + 0.9F * std::sin(2 * angle));
    const glm::vec2 out = heading(angle);
    const float low = 1 - 0.15F * std::max(glm::dot(out, toEye), 0.0F);  // so that it does not hide the crate
    const auto addPuff = [&](float reach, float girth, float lift, float density) {
      const float size = girth * swell * low * random.between(0.88F, 1.12F);
      motion.scene.sprites.push_back(
          {.centre = onGround(impact.place + out * (radius * reach), 0.8F * size + lift * spread),
           .halfSize = glm::vec2(-1.25F, 1.05F) * size,
           .shape = Sprite::puff(i),
           .colour = rgb(0xfffce4),
           .shaded = rgb(0xd4a06c),
           .opacity = density * opacity,
           .angle = -0.6F * life * out.x});
    };
    addPuff(0.94F + 0.13F * lobe, 0.28F + 0.24F * lobe, 0, 0.86F + 0.06F * lobe);
    if (lobe < 0.85F) continue;
    addPuff(0.82F, 0.3F, 0, 0.4F);
    addPuff(random.between(1.18F, 1.3F), 0.15F, 0.2F + life, 0.85F);
  }

  const float overLand = glm::smoothstep(9.0F, 7.5F, glm::length(impact.place) + 1.2F * radius);
  if (overLand > 0)
    motion.scene.add(motion.figures.dustShadow,
                     gfx::Instance(kit::standAt(onGround(impact.place, 0.04F), 0, radius),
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
    const float rise = random.between(5.0F, 9.5F) * std::sqrt(impact.weight);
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
                      glm::vec4(rgb(splinter ? 0xb87838 : 0x70687c), 1)));
  }
}

}  // namespace

gfx::MeshData dustShadowMesh() {
  constexpr int kSides = 16;
  return kit::sheet(kSides, 2, [](int column, int row) {
    return gfx::Vertex{
        .position = kit::outward(kTurn * kit::fraction(column, kSides)) * std::array{1.3F, 1.04F, 0.4F}[row],
        .colour = gfx::packColour(rgb(0x281c40), row == 1 ? 0.55F : 0)};
  });
}

void addImpacts(const Motion& motion, const World& world, double time, const Frame& frame) {
  const Impact& last = world.impacts().front();
  motion.scene.wind.shockWave = {last.place, std::clamp(time - last.time, 0.0, 10.0) * kWaveSpeed,
                                 frame.reduceMotion ? 0 : last.weight};
  for (const Impact& impact : world.impacts()) {
    const auto age = static_cast<float>(std::max(time - impact.time, 0.0));
    if (age > 1.8F) continue;
    addDust(motion, impact, age, 28 + motion.sprites(20));
    addSparks(motion, impact, age, motion.sprites(16));
    addPebbles(motion, impact, age);
  }
}

}  // namespace tinyworlds::village

#include "scenes/village/view/dust.h"

#include <cmath>

#include "gfx/image.h"
#include "scenes/kit/pieces.h"
#include "techniques/noise.h"

namespace tinyworlds::village {
namespace {

using gfx::rgb;
using kit::kTurn;

constexpr float kHole = 0.3F;  // the ring's inner radius

// The radius of the ring's front, which bulges in lobes.
float frontAt(float angle) {
  const glm::dvec3 way(kit::outward(angle));
  return static_cast<float>(0.8 + 0.1 * valueNoise(way * 3.2 + 20.0, 1) +
                            0.04 * valueNoise(way * 8.0 + 20.0, 2));
}

// The dust is dense and billowy at its front. Behind that it is drawn out in streaks, and before it lies its
// shadow.
glm::u8vec4 dustAt(float angle, float radius) {
  const glm::dvec3 way(kit::outward(angle));
  const auto billows = static_cast<float>(fractalNoise(way * (9.0 * radius) + 30.0, 3, 2));
  const auto streaks = static_cast<float>(fractalNoise(way * 11.0 + glm::dvec3(30, 2.2 * radius, 30), 4, 2));
  const float behind = frontAt(angle) + 0.035F * billows - radius;
  const float trail = glm::smoothstep(std::max(0.2F + 0.7F * streaks, 0.09F), 0.03F, behind) *
                      glm::smoothstep(kHole, kHole + 0.1F, radius);
  const float density = 0.62F * trail * glm::smoothstep(-0.02F, 0.025F, behind);
  const float shadow = 0.5F * glm::smoothstep(-0.11F, -0.01F, behind) * glm::smoothstep(0.06F, 0.0F, behind) *
                       (1 - density) * glm::smoothstep(1.0F, 0.96F, radius);
  const glm::vec3 colour =
      glm::mix(rgb(0xfff4d0), rgb(0xf4d8a4), glm::clamp(trail * (0.7F + 0.5F * billows), 0.0F, 1.0F));
  const float alpha = density + shadow;
  return gfx::packColour(glm::mix(colour, rgb(0x303868), shadow / (alpha + 1e-4F)), alpha);
}

}  // namespace

gfx::Drawable dustRing(const gfx::QualityLevel& level) {
  constexpr int kSides = 24;
  // Its picture is unrolled: u runs round the ring, and v outward.
  gfx::Drawable ring(
      kit::sheet(kSides, 2,
                 [](int column, int row) {
                   const glm::vec2 uv(kit::fraction(column, kSides), 1 - kit::fraction(row, 2));
                   return gfx::Vertex{.position = kit::outward(kTurn * uv.x) * glm::mix(kHole, 1.0F, uv.y),
                                      .uv = uv};
                 }),
      kDecal);
  ring.material.shading = gfx::Shading::emissive;  // like the puffs
  gfx::Image picture{{512, 48}, {}};
  for (int i = 0; i < picture.size.x * picture.size.y; ++i) {
    const glm::vec2 uv = (glm::vec2(i % picture.size.x, i / picture.size.x) + 0.5F) / glm::vec2(picture.size);
    picture.pixels.push_back(dustAt(kTurn * uv.x, glm::mix(kHole, 1.0F, uv.y)));
  }
  using enum gfx::Image::Filter;
  ring.texture = std::make_shared<gfx::Texture>(
      picture.upload(level.fullTextures ? linear : nearest, gfx::Image::Repeat::sideways));
  return ring;
}

void addDust(const Motion& motion, const Impact& impact, float age) {
  const float life = age / (1.25F * (0.4F + 0.6F * impact.weight));
  if (life >= 1) return;
  const float spread = 1 - std::exp(-age * 6.5F);
  const float radius = 1.4F + 2.75F * spread * impact.weight;
  const float opacity = 1 - glm::smoothstep(0.32F, 1.0F, life);
  Random random(impact.number);
  const float turn = random.between(0.0F, kTurn);
  motion.scene.add(
      motion.figures.dustRing,
      gfx::Instance(kit::standAt(onGround(impact.place, 0.08F), turn, radius), {1, 1, 1, 0.99F * opacity}));

  const float swell = (0.35F + 0.65F * impact.weight) * (0.35F + 0.7F * spread + 0.5F * life);
  const glm::vec2 toEye = glm::normalize(flat(motion.scene.eye) - impact.place);
  const int puffs = 6 + motion.sprites(32);
  for (int i = 0; i < puffs; ++i) {
    const float angle = kTurn * kit::fraction(i, puffs);
    const float front = frontAt(angle);
    const glm::vec2 out = heading(angle + turn);
    const float low = 1 - 0.25F * std::max(glm::dot(out, toEye), 0.0F);  // so that it does not hide the crate
    const float size = swell * glm::mix(0.34F, 0.64F, glm::smoothstep(0.74F, 0.88F, front)) * low *
                       random.between(0.8F, 1.15F);
    motion.scene.sprites.push_back(
        {.centre = onGround(impact.place + out * (radius * front - 0.05F * size), 0.72F * size + 0.3F * life),
         .halfSize = glm::vec2(-1.15F, 1.1F) * size,
         .shape = gfx::Sprite::puff(i),
         .colour = rgb(0xf8ecd0),
         .shaded = rgb(0xdca868),
         .opacity = 0.76F * opacity,
         .angle = -0.6F * life * out.x});
  }
}

}  // namespace tinyworlds::village

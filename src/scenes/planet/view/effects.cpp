#include "scenes/planet/view/effects.h"

#include <algorithm>
#include <glm/gtc/constants.hpp>

#include "scenes/planet/view/shapes/prop_models.h"

namespace tinyworlds::planet {
namespace {

using gfx::rgb;
using gfx::Sprite;

// From 0 to 1 and round again, so many times a second.
float effectCycle(const Shot& shot, double rate, double offset) {
  return static_cast<float>(glm::fract(shot.time * rate + offset));
}

Sprite puffSprite(const Hour& hour, const glm::vec3& centre, float size, float opacity, int index) {
  return {.centre = centre,
          .halfSize = glm::vec2(size),
          .shape = Sprite::puff(index),
          .colour = hour.pick(rgb(0xffffff), rgb(0xffe4d0), rgb(0xb8c0ec)),
          .shaded = hour.pick(rgb(0xe6dcdc), rgb(0xd0a8bc), rgb(0x8088c4)),
          .opacity = opacity};
}

// It is brought toward the eye, so that the lamp's own shape does not cut it.
Sprite haloSprite(const Shot& shot, const glm::vec3& centre, float size, const glm::vec3& colour,
                  float opacity) {
  return {.centre = centre + glm::normalize(shot.eye - centre) * (0.6F * size),
          .halfSize = glm::vec2(size),
          .colour = colour,
          .opacity = opacity,
          .additive = 0.8F};
}

void addChimneySmoke(const Shot& shot, const glm::mat4& house, std::vector<Sprite>& sprites) {
  constexpr int kPuffs = 6;
  for (int i = 0; i < kPuffs; ++i) {
    const float age = effectCycle(shot, 0.2, static_cast<double>(i) / kPuffs);
    const glm::vec3 drift(0.45F * age * age + 0.05F * std::sin(9 * age), 0.95F * age, 0);
    sprites.push_back(puffSprite(shot.hour, house * glm::vec4(kChimneyTop + drift, 1), 0.07F + 0.17F * age,
                                 std::min(8 * age, 1.0F) * (1 - age), i));
  }
}

void addFallingPetals(const Shot& shot, const Prop& tree, const glm::mat4& frame,
                      std::vector<Sprite>& sprites) {
  for (int i = 0; i < 4; ++i) {
    const float age = effectCycle(shot, 0.16, tree.variety * 7 + 0.25 * i);
    const float angle = 2.4F * static_cast<float>(i) + 2 * age;
    const glm::vec3 at((0.5F + 0.6F * age) * std::sin(angle), 1.1F * (1 - age),
                       (0.5F + 0.6F * age) * std::cos(angle));
    sprites.push_back({.centre = frame * glm::vec4(at, 1),
                       .halfSize = {0.035F, 0.02F},
                       .shape = Sprite::Shape::disc,
                       .colour = rgb(0xffd8e4),
                       .opacity = std::min(6 * std::min(age, 1 - age), 1.0F),
                       .angle = 14 * age});
  }
}

// By night some flowers have a firefly, and by day a few have a butterfly.
void addFlowerLife(const Shot& shot, const Prop& flower, const glm::mat4& frame, float night,
                   std::vector<Sprite>& sprites) {
  const auto chance = static_cast<float>(glm::fract(flower.variety * 97));
  const float turn = shot.phase(0.7) + 100 * chance;
  const glm::vec3 flying = frame * glm::vec4(0.4F * std::sin(turn), 0.55F + 0.12F * std::sin(3 * turn),
                                             0.3F * std::sin(2 * turn), 1);
  if (night > 0) {
    if (chance < 0.3F)
      sprites.push_back(haloSprite(shot, flying, 0.07F + 0.13F * shot.wide,
                                   glm::mix(rgb(0xf4ffa0), rgb(0xffd060), shot.wide),
                                   night * (0.7F + 0.3F * std::sin(5 * turn))));
  } else if (chance < 0.09F && shot.wide < 0.5F) {
    const float flap = 0.55F + 0.5F * std::sin(shot.phase(16) + 100 * chance);
    const glm::vec3 right(shot.view[0][0], shot.view[1][0], shot.view[2][0]);
    const glm::vec3 upward(shot.view[0][1], shot.view[1][1], shot.view[2][1]);
    for (const float side : {-1.0F, 1.0F}) {
      sprites.push_back(
          {.centre = flying + right * (side * 0.04F * std::cos(flap)) + upward * (0.04F * std::sin(flap)),
           .halfSize = {0.042F, 0.026F},
           .shape = Sprite::Shape::disc,
           .colour = chance < 0.045F ? rgb(0xfff08c) : rgb(0xffffff),
           .angle = side * flap});
    }
  }
}

}  // namespace

void addPropEffects(const Geography& geography, const Shot& shot, bool upright, gfx::RenderScene& scene) {
  constexpr glm::vec3 kAmber(1, 0.48F, 0.13F);
  std::vector<Sprite>& sprites = scene.sprites;
  for (const Prop& prop : geography.props()) {
    const bool tiny = prop.kind < PropKind::lantern;
    if (tiny && prop.solid() && (prop.kind != PropKind::blossom || shot.wide > 0.5F)) continue;
    if (!shot.sees(prop.foot(), static_cast<float>(prop.height) + (tiny ? 0.3F : 2))) continue;
    const glm::mat4 frame = propTransform(prop, upright);
    // Lamps are lit after dusk, and on the side that faces away from the sun.
    const float farSide = glm::smoothstep(0.2F, -0.1F, glm::dot(glm::vec3(prop.up), scene.lighting.toSun));
    const float dark = std::max((1 - shot.hour.day) * (0.6F + 0.4F * shot.hour.night), shot.wide * farSide);
    const auto addLight = [&](const glm::vec3& at, float range, float strength) {
      if (dark > 0)
        scene.pointLights.push_back({frame * glm::vec4(at, 1), range, kAmber * (strength * dark)});
    };
    switch (prop.kind) {
      case PropKind::cottage:
        addChimneySmoke(shot, frame, sprites);
        addLight({0.1F, 0.6F, 1}, 2.4F, 3.4F);
        break;
      case PropKind::blossom: addFallingPetals(shot, prop, frame, sprites); break;
      case PropKind::lantern:
        sprites.push_back(haloSprite(shot, frame * glm::vec4(kLanternFlame, 1), 0.58F, rgb(0xffb050),
                                     0.8F * std::sqrt(dark)));
        addLight(kLanternFlame + glm::vec3(0, 0, 0.1F), 2.9F, 4.6F);
        break;
      case PropKind::lighthouse:
        sprites.push_back(haloSprite(shot, frame * glm::vec4(kLighthouseLamp, 1), 0.55F, rgb(0xffe9a0),
                                     0.35F + 0.25F * std::sin(shot.phase(1.6))));
        addLight(kLighthouseLamp, 3, 3);
        break;
      case PropKind::windmill: addLight({0, 0.8F, 1}, 2, 2); break;
      default: addFlowerLife(shot, prop, frame, glm::mix(shot.hour.night, farSide, shot.wide), sprites);
    }
  }
}

void addDust(const Picture::Walker& walker, const Shot& shot, std::vector<Sprite>& sprites) {
  const auto landed = static_cast<float>(walker.sinceLanding / 0.55);
  if (landed < 1) {
    const glm::mat4 frame = standAt(walker.landedAt, walker.up,
                                    Geography::startFacing() + walker.up * 0.1 + glm::dvec3(0, 0.3, 0));
    const float force = std::min(static_cast<float>(walker.landingSpeed) / 3.6F, 1.4F);
    const float spread = 1 - (1 - landed) * (1 - landed) * (1 - landed);
    for (int i = 0; i < 10; ++i) {
      const float angle = glm::two_pi<float>() * static_cast<float>(i) / 10;
      const float out = 0.18F + 0.36F * force * spread;
      const glm::vec4 at(out * std::sin(angle), 0.07F + 0.09F * spread, out * std::cos(angle), 1);
      sprites.push_back(
          puffSprite(shot.hour, frame * at, (0.07F + 0.07F * spread) * force, 1 - landed * landed, i));
    }
  }
  if (!walker.grounded || walker.gait < 0.05) return;

  // One puff for each of the last few steps, left behind as the walker moves on.
  const glm::mat4 frame = standAt(walker.feet, walker.up, walker.forward);
  const double steps = walker.gaitPhase / glm::pi<double>();
  for (int i = 0; i < 3; ++i) {
    const auto age = static_cast<float>((glm::fract(steps) + i) / 3);
    const int foot = static_cast<int>(glm::mod(std::floor(steps) - i, 2.0));
    const glm::vec4 at(foot == 0 ? 0.09F : -0.09F, 0.05F + 0.1F * age, -0.1F - 0.9F * age, 1);
    const float opacity = static_cast<float>(walker.gait) * std::min(8 * age, 1.0F) * (1 - age);
    sprites.push_back(puffSprite(shot.hour, frame * at, 0.05F + 0.08F * age, 0.9F * opacity, foot));
  }
}

}  // namespace tinyworlds::planet

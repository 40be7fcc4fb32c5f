#include "scenes/village/view/motion.h"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

#include "scenes/kit/crate.h"
#include "scenes/kit/fliers.h"
#include "scenes/kit/house.h"
#include "scenes/village/view/creatures.h"
#include "scenes/village/view/dust.h"
#include "scenes/village/view/impacts.h"
#include "scenes/village/view/shapes/figures.h"
#include "scenes/village/view/shapes/scenery.h"
#include "scenes/village/view/shapes/villagers.h"

namespace tinyworlds::village {
namespace {

using gfx::place;
using gfx::rgb;
using gfx::Sprite;
using kit::kTurn;

void addCrate(const Motion& motion, const Crate& crate, double time, float size) {
  if (size <= 0.01F) return;
  const auto squash = static_cast<float>(crate.squash(time));
  const float bulge = 1 / std::sqrt(squash);  // it keeps its volume
  const auto lift = static_cast<float>(crate.height(time) - kCrateSide / 2.0);
  const glm::vec3 tumble = glm::vec3(0.035F, 0.09F, -0.03F) * lift;
  const gfx::Instance instance(place(onGround(crate.place, lift),
                                     glm::vec3(bulge, squash, bulge) * kCrateSide * size,
                                     tumble + glm::vec3(0, crate.turn, 0)));
  const glm::vec4 faded(1, 1, 1, glm::smoothstep(2.5F, 0.0F, lift));
  motion.scene.add(
      motion.figures.contactShadow,
      gfx::Instance(kit::standAt(onGround(crate.place, 0.03F), crate.turn, kCrateSide * size), faded));
  if (motion.figures.usersCrate != nullptr) return motion.figures.usersCrate->addTo(motion.scene, instance);
  motion.scene.add(motion.figures.crate, instance);
}

void addCrates(const Motion& motion, const World& world, double time) {
  for (const Crate& crate : world.crates()) {
    const bool opening = crate.droppedAt <= 0 && world.crates().size() == 1;
    const float grown =
        opening ? 1 : glm::smoothstep(0.0F, 0.15F, static_cast<float>(time - crate.droppedAt));
    const auto gone = static_cast<float>(std::clamp((time - crate.leavesAt) / Crate::kShrinkTime, 0.0, 1.0));
    addCrate(motion, crate, time, grown * (1 - gone) * (1 + 1.6F * gone));
  }
}

void addSmoke(const Motion& motion, const Layout& layout, int puffs) {
  for (const House& house : layout.houses) {
    const glm::vec3 chimney = house.toWorld(house.chimneyTop() * glm::vec3(1.07F, 1, 1.07F));
    for (int i = 0; i < puffs; ++i) {
      const float life = cycle(motion.idleTime, 5, static_cast<double>(i) / puffs + house.place.x);
      const float curl = std::sin(life * 7 + house.place.x + static_cast<float>(i)) * 0.1F * life;
      motion.scene.sprites.push_back(
          {.centre = chimney + glm::vec3(life * life * 1.1F + curl, 0.1F + life * 1.6F, 0),
           .halfSize = glm::vec2(0.12F + life * 0.36F),
           .shape = Sprite::puff(i),
           .colour = rgb(0xffe8d8),
           .shaded = rgb(0xb8a4cc),
           .opacity = std::min(life * 12, 1.0F) * (1 - life) * 0.95F,
           .angle = life - 0.5F});
    }
  }
}

// Foam tumbles over the lip of the waterfall.
void addFoam(const Motion& motion, const Layout& layout, int puffs) {
  for (int i = 0; i < puffs; ++i) {
    const float life = cycle(motion.idleTime, 1.25, 0.618 * i);
    const float aside = 1.1F * (kit::fraction(i, puffs - 1) - 0.5F);
    const float fallen = 0.002F + 0.6F * life * life * life;
    motion.scene.sprites.push_back(
        {.centre = waterfallAt(layout, fallen) + glm::vec3(0, 0.1F, 0) +
                   kit::outward(layout.spillway + kTurn / 4) * aside,
         .halfSize = glm::vec2(0.13F, 0.05F + 0.2F * life) * (0.7F + 0.6F * std::sin(life * kTurn / 2)),
         .shape = Sprite::puff(i),
         .colour = rgb(0xfffcf4),
         .shaded = rgb(0xb8dcf4),
         .opacity = 0.5F * std::sin(life * kTurn / 2)});
  }
}

// Its spray spreads as it drops.
void addMist(const Motion& motion, const Layout& layout, int puffs) {
  for (int i = 0; i < puffs; ++i) {
    const float life = cycle(motion.idleTime, 4, static_cast<double>(i) / puffs);
    const float aside = std::sin(2.4F * static_cast<float>(i)) * (0.55F + 0.9F * life);
    motion.scene.sprites.push_back({.centre = waterfallAt(layout, 0.8F + 4.8F * life) +
                                              kit::outward(layout.spillway + kTurn / 4) * aside +
                                              kit::outward(layout.spillway) * 0.3F,
                                    .halfSize = glm::vec2(0.3F + 1.0F * life, 0.5F + 1.2F * life),
                                    .shape = Sprite::puff(i),
                                    .colour = rgb(0xfff4ec),
                                    .shaded = rgb(0xd4ccf0),
                                    .opacity = 0.7F * std::min(life * 3, 1.0F) * (1 - life * life)});
  }
}

// Ambient occlusion round the foot of a unit cube, which fades outward.
gfx::MeshData contactShadowMesh() {
  return kit::sheet(8, 2, [](int column, int row) {
    const float corner = static_cast<float>(column % 2);
    const float reach = std::array{0.8F + 0.12F * corner, 0.46F + 0.19F * corner, 0.0F}[row];
    return gfx::Vertex{.position = kit::outward(kTurn * kit::fraction(column, 8)) * reach,
                       .colour = gfx::packColour(rgb(0x281c40), row == 0 ? 0 : 0.68F)};
  });
}

int ballSides(const gfx::QualityLevel& level) { return level.hdr ? 12 : 5; }

constexpr gfx::Material kSmallFigure{.caster = gfx::Caster::minor, .triangles = gfx::TriangleSize::tiny};

}  // namespace

Figures::Figures(const gfx::ModelDrawables* ownCrate, const gfx::QualityLevel& level)
    : usersCrate(ownCrate),
      crate(
          gfx::MeshData().add(kit::crate(level.detail), glm::mat4(1), {.glow = 0.1F})),  // which picks it out
      dove(doveMesh(ballSides(level)), kSmallFigure),
      wing(wingMesh(), kSmallFigure),
      duck(duckMesh(ballSides(level)), kSmallFigure),
      carp(carpMesh(), {.caster = gfx::Caster::none, .triangles = gfx::TriangleSize::tiny}),
      pebble(gfx::faceted(gfx::sphere(4, 2)), kSmallFigure),
      carrot(carrotMesh(), kSmallFigure),
      balloon(kit::balloon(rgb(0xe05844), rgb(0xf8dcac)), kSmallFigure),
      sheep(sheepMesh(level.detail, ballSides(level)), {.triangles = gfx::TriangleSize::tiny}),
      sails(kit::windmillSails(level.detail), {.triangles = gfx::TriangleSize::tiny}),
      contactShadow(contactShadowMesh(), kDecal),
      dustRing(village::dustRing(level)),
      ripple(rippleMesh(), kDecal),
      crateShadow(kit::crateOutline()),
      sheepShadow(gfx::MeshData().add(gfx::sphere(6, 3), place({0, 0.36F, 0.05F}, {0.32F, 0.26F, 0.48F}))) {
  crate.shadowProxy = &crateShadow;
  sheep.shadowProxy = &sheepShadow;
  if (level.detail != gfx::Detail::fine) return;
  // They are small, so only the highest level gives them the walker's detail.
  for (const Villager villager : kVillagers)
    villagers.emplace_back(villagerMesh(villager, level.hdr ? gfx::Detail::fine : gfx::Detail::plain),
                           kSmallFigure);
}

void addMotion(gfx::RenderScene& scene, const Figures& figures, const World& world, const Frame& frame,
               bool knownRoofs) {
  const double time = world.time(frame.blend);
  const double idle = frame.reduceMotion ? 0 : time;
  const Motion motion{scene, figures, idle};
  scene.wind.time = static_cast<float>(std::fmod(idle, gfx::Wind::kPeriod));

  addCrates(motion, world, time);
  addImpacts(motion, world, time, frame);
  addCreatures(motion, world, time, knownRoofs);
  if (knownRoofs) addSmoke(motion, world.layout(), motion.sprites(8));
  addFoam(motion, world.layout(), motion.sprites(18));
  addMist(motion, world.layout(), motion.sprites(11));
  scene.add(figures.sails,
            millFrame() * place(kit::kWindmillHub, glm::vec3(1), {0, 0, kTurn * cycle(idle, 11, 0.1)}));
  scene.add(figures.balloon, place({-6.4F + 0.3F * swing(idle, 53), 1.7F + 0.2F * swing(idle, 12), -17},
                                   glm::vec3(0.85F), {0, kTurn * cycle(idle, 70), 0.03F * swing(idle, 7)}));
  std::ranges::sort(scene.sprites, std::greater{},
                    [&](const Sprite& sprite) { return glm::distance(sprite.centre, scene.eye); });
}

}  // namespace tinyworlds::village

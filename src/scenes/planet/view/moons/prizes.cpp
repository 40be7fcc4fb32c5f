#include "scenes/planet/view/moons/prizes.h"

#include <algorithm>
#include <cmath>

#include "scenes/kit/pieces.h"
#include "scenes/planet/view/moons/shapes.h"

namespace tinyworlds::planet::moons {
namespace {

using gfx::place;
using gfx::rgb;

// The way that the real character flies from a pad.
std::vector<glm::vec3> flightFrom(const Layout& layout, const Pad& pad) {
  constexpr double kStep = 1.0 / 30;  // s
  CharacterState flier = makeCharacter(pad.position, pad.up, pad.launch);
  knockBack(flier, pad.launch, 0);
  std::vector<glm::vec3> flight;
  while (!flier.grounded() && flight.size() < 120) {
    flight.emplace_back(capsuleOf(flier, kBuild).a);
    stepCharacter(flier, kBuild, {}, gravityAt(layout.fields, flight.back()), layout.solids, kStep);
  }
  return flight;
}

// A soft glow with a bright core.
void addSpark(gfx::RenderScene& scene, const glm::vec3& centre, float size, const glm::vec3& colour,
              float opacity) {
  scene.sprites.push_back({.centre = centre,
                           .halfSize = glm::vec2(3 * size),
                           .colour = colour,
                           .opacity = 0.7F * opacity,
                           .additive = 0.8F});
  for (const glm::vec2& ray : {glm::vec2(1.5F, 0.3F), glm::vec2(0.3F, 1.5F)})
    scene.sprites.push_back({.centre = centre,
                             .halfSize = ray * size,
                             .shape = gfx::Sprite::Shape::disc,
                             .colour = rgb(0xfffce8),
                             .opacity = opacity});
}

}  // namespace

Prizes::Prizes(const Layout& layout)
    : star_(starModel(), {.triangles = gfx::TriangleSize::tiny, .specular = 0.6F}),
      flower_(springFlower(), {.caster = gfx::Caster::minor}) {
  for (const Pad& pad : layout.pads) {
    if (pad.target == (pad.station + 1) % kStations) flights_.push_back(flightFrom(layout, pad));
  }
}

void Prizes::addTo(gfx::RenderScene& scene, const Shot& shot, const World& world,
                   const Picture& picture) const {
  const Layout& layout = world.layout();
  for (const Pad& pad : layout.pads) {
    const float swell = 1 + (&pad == world.padUnderfoot() ? 0.08F * std::sin(shot.phase(9))
                                                          : 0.03F * std::sin(shot.phase(3)));
    scene.add(flower_, standAt(pad.position, pad.up, {0.3F, 0.1F, 1}, swell) *
                           place({0, 0, 0}, glm::vec3(1), {0, shot.phase(0.3), 0}));
  }
  for (const std::vector<glm::vec3>& flight : flights_) {
    constexpr int kSparks = 12;
    for (int i = 0; i < kSparks; ++i) {
      const auto along = static_cast<float>(glm::fract((i + 0.7 * shot.time) / kSparks));
      const float index = along * static_cast<float>(flight.size() - 1);
      const auto before = std::min(static_cast<std::size_t>(index), flight.size() - 2);
      const glm::vec3 centre =
          glm::mix(flight[before], flight[before + 1], index - static_cast<float>(before));
      const float clearOfEye = glm::smoothstep(1.5F, 3.0F, glm::distance(centre, shot.eye));
      addSpark(scene, centre, 0.06F, rgb(0xffb860),
               std::min(8 * std::min(along, 1 - along), 1.0F) * clearOfEye);
    }
  }
  for (int station = 0; station < kStations; ++station) {
    const glm::dvec3 ground = picture.poses[station].toWorld(layout.stars[station].local);
    const glm::dvec3 up = isRound(station) ? layout.surfaceNear(station, ground).normal : kFlatUp;
    addStar(scene, shot, standAt(ground + up * kStarHeight, up, {0.3F, 0.1F, 1}),
            static_cast<float>(std::max(picture.time - world.starTimes()[station], 0.0)));
  }
}

// It bobs and turns. Once taken it leaps, spins away to nothing, and leaves a ring of sparks.
void Prizes::addStar(gfx::RenderScene& scene, const Shot& shot, const glm::mat4& frame,
                     float sinceTaken) const {
  constexpr float kFarewell = 1.1F;  // s
  const float gone = sinceTaken / kFarewell;
  if (gone >= 1) return;
  const float leap = 1 - (1 - gone) * (1 - gone) * (1 - gone);
  const float size = 1 - glm::smoothstep(0.5F, 0.9F, gone);
  const glm::vec3 hover(0, 0.06F * std::sin(shot.phase(2.2)) + 0.9F * leap, 0);
  const glm::vec3 centre = frame * glm::vec4(hover, 1);
  if (size > 0)
    scene.add(star_, frame * place(hover, glm::vec3(0.34F * size), {0, shot.phase(1.6) + 12 * leap, 0}));
  scene.pointLights.push_back({centre, 1.8F, glm::vec3(0.9F, 0.62F, 0.15F) * size});
  scene.sprites.push_back({.centre = centre,
                           .halfSize = glm::vec2(0.95F),
                           .colour = rgb(0xffd860),
                           .opacity = 0.6F * size,
                           .additive = 0.85F});
  const int sparks = gone > 0 ? 10 : 3;
  for (int i = 0; i < sparks; ++i) {
    const float angle = kit::kTurn * kit::fraction(i, sparks) - shot.phase(0.8);
    const glm::vec3 round =
        kit::outward(angle) * (0.48F + 0.9F * leap) + glm::vec3(0, 0.2F * std::sin(2 * angle), 0);
    addSpark(scene, frame * glm::vec4(hover + round, 1), 0.04F + 0.04F * leap, rgb(0xffd860),
             1 - gone * gone);
  }
}

}  // namespace tinyworlds::planet::moons

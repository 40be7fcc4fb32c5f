#include "scenes/planet/view/ground/water_lanterns.h"

#include <algorithm>

#include "scenes/kit/pieces.h"
#include "scenes/planet/view/ground/relief.h"

namespace tinyworlds::planet {
namespace {

using gfx::MeshData;
using gfx::place;
using gfx::rgb;

// Two rings of petals round a flame, on a lily pad. Its radius is about 1.
MeshData lotusShape() {
  constexpr int kPetals = 7;
  MeshData lotus;
  lotus.add(kit::lilyPad(), place({0.1F, 0.1F, 0}, glm::vec3(1.25F)), {rgb(0x488858)});
  const MeshData petal = gfx::quad({0, 0, 0}, {-0.3F, 0.16F, 0.6F}, {0, 0.45F, 1}, {0.3F, 0.16F, 0.6F});
  for (int i = 0; i < 2 * kPetals; ++i) {
    const bool inner = i % 2 == 1;
    lotus.add(petal,
              place({0, 0.15F, 0}, glm::vec3(inner ? 0.85F : 1),
                    {inner ? -0.55F : -0.05F, kit::kTurn * kit::fraction(i, 2 * kPetals), 0}),
              {.bottom = rgb(0xffd890), .top = inner ? rgb(0xff98a8) : rgb(0xe85890)});
  }
  kit::addBud(lotus, {0, 0.55F, 0}, 0.3F, {.bottom = rgb(0xfff0b0), .glow = 1.5F});
  return lotus;
}

}  // namespace

std::vector<glm::vec3> lanternPlaces(const Geography& geography) {
  constexpr int kTries = 6000;
  constexpr float kRoom = 0.85F;  // metres
  Random random(13);
  std::vector<glm::vec3> places;
  for (int i = 0; i < kTries; ++i) {
    const glm::vec3 up = random.direction();
    if (glm::dot(up, noonAxis()) > 0.55F) continue;
    const double depth = kSeaRadius - geography.land(up);
    const glm::vec3 place = up * kDrawnSeaRadius;
    const auto crowds = [&](const glm::vec3& other) { return glm::distance(place, other) < kRoom; };
    if (depth > 0.26 && depth < 0.56 && std::ranges::none_of(places, crowds)) places.push_back(place);
  }
  return places;
}

WaterLanterns::WaterLanterns(std::vector<glm::vec3> places)
    : places_(std::move(places)),
      lotus_(lotusShape(), {.shading = gfx::Shading::emissive,
                            .caster = gfx::Caster::none,
                            .triangles = gfx::TriangleSize::tiny,
                            .doubleSided = true}) {}

void WaterLanterns::addTo(gfx::RenderScene& scene, const Shot& shot) const {
  const float lit = std::max(1 - shot.hour.day, 1.6F * shot.wide);
  for (const glm::vec3& moored : places_) {
    if (!shot.sees(moored, 0.6F)) continue;
    const glm::vec3 up = glm::normalize(moored);
    const float own = 40 * (up.x + up.y);  // radians; so that no two move alike
    const float size = 0.15F + 0.025F * std::sin(own);
    const glm::vec3 rocking(0.06F * std::sin(shot.phase(1.3) + own),
                            own + 0.4F * std::sin(shot.phase(0.3) + own), 0);
    scene.add(lotus_, gfx::stretch(moored, moored + up * size, size) * place({}, glm::vec3(1), rocking));
    if (lit == 0) continue;
    // The halo is brought toward the eye, so that the water does not cut it.
    scene.sprites.push_back({.centre = moored + up * 0.06F + glm::normalize(shot.eye - moored) * 0.5F,
                             .halfSize = glm::vec2(3 * size),
                             .colour = rgb(0xff9040),
                             .opacity = lit * (0.38F + 0.04F * std::sin(shot.phase(5) + own)),
                             .additive = 0.7F});
  }
}

}  // namespace tinyworlds::planet

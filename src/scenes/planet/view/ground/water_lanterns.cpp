#include "scenes/planet/view/ground/water_lanterns.h"

#include <algorithm>

#include "scenes/kit/flowers.h"
#include "scenes/planet/view/ground/relief.h"

namespace tinyworlds::planet {

using gfx::place;
using gfx::rgb;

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
      lotus_(kit::lotusLantern(), {.shading = gfx::Shading::emissive,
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

#include "scenes/comet/view/planets.h"

#include "scenes/comet/world/almanac/calendar.h"

namespace tinyworlds::comet {
namespace {

constexpr std::array<ShownPlanet, 8> kPlanets{{{Planet::neptune, "comet.label.neptune", {0.5F, 0.66F, 1}},
                                               {Planet::uranus, "comet.label.uranus", {0.66F, 0.92F, 0.95F}},
                                               {Planet::saturn, "comet.label.saturn", {1, 0.92F, 0.68F}},
                                               {Planet::jupiter, "comet.label.jupiter", {1, 0.9F, 0.76F}},
                                               {Planet::mars, "comet.label.mars", {1, 0.62F, 0.45F}},
                                               {Planet::venus, "comet.label.venus", {1, 0.95F, 0.82F}},
                                               {Planet::mercury, "comet.label.mercury", {0.85F, 0.8F, 0.74F}},
                                               {Planet::earth, "comet.label.earth", {0.45F, 0.7F, 1}}}};
constexpr std::size_t kInnerPlanets = 4;

}  // namespace

std::span<const ShownPlanet> planetsIn(const Shot& shot) {
  const std::span all(kPlanets);
  if (shot.settings().view == Viewpoint::orbit) return all;
  if (shot.world.real() == nullptr) return {};
  if (shot.fromEarth()) return all.first(all.size() - 1);
  return all.last(kInnerPlanets);
}

OrbitState stateOf(const ShownPlanet& planet, const Shot& shot) {
  if (const RealComet* real = shot.world.real())
    return planetState(planet.planet, real->date(shot.frame.blend));
  const glm::dmat3 intoPlane({1, 0, 0}, {0, 0, -1}, {0, 1, 0});
  const OrbitState state = planetState(planet.planet, kJ2000 + shot.moment.time / kTimePerDay);
  return {intoPlane * state.position, intoPlane * state.velocity};
}

}  // namespace tinyworlds::comet

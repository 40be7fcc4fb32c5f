// What is drawn over the photograph: orbits, swept areas, the dust grid, constellations and the pool's slots.
#pragma once

#include <array>
#include <span>

#include "scenes/comet/view/shot.h"
#include "scenes/comet/view/sketch.h"

namespace tinyworlds::comet {

inline constexpr std::array kPlanets{Planet::mercury, Planet::venus, Planet::earth, Planet::mars};
inline constexpr std::array<glm::vec3, 4> kPlanetColours{
    {{0.8F, 0.76F, 0.7F}, {1, 0.92F, 0.72F}, {0.45F, 0.7F, 1}, {1, 0.58F, 0.4F}}};

// Where the strip of pool slots lies, in fractions of the view.
inline constexpr glm::vec2 kStripLow{0.06F, 0.87F};
inline constexpr glm::vec2 kStripHigh{0.94F, 0.93F};

void drawDiagrams(const Shot& shot, std::span<const std::array<glm::vec3, 2>> constellations, Sketch& sketch);

}  // namespace tinyworlds::comet

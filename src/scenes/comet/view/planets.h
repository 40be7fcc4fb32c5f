// The planets that a picture shows.
#pragma once

#include <array>
#include <span>
#include <string_view>

#include "scenes/comet/view/shot.h"

namespace tinyworlds::comet {

struct ShownPlanet {
  Planet planet;
  std::string_view label;
  glm::vec3 colour;  // sRGB
};

std::span<const ShownPlanet> planetsIn(const Shot& shot);

// In the world's axes. The teaching orbit has no date, so it gets the planets of the year 2000, in its plane.
OrbitState stateOf(const ShownPlanet& planet, const Shot& shot);

}  // namespace tinyworlds::comet

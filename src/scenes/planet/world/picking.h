// What is under the cursor, and where to stand to be beside it.
#pragma once

#include <glm/vec3.hpp>
#include <optional>

#include "core/camera.h"
#include "scenes/planet/world/surroundings.h"

namespace tinyworlds::planet {

// Somewhere to walk to: a place on the ground, or a thing that stands there.
struct Destination {
  static constexpr int kNoCrate = -1;

  glm::dvec3 place{0, 1, 0};
  double radius = 0;                 // m, of the thing; 0 for bare ground
  int crate = kNoCrate;              // if it is one, it may move
  std::optional<glm::dvec3> side{};  // a place on the side to come to; without it, the walker's own side
};

// The nearest thing that a ray meets; nothing for the open sky.
std::optional<Destination> pick(const Surroundings& surroundings, const Ray& ray);

// A free place beside a thing. If there is none, the thing's own place.
glm::dvec3 placeBeside(const Surroundings& surroundings, const Destination& thing, const glm::dvec3& walker);

}  // namespace tinyworlds::planet

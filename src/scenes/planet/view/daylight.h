// The planet's light. Day and night stand still, so the walker travels from one into the other.
// shaders/planet/light.glsl does the same for each vertex.
#pragma once

#include <glm/vec3.hpp>

namespace tinyworlds::planet {

glm::vec3 noonAxis();  // toward the middle of the day side
glm::vec3 leanAxis();  // the light leans from straight overhead toward this

// Where the sunlight or moonlight comes from at a place: always from above, never through the planet.
glm::vec3 lightDirection(const glm::vec3& up);

// The time of day at a place. Both are 0 at dusk.
struct Hour {
  explicit Hour(const glm::vec3& up);

  [[nodiscard]] glm::vec3 pick(const glm::vec3& byDay, const glm::vec3& atDusk,
                               const glm::vec3& byNight) const;

  float day;
  float night;
};

// In sRGB, from the planet's edge outward.
struct SkyColours {
  SkyColours(const Hour& hour, float wide);

  glm::vec3 rim;
  glm::vec3 middle;
  glm::vec3 high;
};

}  // namespace tinyworlds::planet

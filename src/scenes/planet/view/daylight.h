// The planet's light. Day and night stand still, so the walker travels from one into the other. A frame has
// one sun or moon, as it is where the walker stands.
#pragma once

#include "gfx/render_scene.h"

namespace tinyworlds::planet {

struct Shot;

glm::vec3 noonAxis();  // toward the middle of the day side
glm::vec3 galacticPole();

// Toward the sun or moon, for a walker at this place: always from above, leaning toward a fixed point.
glm::vec3 lightDirection(const glm::vec3& up);

// The time of day at a place. Both are 0 at dusk.
struct Hour {
  explicit Hour(const glm::vec3& up);

  [[nodiscard]] glm::vec3 pick(const glm::vec3& byDay, const glm::vec3& atDusk,
                               const glm::vec3& byNight) const;
  [[nodiscard]] float dusk() const { return (1 - day) * (1 - night); }

  float day;
  float night;
};

void setDaylight(gfx::RenderScene& scene, const Shot& shot);  // its lighting, sky and fog

}  // namespace tinyworlds::planet

#include "cirrus.h"

#include <glm/glm.hpp>
#include <glm/gtc/constants.hpp>

#include "techniques/noise.h"

namespace tinyworlds::clouds {

float ringNoise(float turns, float radius, float y, int octaves) {
  const float angle = glm::two_pi<float>() * turns;
  return static_cast<float>(
      fractalNoise(glm::dvec3(radius * std::cos(angle), radius * std::sin(angle), y) + 50.0, 1, octaves));
}

// One noise bends another (domain warping).
float cirrus(float turns, float height, float streaksAround) {
  const float distance = 1 / (std::max(height, 0.0F) + 0.35F);
  const float radius = streaksAround * distance / glm::two_pi<float>();
  const float curl = ringNoise(turns, 1.2F * radius, 5 * distance + 20, 3);
  const float streaks = ringNoise(turns, radius, 11 * distance + 0.9F * curl, 6);
  return glm::smoothstep(0.05F, 0.55F, streaks + 0.35F * curl) * glm::smoothstep(0.1F, 0.3F, height) *
         glm::smoothstep(0.97F, 0.75F, height);
}

}  // namespace tinyworlds::clouds

#include "scenes/kit/clouds.h"

#include <glm/glm.hpp>

#include "techniques/noise.h"

namespace tinyworlds::kit {

void addCloud(gfx::RenderScene& scene, const Cloud& cloud) {
  // It never turns upside down, and stands upright when it is seen from above.
  const glm::vec3 seenUp = glm::mat3(scene.view) * cloud.up;
  const float angle = 0.5F * std::atan2(-seenUp.x, std::abs(seenUp.y) + 0.25F);
  const glm::mat3 camera = glm::transpose(glm::mat3(scene.view));
  const glm::vec3 right = camera * glm::vec3(std::cos(angle), std::sin(angle), 0);
  const glm::vec3 upward = glm::cross(camera[2], right);

  Random random(hash(cloud.seed, 41));
  const float summit = random.between(-0.25F, 0.25F);
  for (int i = 0; i < cloud.billows; ++i) {
    // The tallest billow is at the back. Smaller ones step out to each side, and forward.
    const float rank = static_cast<float>(i) / static_cast<float>(cloud.billows);
    const float size = cloud.halfWidth * (0.85F - 0.5F * rank) * random.between(0.85F, 1.1F);
    const float height =
        size / cloud.flatness * (i == 0 ? random.between(0.48F, 0.58F) : random.between(0.44F, 0.52F));
    const float aside = i == 0 ? summit : (i % 2 == 0 ? 1.0F : -1.0F) * random.between(0.2F, 0.62F);
    const glm::vec3 offset =
        right * aside + camera[2] * (0.4F * rank) - upward * (0.16F * rank + 0.08F * aside * aside);
    scene.sprites.push_back({.centre = cloud.base + offset * cloud.halfWidth + upward * (0.6F * height),
                             .halfSize = {size, height},
                             .shape = gfx::Sprite::cloud(static_cast<int>(cloud.seed) + i),
                             .colour = cloud.lit,
                             .shaded = glm::mix(cloud.shaded, cloud.lit, 0.2F * rank),
                             .opacity = cloud.opacity,
                             .angle = angle - 0.15F * aside});
  }
}

}  // namespace tinyworlds::kit

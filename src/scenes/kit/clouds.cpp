#include "scenes/kit/clouds.h"

#include <algorithm>
#include <glm/glm.hpp>

#include "techniques/noise.h"

namespace tinyworlds::kit {

void addCloud(std::vector<gfx::Sprite>& sprites, const Cloud& cloud, const glm::vec3& eye) {
  Random random(hash(cloud.seed, 41));
  const float summit = random.between(-0.4F, 0.4F);
  const float tallest = random.between(0.3F, 0.62F);
  const float scale = glm::length(glm::vec3(cloud.frame[0]));
  const auto first = std::ssize(sprites);
  for (int i = 0; i < cloud.puffs; ++i) {
    const float x = 1.7F * glm::fract(0.5F + 0.618F * static_cast<float>(i)) - 0.85F;
    const float hump = std::exp(-3.5F * (x - summit) * (x - summit));
    const float radius = (0.15F + 0.24F * hump) * random.between(0.8F, 1.15F);
    const float level = i % 3 == 1 ? random.between(0.5F, 1.0F) : random.between(0.0F, 0.25F);
    const float z = random.between(-0.22F, 0.22F) * (1 - x * x) * (1 - level);
    const float y = 0.6F * radius + level * tallest * hump - cloud.bend * x * x;
    sprites.push_back({.centre = cloud.frame * glm::vec4(x, y, z, 1),
                       .halfSize = glm::vec2(1.15F, 1) * (radius * scale * (1 - 0.2F * level)),
                       .shape = gfx::Sprite::puff(i),
                       .colour = glm::mix(cloud.lit, cloud.shaded, 0.2F * (1 - level)),
                       .shaded = glm::mix(cloud.shaded, cloud.lit, 0.55F * level),
                       .opacity = cloud.opacity,
                       .angle = random.between(-0.5F, 0.5F)});
  }
  std::sort(sprites.begin() + first, sprites.end(), [&](const gfx::Sprite& a, const gfx::Sprite& b) {
    return glm::distance(a.centre, eye) > glm::distance(b.centre, eye);
  });
}

}  // namespace tinyworlds::kit

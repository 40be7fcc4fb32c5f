#include "scenes/planet/view/star_field.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "techniques/noise.h"

namespace tinyworlds::planet {

StarField::StarField(std::uint32_t seed, const glm::vec3& galacticPole) {
  constexpr int kStars = 5000;
  Random random(hash(seed, 8));
  for (int i = 0; i < kStars; ++i) {
    glm::vec3 direction = random.direction();
    const bool inBand = i % 2 == 1;
    if (inBand) direction -= galacticPole * (glm::dot(direction, galacticPole) * random.between(0.75F, 1.0F));
    stars_.emplace_back(glm::normalize(direction), std::pow(random.uniform(), inBand ? 14 : 6));
  }
}

void StarField::addTo(gfx::RenderScene& scene, const Shot& shot, float darkness) const {
  constexpr float kDistance = 260;  // metres
  constexpr std::array kColours{gfx::rgb(0xc8dcff), gfx::rgb(0xfff2c8), gfx::rgb(0xffd8f0)};
  if (darkness <= 0) return;
  const float twinkle = shot.phase(2);
  const auto count = static_cast<std::size_t>(static_cast<float>(stars_.size()) * shot.level.spriteDensity);
  for (std::size_t i = 0; i < count; ++i) {
    const glm::vec4& star = stars_[i];
    const glm::vec3 centre = shot.eye + glm::vec3(star) * kDistance;
    if (!shot.sees(centre, 4)) continue;
    const float angle = std::acos(std::clamp(glm::dot(glm::vec3(star), scene.sky.down), -1.0F, 1.0F));
    const float clearOfHaze = glm::smoothstep(1.1F, 1.45F, angle / scene.sky.horizonAngle);
    if (clearOfHaze == 0) continue;
    const float pixel = std::max(1 / shot.pixelsPerMetre(centre), 0.28F);
    gfx::Sprite sprite{.centre = centre,
                       .halfSize = glm::vec2((1.7F + 4 * star.w) * pixel),
                       .colour = kColours[i % kColours.size()],
                       .opacity = darkness * clearOfHaze * (0.85F + 0.15F * std::sin(twinkle + 90 * star.x)),
                       .additive = 0.6F};
    scene.sprites.push_back(sprite);
    if (star.w < 0.75F) continue;
    for (const glm::vec2& ray : {glm::vec2(17, 1.6F), glm::vec2(1.6F, 17)}) {  // the brightest have rays
      sprite.halfSize = ray * pixel;
      scene.sprites.push_back(sprite);
    }
  }
}

}  // namespace tinyworlds::planet

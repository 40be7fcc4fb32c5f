#include "scenes/village/view/sky.h"

#include <cmath>
#include <glm/geometric.hpp>
#include <glm/gtc/constants.hpp>

#include "techniques/noise.h"

namespace tinyworlds::village {
namespace {

constexpr glm::dvec2 kSkySpan(1.24, 0.62);  // what the picture covers one metre ahead of the camera
constexpr double kSkyDistance = 70;

}  // namespace

// In a picture 2 wide and 1 high: a few clouds overhead, then a sea of them, from the horizon forward.
gfx::SkyPicture skyPicture(std::uint32_t seed) {
  gfx::SkyPicture sky;
  for (const std::uint32_t colour :
       {0x7880d8U, 0xa098e0U, 0xf0acbcU, 0xffe0a0U, 0xffc0a0U, 0xb0a8e4U, 0x4c7cd8U})
    sky.gradient.push_back(gfx::rgb(colour));
  Random random(hash(seed, 27));
  struct Bank {
    float height;
    float size;
    int count;
    float haze;
  };
  for (const Bank& bank :
       {Bank{0.85F, 0.045F, 4, 0.1F}, Bank{0.73F, 0.025F, 5, 0.35F}, Bank{0.56F, 0.1F, 3, 0.25F},
        Bank{0.5F, 0.026F, 24, 0.45F}, Bank{0.455F, 0.04F, 16, 0.34F}, Bank{0.4F, 0.056F, 12, 0.22F},
        Bank{0.32F, 0.072F, 10, 0.12F}, Bank{0.22F, 0.088F, 8, 0.05F}, Bank{0.1F, 0.1F, 8, 0}}) {
    for (int i = 0; i < bank.count; ++i) {
      const float x =
          (static_cast<float>(i) + random.between(0.0F, 0.6F)) * 2 / static_cast<float>(bank.count);
      const float y = bank.height + random.between(-0.45F, 0.45F) * (bank.height > 0.7F ? 0.2F : bank.size);
      const glm::vec3 behind = sky.colourAt(y);
      const glm::vec3 sunlit =
          glm::mix(gfx::rgb(0xffe4dc), gfx::rgb(0xfff4d0), glm::smoothstep(0.1F, 0.48F, y));
      gfx::Sprite cloud{.centre = {x, y, 0},
                        .halfSize = glm::vec2(2.2F, 1) * bank.size * random.between(0.6F, 1.5F),
                        .shape = gfx::Sprite::cloud(random.below(3)),
                        .colour = glm::mix(sunlit, behind, bank.haze),
                        .shaded = glm::mix(gfx::rgb(0xb090d8), behind, bank.haze + 0.3F)};
      if (i % 3 == 0) cloud.halfSize.x *= -1;  // mirrored, for variety
      sky.clouds.push_back(cloud);
      cloud.centre.x += x < 1 ? 2 : -2;  // and again across the seam
      sky.clouds.push_back(cloud);
    }
  }
  return sky;
}

glm::mat3 clipToSkyPicture(const Frame& frame, const Camera& rest, const Camera& shaken, double orbit,
                           double time) {
  constexpr double kRepeatsPerTurn = 3;
  const glm::dvec3 right = glm::cross(rest.forward, rest.up);
  const double drift = glm::fract(-orbit / glm::two_pi<double>() * kRepeatsPerTurn - time / 420);
  const double widening = rest.halfExtent(frame.aspect()).y / std::tan(rest.fieldOfView / 2);
  const auto uvAt = [&](glm::dvec2 inView) {
    const Ray ray = shaken.rayThrough({inView, frame.aspect()});
    const glm::dvec3 way = ray.direction + (ray.origin - rest.position) / kSkyDistance;
    const glm::dvec2 across =
        glm::dvec2(glm::dot(way, right), glm::dot(way, rest.up)) / glm::max(glm::dot(way, rest.forward), 0.2);
    return glm::vec3(across / (kSkySpan * widening) + glm::dvec2(drift, 0.5 + (rest.forward.y + 0.4) * 0.15),
                     0);
  };
  return glm::mat3((uvAt({1, 0.5}) - uvAt({0, 0.5})) / 2.0F, (uvAt({0.5, 0}) - uvAt({0.5, 1})) / 2.0F,
                   uvAt({0.5, 0.5}));
}

}  // namespace tinyworlds::village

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
       {0x8890dcU, 0xa8a0e4U, 0xf0b8c4U, 0xffe0a0U, 0xffc0a0U, 0xb0a8e4U, 0x4c7cd8U})
    sky.gradient.push_back(gfx::rgb(colour));
  Random random(hash(seed, 27));
  struct Bank {
    float height;
    float size;
    int count;
    float haze;
  };
  for (const Bank& bank :
       {Bank{0.84F, 0.06F, 4, 0.1F}, Bank{0.72F, 0.03F, 5, 0.35F}, Bank{0.61F, 0.11F, 5, 0.2F},
        Bank{0.5F, 0.035F, 19, 0.45F}, Bank{0.45F, 0.052F, 13, 0.33F}, Bank{0.38F, 0.07F, 10, 0.2F},
        Bank{0.29F, 0.088F, 8, 0.1F}, Bank{0.19F, 0.1F, 7, 0.03F}, Bank{0.1F, 0.09F, 7, 0}}) {
    for (int i = 0; i < bank.count; ++i) {
      const float x =
          (static_cast<float>(i) + random.between(0.0F, 0.6F)) * 2 / static_cast<float>(bank.count);
      const float y = bank.height + random.between(-0.3F, 0.3F) * (bank.height > 0.7F ? 0.2F : bank.size);
      gfx::Sprite cloud{.centre = {x, y, 0},
                        .halfSize = glm::vec2(2.3F, 1) * bank.size * random.between(0.65F, 1.35F),
                        .shape = gfx::Sprite::cloud(random.below(3)),
                        .colour = glm::mix(glm::mix(gfx::rgb(0xf8d8d4), gfx::rgb(0xfff0c8),
                                                    glm::smoothstep(0.4F, 0.0F, std::abs(y - 0.48F))),
                                           sky.colourAt(y), bank.haze),
                        .shaded = glm::mix(gfx::rgb(0xa8a0e0), sky.colourAt(y), bank.haze + 0.25F)};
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

#include "scenes/village/view/light.h"

#include <algorithm>
#include <glm/geometric.hpp>

namespace tinyworlds::village {
namespace {

using gfx::rgb;

void addLamps(gfx::RenderScene& scene, const Layout& layout) {
  for (const glm::vec3& foot : lampPosts(layout))
    scene.pointLights.push_back({foot + kLampFlame, 3.6F, {2.2F, 1.05F, 0.28F}});
  // One light stands for all the strings of bulbs round the plaza.
  scene.pointLights.push_back({{-0.6F, 3.0F, 2.0F}, 5.6F, {2.2F, 1.35F, 0.45F}});
}

// Each is drawn a little toward the eye, or the wall behind its light would cut it.
void addHalos(gfx::RenderScene& scene, std::span<const Halo> halos) {
  for (const Halo& halo : halos) {
    const glm::vec3 toEye = glm::normalize(scene.eye - halo.centre);
    const float seen = halo.facing ? glm::smoothstep(0.0F, 0.5F, glm::dot(*halo.facing, toEye)) : 1;
    if (seen == 0) continue;
    scene.sprites.push_back({.centre = halo.centre + toEye * (0.6F * halo.radius),
                             .halfSize = glm::vec2(halo.radius),
                             .colour = rgb(0xffa440),
                             .opacity = halo.strength * seen,
                             .additive = 0.7F});
  }
}

}  // namespace

void addLight(gfx::RenderScene& scene, const Layout& layout, std::span<const Halo> halos, double orbit) {
  scene.lighting = {.toSun = glm::mat3(kit::standAt({}, static_cast<float>(orbit))) * kToSun,
                    .sun = {1.8F, 1.02F, 0.34F},
                    .sky = {0.14F, 0.26F, 0.58F},
                    .bounce = {0.48F, 0.27F, 0.24F},
                    .shadowBounds = {{0.5F, 0, -1}, 15}};
  // From any distance, haze begins just behind the plaza. As with a real lens, less is in focus from near by.
  const float distance = glm::length(scene.eye);
  scene.fog = {.colour = rgb(0xf0b0c4), .start = distance + 1, .density = 0.0085F};
  scene.depthOfField = {
      .focus = distance, .range = std::clamp(distance - 16, 4.2F, 13.0F), .blur = 0.06F / distance};
  scene.sky.middle = rgb(0xa890e0);
  addLamps(scene, layout);
  addHalos(scene, halos);
}

}  // namespace tinyworlds::village

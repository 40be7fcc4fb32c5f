#include "scenes/village/view/light.h"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

namespace tinyworlds::village {
namespace {

using gfx::rgb;

// The sun goes round with the camera, to its left. On the village's left side it crosses to the camera's
// right, so that it shines in through the open front and not from behind the houses.
float sunTurn(double orbit) {
  const float crossing = -2 * std::atan2(kToSun.x, kToSun.z);
  const auto turn = static_cast<float>(std::remainder(orbit, double{kit::kTurn}));
  return turn + crossing * glm::smoothstep(-0.15F, -0.9F, turn) * glm::smoothstep(-3.1F, -1.9F, turn);
}

void addLamps(gfx::RenderScene& scene, const Layout& layout) {
  for (const glm::vec3& foot : lampPosts(layout))
    scene.pointLights.push_back({foot + kLampFlame, 4.0F, {2.6F, 1.2F, 0.26F}});
  // One light stands for all the windows and bulbs round the plaza.
  scene.pointLights.push_back({{-0.3F, 3.0F, 0.9F}, 6.2F, {2.6F, 1.65F, 0.55F}});
}

// Each is drawn a little toward the eye, or the wall behind its light would cut it.
void addHalos(gfx::RenderScene& scene, std::span<const Halo> halos) {
  for (const Halo& halo : halos) {
    const glm::vec3 toEye = glm::normalize(scene.eye - halo.centre);
    const float seen = halo.facing ? glm::smoothstep(0.0F, 0.5F, glm::dot(*halo.facing, toEye)) : 1;
    if (seen == 0) continue;
    const float boost = scene.level->hdr || halo.facing ? 1 : 1.2F;  // stands in for bloom
    scene.sprites.push_back({.centre = halo.centre + toEye * (0.6F * halo.radius),
                             .halfSize = glm::vec2(halo.radius * boost),
                             .colour = rgb(0xff9c38),
                             .opacity = halo.strength * seen * boost,
                             .additive = 0.7F});
  }
}

}  // namespace

void addLight(gfx::RenderScene& scene, const Layout& layout, std::span<const Halo> halos, double orbit) {
  // A sunbeam picks out the plaza. It widens as more comes into view, and from the sides, where houses hide
  // it.
  const float distance = glm::length(scene.eye);
  const float fromTheFront = glm::smoothstep(0.3F, 0.95F, static_cast<float>(std::cos(orbit)));
  const float beamRadius = glm::mix(18.0F, std::max(0.5F * distance - 5.6F, 5.4F), fromTheFront);
  // From afar the shade is lighter, or the village would be a dark knot against its sky.
  const float skylight = 1 + 0.25F * glm::smoothstep(30.0F, 42.0F, distance);
  scene.lighting = {.toSun = glm::mat3(kit::standAt({}, sunTurn(orbit))) * kToSun,
                    .sun = {2.1F, 1.12F, 0.34F},
                    .sky = glm::vec3(0.16F, 0.3F, 0.7F) * skylight,
                    .bounce = glm::vec3(0.44F, 0.28F, 0.26F) * skylight,
                    .sunbeam = {{0.4F, 0, 1.6F}, beamRadius},
                    .shadowBounds = {{0.5F, 0, -1}, 15}};
  // From any distance, haze begins just behind the plaza. As with a real lens, less is in focus from near by.
  scene.fog = {.colour = rgb(0xd8a0d4), .start = distance + 3, .density = 0.007F};
  scene.depthOfField = {
      .focus = distance, .range = std::clamp(distance - 16, 4.2F, 13.0F), .blur = 0.075F / distance};
  // For the pond, whose wavelets mirror them.
  scene.sky.middle = rgb(0x98b0ec);
  scene.sky.horizon = rgb(0xffd8a8);
  scene.sky.afterglow = 0.15F;
  scene.sky.toGlow = glm::normalize(scene.eye * glm::vec3(-1, 1, -1));  // as painted in the sky
  addLamps(scene, layout);
  addHalos(scene, halos);
}

}  // namespace tinyworlds::village

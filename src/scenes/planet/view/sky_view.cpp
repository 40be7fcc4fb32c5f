#include "scenes/planet/view/sky_view.h"

#include <algorithm>
#include <glm/gtc/constants.hpp>

#include "scenes/kit/clouds.h"
#include "scenes/planet/world/geography.h"
#include "techniques/noise.h"

namespace tinyworlds::planet {
namespace {

using gfx::MeshData;
using gfx::place;
using gfx::rgb;

constexpr float kSkyDistance = 200;  // of the moons and stars from the eye

struct Moon {
  glm::vec3 direction;
  float radius;
  glm::vec3 tint;
};

// Two, so that a walker who reaches the antipode by the footpath sees one, from either side.
std::array<Moon, 2> planetMoons() {
  const glm::vec3 up = Geography::start();
  const glm::vec3 ahead = Geography::startFacing();
  const glm::vec3 right = glm::cross(ahead, up);
  return {{{glm::normalize(-ahead + 0.27F * up - 0.27F * right), 11, glm::vec3(1)},
           {glm::normalize(ahead + 0.27F * up - 0.3F * right), 9, rgb(0xfff0ff)}}};
}

// It faces along y.
MeshData moonShape() {
  MeshData moon;
  moon.add(gfx::cone(1, 0.001F, 40), glm::mat4(1), {rgb(0xfff0c8), rgb(0xfffbe8)});
  for (const glm::vec3& crater : {glm::vec3(-0.35F, 0.3F, 0.24F), glm::vec3(0.4F, -0.1F, 0.17F),
                                  glm::vec3(-0.05F, -0.52F, 0.13F), glm::vec3(0.25F, 0.55F, 0.1F)}) {
    moon.add(gfx::cone(crater.z, 0.001F, 16), place({crater.x, 0.05F, crater.y}),
             {rgb(0xf0e0c0), rgb(0xf2e4c8)});
  }
  return moon;
}

// Points that lie evenly on a sphere, along a golden spiral about the axis `ahead`.
glm::vec3 spiralPoint(int index, int count, double turn) {
  const double across = 1 - (2 * index + 1.0) / count;
  const double angle = 2.39996 * index + turn;
  const glm::dvec3 up = Geography::start();
  const glm::dvec3 ahead = Geography::startFacing();
  const glm::dvec3 round = up * std::cos(angle) + glm::cross(ahead, up) * std::sin(angle);
  return round * std::sqrt(1 - across * across) + ahead * across;
}

// Pale and far, they give the sky depth. They give way to the stars, at night and in the wide view.
void addFarClouds(gfx::RenderScene& scene, const Shot& shot) {
  const float opacity = 0.85F * (1 - shot.wide) * (1 - shot.hour.night);
  if (opacity <= 0 || shot.level.spriteDensity < 1) return;
  constexpr int kClouds = 96;
  for (int i = 0; i < kClouds; ++i) {
    const glm::vec3 centre = shot.eye + spiralPoint(i, kClouds, 0.004 * shot.time) * (kSkyDistance - 30);
    const float size = glm::mix(13.0F, 32.0F, static_cast<float>(unitInterval(hash(i, 5))));
    if (!shot.sees(centre, size)) continue;
    kit::addCloud(scene, {.base = centre,
                          .up = glm::normalize(glm::cross(centre - shot.eye, glm::cross(shot.eye, centre))),
                          .halfWidth = size,
                          .seed = static_cast<std::uint32_t>(i),
                          .billows = 1 + i % 3,
                          .lit = shot.hour.pick(rgb(0xffffff), rgb(0xffe6cc), scene.sky.horizon),
                          .shaded = glm::mix(scene.sky.middle, scene.sky.horizon, 0.5F),
                          .opacity = opacity});
  }
}

// These drift round the planet, a little above its trees.
void addNearClouds(gfx::RenderScene& scene, const Shot& shot) {
  constexpr int kClouds = 16;
  constexpr float kCloudRadius = 13.3F;
  std::array<std::pair<float, int>, kClouds> backToFront{};
  const auto upOf = [&](int i) { return spiralPoint(i, kClouds, 1.15 - 0.012 * shot.time); };
  for (int i = 0; i < kClouds; ++i) backToFront[i] = {glm::dot(upOf(i), shot.eye), i};
  std::ranges::sort(backToFront);
  for (const auto& [nearness, i] : backToFront) {
    const glm::vec3 up = upOf(i);
    const float size = glm::mix(1.3F, 2.2F, static_cast<float>(unitInterval(hash(i, 6))));
    const glm::vec3 centre = up * (kCloudRadius - shot.wide * 0.3F);
    // A cloud shrinks away as it nears the eye, or comes between the eye and the walker.
    const float aside = glm::length(glm::cross(centre - shot.eye, glm::normalize(shot.walker - shot.eye)));
    const float presence = glm::smoothstep(6.5F, 8.0F, glm::distance(centre, shot.eye)) *
                           glm::smoothstep(0.5F, 1.5F, aside / size);
    if (presence <= 0 || !shot.sees(centre, size)) continue;
    const Hour hour(glm::normalize(up + glm::mix(4.0F, 1.1F, shot.wide) * glm::normalize(shot.walker)));
    const float sunlit = 1 - shot.wide * glm::smoothstep(0.1F, -0.6F, glm::dot(up, scene.lighting.toSun));
    kit::addCloud(
        scene,
        {.base = centre,
         .up = up,
         .halfWidth = size * presence,
         .seed = static_cast<std::uint32_t>(i),
         .billows = shot.level.spriteDensity < 1 ? 3 : 5,
         .lit = glm::mix(rgb(0x7880c0), hour.pick(rgb(0xfffcf4), rgb(0xffdcbc), rgb(0x8490d0)), sunlit),
         .shaded = glm::mix(rgb(0x444c90), hour.pick(rgb(0xb4c8f0), rgb(0xcc8cb0), rgb(0x40488c)), sunlit),
         .opacity = std::min(4 * presence, 1.0F)});
  }
}

}  // namespace

SkyView::SkyView()
    : moon_(moonShape(), {.shading = gfx::Shading::emissive,
                          .caster = gfx::Caster::none,
                          .triangles = gfx::TriangleSize::tiny}) {
  constexpr int kStars = 2600;
  Random random(3);
  for (int i = 0; i < kStars; ++i) {
    const glm::vec3 direction = random.direction();
    stars_.emplace_back(direction, std::pow(random.uniform(), 4));
  }
}

void SkyView::addTo(gfx::RenderScene& scene, const Shot& shot) const {
  addStars(scene, shot);
  addMoons(scene, shot);
  addFarClouds(scene, shot);
  addNearClouds(scene, shot);
}

void SkyView::addMoons(gfx::RenderScene& scene, const Shot& shot) const {
  if (shot.hour.day > 0.9F) return;
  const glm::mat3 camera = glm::transpose(shot.view);  // a disc that faces the lens stays round
  for (const Moon& moon : planetMoons()) {
    const float size = moon.radius * (1 - shot.hour.day) * (1 - 0.5F * shot.wide);
    scene.add(moon_,
              gfx::Instance(standAt(shot.eye + moon.direction * kSkyDistance, camera[2], camera[1], size),
                            {moon.tint, 1}));
    scene.sprites.push_back({.centre = shot.eye + moon.direction * (kSkyDistance + 5),
                             .halfSize = glm::vec2(3.2F * size),
                             .colour = rgb(0xc4ccf8),
                             .opacity = 0.6F * shot.hour.night});
  }
}

void SkyView::addStars(gfx::RenderScene& scene, const Shot& shot) const {
  const float darkness = std::max(glm::smoothstep(0.0F, 0.7F, shot.hour.night), shot.wide);
  if (darkness <= 0) return;
  const float twinkle = shot.phase(2);
  for (const glm::vec4& star : stars_) {
    const glm::vec3 centre = shot.eye + glm::vec3(star) * (kSkyDistance + 10);
    if (!shot.sees(centre, 2)) continue;
    const float angle = std::acos(std::clamp(glm::dot(glm::vec3(star), scene.sky.down), -1.0F, 1.0F));
    const float clearOfHaze = glm::smoothstep(1.1F, 1.45F, angle / scene.sky.horizonAngle);
    const float pixel = std::max(1 / shot.pixelsPerMetre(centre), 0.2F);
    scene.sprites.push_back(
        {.centre = centre,
         .halfSize = glm::vec2((2 + 4.5F * star.w) * pixel),
         .colour = glm::mix(rgb(0xc8d8ff), rgb(0xfff2c8), star.w),
         .opacity = darkness * clearOfHaze * (0.85F + 0.15F * std::sin(twinkle + 90 * star.x)),
         .additive = 0.6F});
  }
}

}  // namespace tinyworlds::planet

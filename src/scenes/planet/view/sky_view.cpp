#include "scenes/planet/view/sky_view.h"

#include <algorithm>
#include <glm/gtc/constants.hpp>

#include "embedded/embedded.h"
#include "gfx/image.h"
#include "scenes/kit/clouds.h"
#include "scenes/planet/view/shapes/far_worlds.h"
#include "scenes/planet/view/shapes/ornaments.h"
#include "scenes/planet/world/geography.h"
#include "techniques/noise.h"

namespace tinyworlds::planet {
namespace {

using gfx::place;
using gfx::rgb;

constexpr float kSkyDistance = 200;  // of the moons from the eye
constexpr gfx::Material kHazyMaterial{
    .shading = gfx::Shading::emissive, .caster = gfx::Caster::none, .triangles = gfx::TriangleSize::tiny};
constexpr gfx::Material kMoonMaterial{.shading = gfx::Shading::emissive,
                                      .caster = gfx::Caster::none,
                                      .triangles = gfx::TriangleSize::tiny,
                                      .fogged = false};

// A place in the sky, by where it is seen from the footpath.
struct Sighting {
  float travelled;  // radians from the start to where it lies level ahead
  float aside;      // to the right, for each metre ahead
  float size;       // its radius, likewise

  [[nodiscard]] glm::vec3 up() const {
    return glm::vec3(Geography::start()) * std::cos(travelled) +
           glm::vec3(Geography::startFacing()) * std::sin(travelled);
  }
  [[nodiscard]] glm::vec3 direction() const {
    const glm::vec3 right = glm::cross(Geography::startFacing(), Geography::start());
    return glm::normalize(glm::cross(up(), right) + right * aside);
  }
};

// A walker who nears the antipode by the footpath sees a moon, from either side.
constexpr std::array<Sighting, 2> kMoons{{{3.2F, -0.3F, 0.055F}, {0.05F, 0.2F, 0.05F}}};
constexpr std::array<Sighting, 3> kGiants{
    {{0.1F, -0.5F, 0.045F}, {2.5F, 0.42F, 0.055F}, {4.5F, -0.5F, 0.055F}}};

// Points that lie evenly on a sphere, along a golden spiral about the axis `ahead`.
glm::vec3 spiralPoint(int index, int count, double turn) {
  const double across = 1 - (2 * index + 1.0) / count;
  const double angle = 2.39996 * index + turn;
  const glm::dvec3 up = Geography::start();
  const glm::dvec3 ahead = Geography::startFacing();
  const glm::dvec3 round = up * std::cos(angle) + glm::cross(ahead, up) * std::sin(angle);
  return round * std::sqrt(1 - across * across) + ahead * across;
}

void addSettingSun(gfx::RenderScene& scene, const Shot& shot) {
  const float opacity = glm::smoothstep(0.1F, 0.6F, shot.hour.dusk()) * (1 - shot.wide);
  if (opacity == 0) return;
  const glm::vec3 centre = shot.eye + scene.sky.toGlow * kSkyDistance;
  scene.sprites.push_back({.centre = centre,
                           .halfSize = glm::vec2(64),
                           .colour = rgb(0xffa050),
                           .opacity = 0.75F * opacity,
                           .additive = 0.35F});
  scene.sprites.push_back(
      {.centre = centre, .halfSize = glm::vec2(27), .colour = rgb(0xfff0b0), .opacity = opacity});
  scene.sprites.push_back({.centre = centre,
                           .halfSize = glm::vec2(7),
                           .shape = gfx::Sprite::Shape::disc,
                           .colour = rgb(0xfffce0),
                           .opacity = opacity});
}

// They give way to the stars at night. In the wide view, the sheet is a faint swirl of air round the planet.
gfx::CloudBank cloudBankOf(const gfx::Texture& picture, const Shot& shot, const gfx::Sky& sky) {
  const Hour& hour = shot.hour;
  const float opacity = glm::mix(0.92F * glm::smoothstep(0.7F, 0.1F, hour.night), 0.22F, shot.wide);
  return {.picture = &picture,
          .lit = glm::mix(hour.pick(rgb(0xfff8e4), rgb(0xffe090), sky.horizon), rgb(0x2070ff), shot.wide),
          .shaded = glm::mix(hour.pick(rgb(0x749ce8), rgb(0xf06488), sky.middle), rgb(0x68c0ff), shot.wide),
          .opacity = shot.level.fullTextures ? opacity : 0,
          .sunset = std::max(glm::smoothstep(0.75F, 0.35F, hour.day), shot.wide)};
}

// From 0 to 1. What lies beyond the cloud bank fades away before it would be seen in front of it.
float aboveCloudBank(const gfx::Sky& sky, const glm::vec3& direction) {
  const float height = std::acos(glm::clamp(glm::dot(direction, sky.down), -1.0F, 1.0F)) - sky.horizonAngle;
  return 1 - glm::smoothstep(0.0F, 0.5F, sky.clouds.opacity) * glm::smoothstep(0.26F, 0.19F, height);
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
    const float presence =
        glm::smoothstep(6.5F, 8.0F, glm::distance(centre, shot.eye)) *
        glm::smoothstep(0.5F, 1.5F, aside / size) *
        (1 - shot.wide * glm::smoothstep(-0.1F, -0.3F, glm::dot(up, scene.lighting.toSun)));
    if (presence <= 0 || !shot.sees(centre, size)) continue;
    const Hour hour(glm::normalize(up + glm::mix(4.0F, 1.1F, shot.wide) * glm::normalize(shot.walker)));
    const float sunlit = 1 - shot.wide * glm::smoothstep(0.1F, -0.6F, glm::dot(up, scene.lighting.toSun));
    // At sunset the horizon is kept clear, so that the walker stands out against it.
    const float clear = glm::mix(1.0F, aboveCloudBank(scene.sky, glm::normalize(centre - shot.eye)),
                                 scene.sky.clouds.sunset * (1 - shot.wide));
    kit::addCloud(
        scene,
        {.base = centre,
         .up = up,
         .halfWidth = size * presence,
         .seed = static_cast<std::uint32_t>(i),
         .billows = 1,
         .lit = glm::mix(rgb(0x98a4e0), hour.pick(rgb(0xfff8e4), rgb(0xffdcbc), rgb(0x8490d0)), sunlit),
         .shaded = glm::mix(rgb(0x5c68b8), hour.pick(rgb(0xa8b0e8), rgb(0xb870a8), rgb(0x40488c)), sunlit),
         .opacity = std::min(4 * presence, 1 - 0.3F * shot.hour.night) * clear,
         .flatness = 1.15F - 0.2F * shot.wide});
  }
}

}  // namespace

SkyView::SkyView()
    : cloudBank_(gfx::decodeImage(embedded::read("assets/clouds/bank.jpg"))
                     .upload(gfx::Image::Filter::linear, gfx::Image::Repeat::sideways)),
      moon_(moonShape(), kMoonMaterial),
      giant_(ringedGiantShape(), kHazyMaterial),
      rainbow_(rainbowShape(), kRainbowMaterial),
      lantern_(skyLanternShape(), kMoonMaterial),
      stars_(3, galacticPole()) {}

void SkyView::addTo(gfx::RenderScene& scene, const Shot& shot) const {
  scene.sky.clouds = cloudBankOf(cloudBank_, shot, scene.sky);
  stars_.addTo(scene, shot, std::max(glm::smoothstep(0.0F, 0.7F, shot.hour.night), shot.wide));
  addSettingSun(scene, shot);
  addMoons(scene, shot);
  addGiants(scene, shot);
  addRainbow(scene, shot);
  addNearClouds(scene, shot);
  addSkyLanterns(scene, shot);
}

// From dusk on, paper lanterns rise slowly over the dark half of the planet.
void SkyView::addSkyLanterns(gfx::RenderScene& scene, const Shot& shot) const {
  constexpr int kPlaces = 190;
  constexpr double kRiseSeconds = 70;
  const float evening = glm::smoothstep(0.75F, 0.25F, shot.hour.day);
  const glm::vec3 cameraUp =
      glm::transpose(shot.view)[1];  // they lean to it, or those far off would lie flat
  for (int i = 0; i < kPlaces && evening > 0; ++i) {
    const glm::vec3 up = spiralPoint(i, kPlaces, 0.006 * shot.time);
    const auto age = static_cast<float>(glm::fract(shot.time / kRiseSeconds + unitInterval(hash(i, 8))));
    const glm::vec3 centre = up * glm::mix(13.0F, 19.0F, age);
    // Each shrinks away at both ends of its flight, toward the day, and near the eye.
    const float size = (0.11F + 0.03F * static_cast<float>(i % 4)) * evening *
                       glm::smoothstep(0.0F, 0.06F, std::min(age, 1 - age)) *
                       glm::smoothstep(0.1F, -0.05F, glm::dot(up, noonAxis())) *
                       glm::smoothstep(6.5F, 8.5F, glm::distance(centre, shot.eye));
    if (size == 0 || !shot.sees(centre, 3 * size)) continue;
    const glm::vec3 upright = glm::normalize(up + 1.5F * cameraUp);
    scene.add(lantern_, gfx::stretch(centre, centre + upright * size, size));
    scene.sprites.push_back({.centre = centre,
                             .halfSize = glm::vec2(3.2F * size),
                             .colour = rgb(0xffa848),
                             .opacity = 0.5F + 0.06F * std::sin(shot.phase(5) + static_cast<float>(i)),
                             .additive = 0.6F});
  }
}

void SkyView::addMoons(gfx::RenderScene& scene, const Shot& shot) const {
  if (shot.hour.day > 0.9F) return;
  const glm::mat3 camera = glm::transpose(shot.view);
  for (const Sighting& moon : kMoons) {
    const float size = moon.size * kSkyDistance * (1 - shot.hour.day) * (1 - 0.5F * shot.wide);
    // Flattened, and facing the lens, it stays round at the picture's edge.
    scene.add(moon_,
              gfx::Instance(standAt(shot.eye + moon.direction() * kSkyDistance, camera[1], camera[2], size) *
                                place({}, {1, 1, 0.01F}),
                            {1, 1, 1, aboveCloudBank(scene.sky, moon.direction())}));
    scene.sprites.push_back({.centre = shot.eye + moon.direction() * (kSkyDistance + 5),
                             .halfSize = glm::vec2(2.8F * size),
                             .colour = rgb(0xc4ccf8),
                             .opacity = 0.7F * shot.hour.night});
  }
}

// It stands over the far shore of the bay, and goes with the morning.
void SkyView::addRainbow(gfx::RenderScene& scene, const Shot& shot) const {
  constexpr Sighting kCentre{0.64F, -0.02F, 0.54F};
  const float opacity = 0.52F * glm::smoothstep(0.8F, 1.0F, shot.hour.day) * (1 - shot.wide);
  if (opacity == 0 || !shot.level.fullTextures) return;
  const glm::mat4 frame =
      facingEye(shot, kCentre.direction() * kSkyDistance, kCentre.up(), kCentre.size * kSkyDistance);
  scene.add(rainbow_, gfx::Instance(frame, {1, 1, 1, opacity}));
}

// They come out in the evening. They keep their distance from the eye, which sets how far the fog fades them.
void SkyView::addGiants(gfx::RenderScene& scene, const Shot& shot) const {
  const glm::vec3 tint = shot.hour.pick(rgb(0xd8e4ff), rgb(0xffe0d0), rgb(0xb8b0e0));
  const float distance = glm::length(shot.eye) + 18;
  for (const Sighting& giant : kGiants) {
    const float opacity = aboveCloudBank(scene.sky, giant.direction()) *
                          std::max(glm::smoothstep(0.9F, 0.5F, shot.hour.day), shot.wide);
    if (opacity == 0) continue;
    const glm::mat4 frame = facingEye(shot, giant.direction() * distance, giant.up(), giant.size * distance);
    scene.add(giant_, gfx::Instance(frame * place({}, glm::vec3(1), {0.3F, 0, 0.35F}), {tint, opacity}));
  }
}

}  // namespace tinyworlds::planet

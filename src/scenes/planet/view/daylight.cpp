#include "scenes/planet/view/daylight.h"

#include <glm/gtc/quaternion.hpp>

#include "scenes/planet/view/shot.h"
#include "scenes/planet/world/geography.h"

namespace tinyworlds::planet {
namespace {

using gfx::rgb;

// From afar the light comes from the side, so that the globe has a terminator.
glm::vec3 lightDirectionIn(const Shot& shot) {
  const glm::vec3 near = lightDirection(glm::normalize(shot.walker));
  const glm::vec3 far = glm::transpose(glm::mat3(shot.view)) * glm::vec3(0.72F, 0.5F, 0.44F);
  return glm::normalize(glm::mix(near, far, shot.wide));
}

gfx::Lighting lightingOf(const Shot& shot) {
  const Hour& hour = shot.hour;
  // The shadow map covers the cap of the planet that the eye sees, and what rises behind its horizon.
  const float height = glm::length(shot.eye);
  const float distant = glm::smoothstep(12.0F, 26.0F, height);
  return {
      .toSun = lightDirectionIn(shot),
      .sun = hour.pick({1.6F, 1.08F, 0.38F}, {2.25F, 0.86F, 0.12F}, {0.19F, 0.27F, 0.44F}) *
             (1 + 0.22F * shot.wide * (1 - hour.day)),
      .sky = hour.pick({0.26F, 0.38F, 0.88F}, {0.22F, 0.27F, 0.68F}, {0.11F, 0.2F, 0.46F}) *
             (1 - 0.18F * shot.wide * hour.day),
      .bounce = hour.pick({0.56F, 0.5F, 0.36F}, {0.4F, 0.22F, 0.26F}, {0.13F, 0.14F, 0.3F}),
      .farSide = glm::mix(glm::vec3(1), {0.75F, 1.15F, 1.45F}, shot.wide * hour.day),
      .night = glm::mix(0.3F * (1 - hour.day), 1.0F, hour.night),
      .farNight = 1.85F * shot.wide,
      // A beam picks out the ground before the eye, and by day what lies ahead. By night, and from afar, it
      // covers everything.
      .sunbeam = {glm::mix(shot.walker, glm::normalize(shot.eye) * glm::length(shot.walker),
                           0.35F - hour.day),
                  glm::mix(8.0F, 5.2F, hour.dusk()) / std::max((1 - hour.night) * (1 - shot.wide), 0.01F)},
      .shadowBounds = {shot.eye / height * glm::mix(9.5F, 2.0F, distant), glm::mix(9.5F, 14.0F, distant)}};
}

gfx::Sky skyOf(const Shot& shot, const glm::vec3& toSun) {
  const Hour& hour = shot.hour;
  glm::vec3 horizon = hour.pick(rgb(0xf0f0d8), rgb(0xffc860), rgb(0x6c8cd8));
  glm::vec3 middle = hour.pick(rgb(0x6cccfc), rgb(0xf07480), rgb(0x2c3884));
  const glm::vec3 zenith = hour.pick(rgb(0x3478e4), rgb(0x34389c), rgb(0x11153e));
  // Halfway from peach to blue lies grey. The way is led through rose and violet instead.
  const glm::vec3 violet = glm::vec3(0.2F, -0.26F, 0.36F) * hour.night * (1 - hour.night);
  const glm::vec3 rose = glm::vec3(0.3F, -0.08F, 0.22F) * hour.day * (1 - hour.day);
  horizon += violet + glm::vec3(0.3F, -0.1F, -0.16F) * hour.day * (1 - hour.day);
  middle += violet * 0.6F + rose;

  const float outline = std::asin(std::min(static_cast<float>(kSeaRadius) / glm::length(shot.eye), 0.999F));
  // At dusk the sun is drawn low, on the side that the light comes from, and it sinks as night falls.
  const glm::vec3 down = -glm::normalize(shot.eye);
  const auto level = [&](const glm::vec3& way) {
    return glm::normalize(way - down * glm::dot(way, down) + 1e-6F);
  };
  // It is moved a little toward the night, so that a walker on the way there sees it.
  const glm::vec3 sunward = level(level(toSun) - 1.05F * level(noonAxis()));
  const float sunAngle = outline * (1.42F + 0.5F * hour.day - 0.6F * hour.night);
  constexpr float kFirstBearing = 0.76F;  // radians; no tall cloud starts behind the snowy peak
  // The clouds' bearings are carried here from noon by the shortest way. That fails only at midnight, when
  // there are none.
  const glm::vec3 drifted = glm::angleAxis(shot.phase(0.004) + kFirstBearing, noonAxis()) *
                            glm::normalize(glm::cross(noonAxis(), galacticPole()));
  return {.down = down,
          .north = level(glm::quat(noonAxis(), -down) * drifted),
          .horizonAngle = outline,
          .fadeAngle = outline * glm::mix(0.62F, 0.4F, shot.wide),
          .horizon = glm::mix(horizon, hour.pick(rgb(0x88d8ff), rgb(0xffc0a8), rgb(0x6c8ce8)), shot.wide),
          .middle = glm::mix(middle, hour.pick(rgb(0x2c68dc), rgb(0x8060b8), rgb(0x34449c)), shot.wide),
          .zenith = glm::mix(zenith, rgb(0x0e1234), shot.wide),
          .toGlow = down * std::cos(sunAngle) + sunward * std::sin(sunAngle),
          .glow = hour.pick({0.42F, 0.3F, 0.06F}, {0.3F, 0.11F, 0.06F}, {0, 0, 0}) * (1 - shot.wide),
          .afterglow = hour.dusk() * (1 - shot.wide),
          .nebula = std::max(shot.wide, hour.night),
          .galacticPole = galacticPole()};
}

}  // namespace

glm::vec3 galacticPole() { return Geography::fromStart({-11, 9}); }

glm::vec3 noonAxis() { return Geography::fromStart({0, 1.5}); }

glm::vec3 lightDirection(const glm::vec3& up) {
  const glm::vec3 lean = Geography::fromStart({12, -4.8});
  return glm::normalize(up + 1.25F * (lean - up * glm::dot(up, lean)));
}

Hour::Hour(const glm::vec3& up)
    : day(glm::smoothstep(0.2F, 0.68F, glm::dot(up, noonAxis()))),
      night(glm::smoothstep(0.05F, 0.55F, -glm::dot(up, noonAxis()))) {}

glm::vec3 Hour::pick(const glm::vec3& byDay, const glm::vec3& atDusk, const glm::vec3& byNight) const {
  return glm::mix(glm::mix(atDusk, byDay, day), byNight, night);
}

void setDaylight(gfx::RenderScene& scene, const Shot& shot) {
  scene.planet = Shot::kCore;
  scene.lighting = lightingOf(shot);
  scene.sky = skyOf(shot, scene.lighting.toSun);
  scene.fog = {.colour = glm::mix(scene.sky.middle, scene.sky.horizon, 0.15F * shot.wide),
               .start = glm::length(shot.eye) - 7 - shot.wide,
               .density = 0.008F + 0.01F * shot.hour.night * (1 - shot.wide)};
  // A fill light keeps the walker warm and easy to find, in the dark or against the sun.
  const glm::vec3 overhead =
      shot.walker + glm::normalize(shot.walker) * 0.6F + glm::normalize(shot.eye - shot.walker) * 0.8F;
  const float againstSun =
      glm::smoothstep(0.3F, -0.3F, glm::dot(glm::normalize(shot.eye - shot.walker), scene.lighting.toSun));
  const float fill = std::max(shot.hour.night + 2.2F * shot.hour.dusk() * (1 - shot.wide), 0.6F * againstSun);
  if (fill > 0)
    scene.pointLights.push_back(
        {overhead, glm::mix(1.8F, 2.6F, shot.hour.night), glm::vec3(0.9F, 0.62F, 0.3F) * fill});
}

}  // namespace tinyworlds::planet

#include "scenes/planet/view/sky_view.h"

#include <algorithm>
#include <glm/gtc/constants.hpp>

#include "scenes/planet/world/geography.h"
#include "techniques/noise.h"

namespace tinyworlds::planet {
namespace {

using gfx::MeshData;
using gfx::place;
using gfx::rgb;

constexpr float kSkyDistance = 200;  // of the moons and stars from the eye

constexpr float kCloudRadius = 13.7F;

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

MeshData skyRings(int rings, int sides) {
  std::vector<glm::vec2> profile;
  for (int ring = 0; ring <= rings; ++ring)
    profile.emplace_back(1, 2 * static_cast<float>(ring) / static_cast<float>(rings) - 1);
  return gfx::lathe(profile, sides);
}

// It faces along y.
MeshData moonShape() {
  MeshData moon;
  moon.add(gfx::cone(1, 0.001F, 40), glm::mat4(1), {rgb(0xfff0c8), rgb(0xfffbe8), 0, 0, 2});
  for (const glm::vec3& crater : {glm::vec3(-0.35F, 0.3F, 0.24F), glm::vec3(0.4F, -0.1F, 0.17F),
                                  glm::vec3(-0.05F, -0.52F, 0.13F), glm::vec3(0.25F, 0.55F, 0.1F)}) {
    moon.add(gfx::cone(crater.z, 0.001F, 16), place({crater.x, 0.05F, crater.y}),
             {rgb(0xf0e0c0), rgb(0xf2e4c8), 0, 0, 2});
  }
  return moon;
}

}  // namespace

SkyView::SkyView(gfx::Device& device)
    : device_(device),
      shader_(device.shaders.get("planet/sky.vert", "planet/sky.frag")),
      dome_(skyRings(20, 40)),
      coarseDome_(skyRings(11, 26)),
      moon_(moonShape()) {
  Random random(3);
  for (int i = 0; i < kStars; ++i) {
    const glm::vec3 direction = random.direction();
    stars_.emplace_back(direction, std::pow(random.uniform(), 3));
  }
}

void SkyView::draw(const Shot& shot, const ModelPainter& painter) const {
  const glm::mat3 camera = glm::transpose(shot.view);  // a disc that faces the lens stays round
  for (const Moon& moon : planetMoons()) {
    if (shot.hour.day > 0.9F) break;
    const glm::vec3 centre = shot.eye + moon.direction * kSkyDistance;
    const float size = moon.radius * (1 - shot.hour.day) * (1 - 0.5F * shot.wide);
    painter.draw(moon_, gfx::Instance(standAt(centre, camera[2], camera[1], size), {moon.tint, 1}));
  }

  const glm::vec3 down = -glm::normalize(shot.eye);
  const float outline = glm::half_pi<float>() - shot.horizon;
  const float dusk = (1 - shot.hour.day) * (1 - shot.hour.night);
  shader_.use()
      .set("uViewProjection", shot.projection * shot.view)
      .set("uAxes", glm::mat3(standAt({0, 0, 0}, down,
                                      std::abs(down.x) < 0.7F ? glm::vec3(1, 0, 0) : glm::vec3(0, 1, 0))))
      .set("uOutline", outline)
      .set("uDepth", outline * glm::mix(0.62F, 0.42F, shot.wide))
      .set("uRim", shot.sky.rim)
      .set("uMiddle", shot.sky.middle)
      .set("uHigh", shot.sky.high)
      .set("uSun", noonAxis())
      .set("uSunGlow", glm::vec3(0.3F, 0.2F, 0.02F) * dusk);
  glDisable(GL_CULL_FACE);
  glDepthMask(GL_FALSE);
  (shot.quality == Quality::low ? coarseDome_ : dome_).draw(device_);
  glDepthMask(GL_TRUE);
  glEnable(GL_CULL_FACE);
}

void SkyView::addStars(const Shot& shot, std::vector<gfx::Sprite>& sprites) const {
  const float darkness = std::max(glm::smoothstep(0.0F, 0.7F, shot.hour.night), 0.8F * shot.wide);
  if (darkness <= 0) return;
  for (const Moon& moon : planetMoons()) {
    sprites.push_back({.centre = shot.eye + moon.direction * (kSkyDistance + 5),
                       .halfSize = glm::vec2(3.2F * moon.radius),
                       .colour = rgb(0xdfe4ff),
                       .opacity = 0.6F * shot.hour.night});
  }
  const glm::vec3 down = -glm::normalize(shot.eye);
  const float outline = glm::half_pi<float>() - shot.horizon;
  const float twinkle = shot.phase(2);
  for (const glm::vec4& star : stars_) {
    const glm::vec3 centre = shot.eye + glm::vec3(star) * (kSkyDistance + 10);
    if (!shot.frustum.sees(centre, 2)) continue;
    const float clearOfRim = glm::smoothstep(
        1.1F, 1.45F, std::acos(std::clamp(glm::dot(glm::vec3(star), down), -1.0F, 1.0F)) / outline);
    if (clearOfRim <= 0) continue;
    const float pixel = std::max(1 / shot.pixelsPerUnit(centre), 0.2F);
    sprites.push_back({.centre = centre,
                       .halfSize = glm::vec2((2.4F + 4 * star.w) * pixel),
                       .colour = glm::mix(rgb(0xdce6ff), rgb(0xfff2c8), star.w),
                       .opacity = darkness * clearOfRim * (0.85F + 0.15F * std::sin(twinkle + 90 * star.x)),
                       .additive = 0.6F});
  }
}

// Pale and still, they give the sky depth. They give way to the stars, at night and in the wide view.
void SkyView::addFarClouds(const Shot& shot, std::vector<gfx::Sprite>& sprites) {
  const float opacity = 0.6F * (1 - shot.wide) * (1 - shot.hour.night);
  if (opacity <= 0 || shot.quality == Quality::low) return;
  for (int i = 0; i < kFarClouds; ++i) {
    const float y = 1 - (2 * static_cast<float>(i) + 1) / kFarClouds;
    const float angle = 2.39996F * static_cast<float>(i) + shot.phase(0.004);
    const glm::vec3 direction(std::sqrt(1 - y * y) * std::sin(angle), y,
                              std::sqrt(1 - y * y) * std::cos(angle));
    const glm::vec3 centre = shot.eye + direction * (kSkyDistance - 30);
    const float size = glm::mix(11.0F, 23.0F, static_cast<float>(unitInterval(hash(i, 5))));
    if (!shot.frustum.sees(centre, size)) continue;
    sprites.push_back({.centre = centre,
                       .halfSize = {size, 0.36F * size},
                       .shape = gfx::Sprite::cloud(i),
                       .colour = shot.hour.pick(rgb(0xffffff), rgb(0xffe6cc), shot.sky.rim),
                       .shaded = glm::mix(shot.sky.middle, shot.sky.rim, 0.6F),
                       .opacity = opacity});
  }
}

void SkyView::addClouds(const Shot& shot, std::vector<gfx::Sprite>& sprites) {
  const auto first = static_cast<std::ptrdiff_t>(sprites.size());
  for (int i = 0; i < Shot::kClouds; ++i) {
    const glm::vec3 up = shot.clouds[i];
    const float size = shot.clouds[i].w;
    const glm::vec3 centre = up * (kCloudRadius - shot.wide * 0.9F);
    // A cloud thins out as it nears the eye, or comes between the eye and the walker.
    const glm::vec3 sight = glm::normalize(shot.walker - shot.eye);
    const float aside = glm::length(glm::cross(centre - shot.eye, sight));
    const float opacity = glm::smoothstep(6.5F, 8.0F, glm::distance(centre, shot.eye)) *
                          glm::smoothstep(0.5F, 1.5F, aside / size);
    if (opacity <= 0 || !shot.sees(centre, size)) continue;
    const Hour hour(glm::normalize(up + glm::normalize(shot.walker)));
    sprites.push_back({.centre = centre,
                       .halfSize = {size, size / 2},
                       .shape = gfx::Sprite::cloud(i),
                       .colour = hour.pick(rgb(0xffffff), rgb(0xffe2c4), rgb(0x9aa6e4)),
                       .shaded = hour.pick(rgb(0xc8d8f6), rgb(0xd898bc), rgb(0x565ca8)),
                       .opacity = 0.96F * opacity});
  }
  std::sort(sprites.begin() + first, sprites.end(), [&](const gfx::Sprite& a, const gfx::Sprite& b) {
    return glm::distance(a.centre, shot.eye) > glm::distance(b.centre, shot.eye);
  });
}

}  // namespace tinyworlds::planet

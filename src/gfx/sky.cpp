#include "gfx/sky.h"

#include <glm/gtc/constants.hpp>

namespace tinyworlds::gfx {
namespace {

MeshData skyDome() {
  constexpr std::uint32_t kRings = 18;
  constexpr std::uint32_t kSides = 34;
  MeshData dome;
  for (std::uint32_t ring = 0; ring <= kRings; ++ring) {
    for (std::uint32_t side = 0; side <= kSides; ++side) {
      const float turn = static_cast<float>(side) / kSides;
      const float angle = glm::two_pi<float>() * glm::fract(turn);
      dome.vertices.push_back(
          {.position = {std::sin(angle), static_cast<float>(ring) / kRings, std::cos(angle)},
           .uv = {turn, 0}});
      const std::uint32_t here = ring * (kSides + 1) + side;
      const std::uint32_t below = here - kSides - 1;
      if (ring > 0 && side > 0)
        dome.indices.insert(dome.indices.end(), {below - 1, below, here, below - 1, here, here - 1});
    }
  }
  return dome;
}

}  // namespace

SkyPainter::SkyPainter(Device& device) : device_(device), dome_(skyDome()) {}

void SkyPainter::draw(const Sky& sky, const Shader& shader) const {
  if (sky.picture != nullptr) {
    shader.set("uClipToPicture", sky.clipToPicture).texture("uPicture", 0, *sky.picture);
    device_.drawFullScreen();
    return;
  }
  if (sky.clouds.picture != nullptr) shader.texture("uPicture", 0, *sky.clouds.picture);
  shader.set("uAxes", glm::mat3(glm::cross(sky.down, sky.north), sky.down, sky.north))
      .set("uHorizonAngle", sky.horizonAngle)
      .set("uFadeAngle", sky.fadeAngle)
      .set("uHorizon", sky.horizon)
      .set("uMiddle", sky.middle)
      .set("uZenith", sky.zenith)
      .set("uToGlow", sky.toGlow)
      .set("uGlow", sky.glow)
      .set("uNebula", sky.nebula)
      .set("uGalacticPole", sky.galacticPole)
      .set("uCloudLit", sky.clouds.lit)
      .set("uCloudShaded", sky.clouds.shaded)
      .set("uCloudOpacity", sky.clouds.opacity)
      .set("uSunset", sky.clouds.sunset);
  const Instance once;
  dome_.draw(device_, {&once, 1});
}

}  // namespace tinyworlds::gfx

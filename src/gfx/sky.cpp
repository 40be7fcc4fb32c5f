#include "gfx/sky.h"

#include <glm/gtc/matrix_transform.hpp>

namespace tinyworlds::gfx {
namespace {

constexpr glm::ivec2 kSkyPictureSize(1408, 704);

MeshData skyDome() {
  constexpr int kRings = 18;
  constexpr int kSides = 34;
  std::vector<glm::vec2> profile;
  for (int ring = 0; ring <= kRings; ++ring) profile.emplace_back(1, static_cast<float>(ring) / kRings);
  return lathe(profile, kSides);
}

// A strip of the picture's whole height, which is repeated across it.
std::vector<glm::u8vec4> gradientStrip(const SkyPicture& picture, glm::ivec2 size) {
  std::vector<glm::u8vec4> strip;
  for (int y = 0; y < size.y; ++y) {
    const glm::vec3 colour = picture.colourAt(static_cast<float>(y) / static_cast<float>(size.y));
    // The edge rows are smeared beyond the picture, so they have no dither.
    const float grain = y == 0 || y == size.y - 1 ? 0 : 1.0F / 255;
    for (int x = 0; x < size.x; ++x) {
      const float dither = glm::fract(glm::dot(glm::vec2(x, y), {0.7548777F, 0.5698403F})) - 0.5F;
      strip.push_back(packColour(colour + grain * dither));
    }
  }
  return strip;
}

}  // namespace

glm::vec3 SkyPicture::colourAt(float height) const {
  const float along = glm::clamp(height, 0.0F, 0.9999F) * static_cast<float>(gradient.size() - 1);
  const auto stop = static_cast<std::size_t>(along);
  return glm::mix(gradient[stop], gradient[stop + 1], glm::fract(along));
}

SkyPainter::SkyPainter(Device& device) : device_(device), dome_(skyDome()) {}

void SkyPainter::prepare(const Sky& sky, Sprites& sprites, const Shader& spriteShader, bool fullSize) {
  const glm::ivec2 size = fullSize ? kSkyPictureSize : kSkyPictureSize / 2;
  if (sky.picture == nullptr || (sky.picture == painted_ && size == picture_.size())) return;
  painted_ = sky.picture;
  picture_.bind(size);
  setFilter(picture_.colour(), fullSize ? GL_LINEAR : GL_NEAREST);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_REPEAT);
  const glm::ivec2 stripSize(64, size.y);
  const std::vector<glm::u8vec4> strip = gradientStrip(*sky.picture, stripSize);
  for (int x = 0; x < size.x; x += stripSize.x)
    fillTexture(picture_.colour(), {x, 0}, stripSize, kRgba8, strip.data());
  sprites.draw(spriteShader, sky.picture->clouds, glm::mat4(1), glm::ortho(0.0F, 2.0F, 0.0F, 1.0F));
}

void SkyPainter::draw(const Sky& sky, const Shader& shader) const {
  if (sky.picture != nullptr) {
    shader.set("uClipToPicture", sky.clipToPicture).texture("uPicture", 0, picture_.colour());
    device_.drawFullScreen();
    return;
  }
  shader.set("uAxes", glm::mat3(stretch({0, 0, 0}, sky.down)))
      .set("uHorizonAngle", sky.horizonAngle)
      .set("uFadeAngle", sky.fadeAngle)
      .set("uHorizon", sky.horizon)
      .set("uMiddle", sky.middle)
      .set("uZenith", sky.zenith)
      .set("uToGlow", sky.toGlow)
      .set("uGlow", sky.glow)
      .set("uNebula", sky.nebula)
      .set("uGalacticPole", sky.galacticPole);
  const Instance once;
  dome_.draw(device_, {&once, 1});
}

}  // namespace tinyworlds::gfx

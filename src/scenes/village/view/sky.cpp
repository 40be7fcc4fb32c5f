#include "scenes/village/view/sky.h"

#include <array>
#include <cmath>
#include <glm/gtc/constants.hpp>
#include <glm/gtc/matrix_transform.hpp>
#include <vector>

#include "gfx/image.h"
#include "gfx/mesh_builder.h"
#include "techniques/noise.h"

namespace tinyworlds::village {
namespace {

constexpr glm::ivec2 kSkySize(1408, 704);
constexpr glm::dvec2 kSkySpan(1.24, 0.62);  // what the picture covers one metre ahead of the camera
constexpr double kSkyDistance = 70;

glm::vec3 skyColour(float height) {
  constexpr std::array kStops{0xc4d4f0U, 0xb0cdf0U, 0xbcdaf4U, 0xe2eef2U, 0xbde4f8U, 0x7cc0f2U, 0x56a2e8U};
  const float along = glm::clamp(height, 0.0F, 0.9999F) * (kStops.size() - 1);
  const auto stop = static_cast<std::size_t>(along);
  return glm::mix(gfx::rgb(kStops[stop]), gfx::rgb(kStops[stop + 1]), glm::fract(along));
}

// A strip of the picture's whole height, which is repeated across it.
gfx::Image skyGradient(int height) {
  Random random(1);
  gfx::Image strip{{64, height}, {}};
  for (int y = 0; y < strip.size.y; ++y) {
    const glm::vec3 colour = skyColour(static_cast<float>(y) / static_cast<float>(height));
    // The edge rows are smeared beyond the picture, so they have no dither.
    const float grain = y == 0 || y == height - 1 ? 0 : 0.6F / 255;
    for (int x = 0; x < strip.size.x; ++x)
      strip.pixels.push_back(gfx::packColour(colour + random.between(-grain, grain)));
  }
  return strip;
}

// In a picture 2 wide and 1 high: a few clouds overhead, then a sea of them, from the horizon forward.
std::vector<gfx::Sprite> farClouds(Random& random) {
  struct Bank {
    float height;
    float size;
    int count;
    float haze;
  };
  std::vector<gfx::Sprite> clouds;
  for (const Bank& bank :
       {Bank{0.83F, 0.06F, 5, 0.05F}, Bank{0.69F, 0.03F, 6, 0.3F}, Bank{0.56F, 0.075F, 5, 0.3F},
        Bank{0.5F, 0.035F, 19, 0.45F}, Bank{0.455F, 0.048F, 13, 0.32F}, Bank{0.385F, 0.066F, 10, 0.2F},
        Bank{0.29F, 0.088F, 8, 0.1F}, Bank{0.19F, 0.1F, 7, 0.03F}, Bank{0.11F, 0.08F, 8, 0}}) {
    for (int i = 0; i < bank.count; ++i) {
      const float x =
          (static_cast<float>(i) + random.between(0.0F, 0.6F)) * 2 / static_cast<float>(bank.count);
      const float y = bank.height + random.between(-0.3F, 0.3F) * bank.size;
      gfx::Sprite cloud{.centre = {x, y, 0},
                        .halfSize = glm::vec2(2, 1) * bank.size * random.between(0.8F, 1.2F),
                        .shape = gfx::Sprite::cloud(random.below(3)),
                        .colour = glm::mix(gfx::rgb(0xfffcf2), skyColour(y), bank.haze),
                        .shaded = glm::mix(gfx::rgb(0xb4c2ea), skyColour(y), bank.haze + 0.15F)};
      clouds.push_back(cloud);
      cloud.centre.x += x < 1 ? 2 : -2;  // and again across the seam
      clouds.push_back(cloud);
    }
  }
  return clouds;
}

}  // namespace

Sky::Sky(gfx::Device& device, std::uint32_t seed)
    : device_(device),
      shader_(device.shaders.get("village/sky.vert", "village/sky.frag")),
      behindShader_(device.shaders.get("village/sky.vert", "village/sky.frag", "BEHIND_PICTURE")),
      seed_(seed) {}

void Sky::paint(gfx::Sprites& sprites, bool rough) {
  const glm::ivec2 size = rough ? kSkySize / 2 : kSkySize;
  if (size == picture_.size()) return;
  const GLuint output = gfx::boundFramebuffer();
  picture_.bind(size);
  gfx::setFilter(picture_.colour(), rough ? GL_NEAREST : GL_LINEAR);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_REPEAT);
  const gfx::Image strip = skyGradient(size.y);
  for (int x = 0; x < size.x; x += strip.size.x)
    gfx::fillTexture(picture_.colour(), {x, 0}, strip.size, gfx::kRgba8, strip.pixels.data());
  glDisable(GL_SCISSOR_TEST);
  Random random(hash(seed_, 27));
  sprites.draw(farClouds(random), glm::mat4(1), glm::ortho(0.0F, 2.0F, 0.0F, 1.0F));
  glBindFramebuffer(GL_FRAMEBUFFER, output);
}

void Sky::aim(const Frame& frame, const Camera& rest, const Camera& shaken, double orbit, double time) {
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
  clipToUv_ = glm::mat3((uvAt({1, 0.5}) - uvAt({0, 0.5})) / 2.0F, (uvAt({0.5, 0}) - uvAt({0.5, 1})) / 2.0F,
                        uvAt({0.5, 0.5}));
}

void Sky::draw() const {
  shader_.use().set("uClipToUv", clipToUv_).texture("uSky", 0, picture());
  device_.drawFullScreen();
}

void Sky::drawBehind(const gfx::Texture& front) const {
  behindShader_.use().set("uClipToUv", clipToUv_).texture("uSky", 0, picture()).texture("uPicture", 1, front);
  device_.drawFullScreen();
}

}  // namespace tinyworlds::village

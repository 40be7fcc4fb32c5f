// The volume is in perspective: x and y are those of the picture, and z is the logarithm of the distance. So
// rays are parallel, a ball stays a ball, and the picture can repeat sideways.
#include <array>
#include <cmath>

#include "cirrus.h"
#include "cumulus.h"
#include "gfx/mesh_builder.h"
#include "pictures.h"

namespace tinyworlds::clouds {
namespace {

using gfx::rgb;

constexpr float kHorizon = 0.64F;
constexpr float kFar = 4.5F;

float seaScaleAt(float z) { return 1.15F * std::exp(-0.62F * z); }

float seaLevelAt(float z) { return kHorizon - 0.72F * seaScaleAt(z); }

// A smooth curve through evenly spaced colours (a quadratic B-spline).
glm::vec3 gradient(std::span<const std::uint32_t> stops, float part) {
  const float along = glm::clamp(part, 0.0F, 0.9999F) * static_cast<float>(stops.size() - 2);
  const std::span three = stops.subspan(static_cast<std::size_t>(along), 3);
  const float t = glm::fract(along);
  return glm::mix(glm::mix(rgb(three[0]), rgb(three[1]), (1 + t) / 2),
                  glm::mix(rgb(three[1]), rgb(three[2]), t / 2), t);
}

Heap seaHeap() {
  Random random(1);
  Heap heap;
  for (float row = 0; row < kFar;) {
    const float scale = seaScaleAt(row);
    const auto count = static_cast<int>(2 / (0.16F * scale));
    for (int i = 0; i < count; ++i) {
      const float x = (static_cast<float>(i) + random.between(0.0F, 1.0F)) * 2 / static_cast<float>(count);
      const float z = row + random.between(0.0F, 0.2F) * scale;
      const float swell =
          ringNoise(x / 2, 0.75F / scale, 3.6F / scale, 1);  // long banks, with troughs between
      const float radius = scale * (0.09F + 0.045F * swell) * random.between(0.65F, 1.25F);
      addBillow(heap, {{x, seaLevelAt(z) + scale * (0.09F * swell - 0.015F), z}, radius}, random);
      heap.push_back({{x, seaLevelAt(z) - 0.24F * scale, z}, 0.2F * scale});  // these close the gaps
    }
    row += 0.17F * scale;
  }
  // Towers: x, z, half the width, and the height.
  for (const glm::vec4& tower : {glm::vec4(0.24F, 2.1F, 0.2F, 0.25F),
                                 {0.42F, 2.2F, 0.16F, 0.13F},
                                 {0.8F, 3.2F, 0.17F, 0.11F},
                                 {1.18F, 2.7F, 0.16F, 0.1F},
                                 {1.33F, 2.6F, 0.15F, 0.19F},
                                 {1.76F, 3.0F, 0.18F, 0.15F}})
    addCumulus(heap, {{tower.x, seaLevelAt(tower.y), tower.y}, tower.z, tower.w, random.between(-0.3F, 0.3F)},
               random);
  return heap;
}

// The low sun reaches only the tops. Mist lies in the troughs, and haze toward the horizon.
glm::vec4 paintSea(const glm::vec3& point, const Light& light) {
  constexpr std::array kHaze{0x9898e8U, 0xb0a0e4U, 0xf0b0c0U, 0xffd8b0U, 0xffe8b8U};
  const float height = (point.y - seaLevelAt(point.z)) / seaScaleAt(point.z);
  const float sunlit = glm::smoothstep(-0.03F, 0.15F, height);
  glm::vec3 colour = glm::mix(rgb(0x6468c0), rgb(0xa0a4e8), light.sky);
  colour = glm::mix(colour, rgb(0xf8a0a8), 0.85F * light.scattered * sunlit);
  colour = glm::mix(colour, rgb(0xfff0c4), std::min(1.25F * light.direct * sunlit, 1.0F));
  colour = glm::mix(colour, rgb(0x6878d0), 0.8F * glm::smoothstep(0.09F, -0.06F, height));
  const float far = glm::smoothstep(0.7F, kFar, point.z);
  colour =
      glm::mix(colour, gradient(kHaze, far), far * (0.95F - 0.45F * glm::smoothstep(0.1F, 0.8F, height)));
  return {colour, glm::smoothstep(kFar, 3.7F, point.z)};
}

// The clear sky, with streaks of cirrus that are lit from below.
glm::vec3 clearSky(glm::vec2 at) {
  constexpr std::array kSky{0xfff0c0U, 0xffdca8U, 0xfcc8b4U, 0xd0b8dcU, 0x94ace8U, 0x6494e4U, 0x3c74d4U};
  const float height = (at.y - kHorizon + 0.06F) / (1 - kHorizon + 0.06F);
  const glm::vec3 lit = glm::mix(rgb(0xfff4d0), rgb(0xffc8c4), glm::smoothstep(0.2F, 0.7F, height));
  return glm::mix(gradient(kSky, height), lit, 0.85F * cirrus(at.x / 2, height, 7));
}

}  // namespace

Picture seaOfClouds() {
  return
      [volume = Volume({{2, 1, kFar}, 0.005F, seaScaleAt}, seaHeap(), {-0.85F, 0.36F, 0.1F})](glm::vec2 at) {
        const glm::vec4 clouds = volume.march(at, paintSea);
        const glm::vec3 colour = glm::vec3(clouds) + clearSky(at) * (1 - clouds.a);
        // The edge rows are smeared over whatever lies beyond the picture, so they must be plain.
        return glm::mix(rgb(0x7880d4), colour, glm::smoothstep(0.002F, 0.05F, at.y));
      };
}

}  // namespace tinyworlds::clouds

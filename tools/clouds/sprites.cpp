#include <array>
#include <cmath>

#include "cumulus.h"
#include "pictures.h"

namespace tinyworlds::clouds {
namespace {

constexpr float kFloor = 0.13F;  // where a cloud's flat underside lies

// `scale` is that of the noise and the shadows: a greater one is softer.
Picture spriteOf(const Heap& heap, float width, float scale, const Volume::Paint& paint) {
  const Volume::Shape shape{{width + 0.5F, 1, 1.4F}, 0.007F, [scale](float) { return scale; }};
  return [volume = Volume(shape, heap, {0.66F, 0.68F, -0.08F}), paint](glm::vec2 at) {
    return glm::vec3(volume.march(at, paint));
  };
}

}  // namespace

Picture glow() {
  return [](glm::vec2 at) {
    const float inside = std::max(0.97F - glm::length(2.0F * at - 1.0F), 0.0F);
    return lightAndCover(1, inside * inside * (1.6F - 0.6F * inside));
  };
}

Picture disc() {
  return [](glm::vec2 at) {
    return lightAndCover(1, glm::smoothstep(0.96F, 0.7F, glm::length(2.0F * at - 1.0F)));
  };
}

Picture puff(int variant) {
  Random random(hash(variant, 3));
  const glm::vec3 middle(0.5F, 0.5F, 0.7F);
  Heap heap{{middle, 0.3F}};
  for (int i = 0; i < 9; ++i) {
    const float angle = 2.39996F * static_cast<float>(i + variant);
    const float radius = random.between(0.11F, 0.18F);
    addBillow(heap,
              {middle + glm::vec3(std::cos(angle), std::sin(angle), -0.3F) * (0.46F - 1.4F * radius), radius},
              random, 1);
  }
  return spriteOf(heap, 1, 3.5F, [middle](const glm::vec3& point, const Light& light) {
    const float thinned = glm::smoothstep(0.52F, 0.1F, glm::length(glm::vec2(point - middle)));
    return glm::vec4(lightAndCover(1.15F * light.brightness(), 1), 0.3F * thinned);
  });
}

Picture cloud(int variant) {
  // Each has two summits: x, half the width and the height of one, and then of the other.
  constexpr std::array<std::array<glm::vec3, 2>, kCloudVariants> kSummits{{
      {{{0.75F, 0.56F, 0.76F}, {1.45F, 0.42F, 0.36F}}},
      {{{1.25F, 0.58F, 0.7F}, {0.52F, 0.4F, 0.42F}}},
      {{{1.0F, 0.85F, 0.42F}, {0.7F, 0.3F, 0.55F}}},
      {{{1.0F, 0.8F, 0.78F}, {1.5F, 0.3F, 0.46F}}},
      {{{0.62F, 0.48F, 0.5F}, {1.35F, 0.5F, 0.62F}}},
      {{{1.0F, 0.86F, 0.3F}, {1.25F, 0.36F, 0.74F}}},
      {{{0.85F, 0.66F, 0.6F}, {1.55F, 0.32F, 0.24F}}},
  }};
  Random random(hash(variant, 4));
  Heap heap;
  for (const glm::vec3& summit : kSummits.at(variant))
    addCumulus(heap, {{summit.x, kFloor + 0.04F, 0.7F}, summit.y, summit.z, random.between(-0.25F, 0.25F)},
               random);
  return spriteOf(heap, 2, 2.0F, [](const glm::vec3& point, const Light& light) {
    const float aboveFloor = point.y - kFloor;
    return glm::vec4(lightAndCover(light.brightness() * glm::smoothstep(-0.2F, 0.25F, aboveFloor), 1),
                     std::pow(glm::smoothstep(-0.1F, 0.14F, aboveFloor), 3.0F));
  });
}

}  // namespace tinyworlds::clouds

#include "cirrus.h"
#include "cumulus.h"
#include "pictures.h"

namespace tinyworlds::clouds {
namespace {

constexpr float kBankWidth = 4;

// Three ranks, from the nearest and lowest to the farthest.
Heap bankHeap() {
  Random random(2);
  Heap heap;
  for (int i = 0; i < 11; ++i) {
    const float x = (static_cast<float>(i) + random.between(0.0F, 0.5F)) * kBankWidth / 11;
    addCumulus(heap, {{x, 0.03F, 0.3F}, random.between(0.16F, 0.26F), random.between(0.12F, 0.24F)}, random);
  }
  // x, half the width, and the height
  for (const glm::vec3& tower : {glm::vec3(0.3F, 0.34F, 0.34F),
                                 {0.62F, 0.24F, 0.27F},
                                 {1.35F, 0.3F, 0.31F},
                                 {2.0F, 0.22F, 0.26F},
                                 {2.3F, 0.34F, 0.38F},
                                 {3.05F, 0.26F, 0.30F},
                                 {3.35F, 0.3F, 0.34F}})
    addCumulus(heap, {{tower.x, 0.04F, 0.75F}, tower.y, tower.z, random.between(-0.4F, 0.4F)}, random);
  for (const float x : {0.95F, 1.7F, 2.7F, 3.8F})
    addCumulus(heap, {{x, 0.06F, 1.4F}, 0.3F, random.between(0.26F, 0.36F), random.between(-0.4F, 0.4F)},
               random);
  return heap;
}

// Haze hides their feet, and more of those far away.
glm::vec4 paintBank(const glm::vec3& point, const Light& light) {
  const float seen = glm::smoothstep(0.012F, 0.16F + 0.16F * point.z, point.y) *
                     (1 - 0.5F * glm::smoothstep(0.8F, 1.3F, point.z));
  return {lightAndCover(light.brightness(), seen), 1};
}

// How thick a broken sheet of stratocumulus is, from 0 to 1. Its rolls flatten toward the horizon.
float sunsetSheet(glm::vec2 at) {
  const float turns = at.x / kBankWidth;
  const float distance = 1 / (std::max(at.y, 0.0F) + 0.55F);
  const float curl = ringNoise(turns, 3, 14 * distance + 9, 3);
  const float rolls = ringNoise(turns, 0.8F, 12 * distance + 0.25F * curl + 3, 3);
  const float ripples = ringNoise(turns, 9, 60 * distance + 1.5F * curl, 4);
  const float clear = glm::smoothstep(0.34F, 0.1F, at.y) + glm::smoothstep(0.7F, 1.0F, at.y);
  return glm::smoothstep(-0.12F, 0.75F, rolls + 0.17F * ripples - 0.8F * clear);
}

}  // namespace

Picture cloudBank() {
  const Volume::Shape shape{{kBankWidth, 1, 1.8F}, 0.006F, [](float) { return 1.1F; }};
  return [volume = Volume(shape, bankHeap(), {0.7F, 0.62F, -0.05F})](glm::vec2 at) {
    const glm::vec4 clouds = volume.march(at, paintBank);
    const float wisps = 0.5F * cirrus(at.x / kBankWidth, at.y, 9) * glm::smoothstep(0.25F, 0.55F, at.y);
    const glm::vec2 byDay = glm::vec3(clouds) + lightAndCover(1, wisps) * (1 - clouds.a);
    return glm::vec3(byDay, sunsetSheet(at));
  };
}

}  // namespace tinyworlds::clouds

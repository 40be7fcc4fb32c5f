#include "scenes/planet/view/daylight.h"

#include <glm/geometric.hpp>

#include "gfx/mesh_builder.h"
#include "scenes/planet/world/geography.h"

namespace tinyworlds::planet {

using gfx::rgb;

glm::vec3 noonAxis() { return Geography::fromStart({0, 1.5}); }
glm::vec3 leanAxis() { return Geography::fromStart({-12, -9}); }

glm::vec3 lightDirection(const glm::vec3& up) {
  static const glm::vec3 lean = leanAxis();
  return glm::normalize(up + 0.9F * (lean - up * glm::dot(up, lean)));
}

Hour::Hour(const glm::vec3& up)
    : day(glm::smoothstep(0.05F, 0.6F, glm::dot(up, noonAxis()))),
      night(glm::smoothstep(0.05F, 0.55F, -glm::dot(up, noonAxis()))) {}

glm::vec3 Hour::pick(const glm::vec3& byDay, const glm::vec3& atDusk, const glm::vec3& byNight) const {
  return glm::mix(glm::mix(atDusk, byDay, day), byNight, night);
}

SkyColours::SkyColours(const Hour& hour, float wide)
    : rim(hour.pick(rgb(0xe8f8f4), rgb(0xffdca0), rgb(0x7f9ce0))),
      middle(hour.pick(rgb(0x94d4f8), rgb(0xf7a6a4), rgb(0x4653a8))),
      high(hour.pick(rgb(0x4c9ff0), rgb(0x8579cc), rgb(0x1f2463))) {
  // Halfway from peach to blue lies grey. The way is led through rose and violet instead.
  const glm::vec3 violet = glm::vec3(0.2F, -0.26F, 0.36F) * hour.night * (1 - hour.night);
  const glm::vec3 rose = glm::vec3(0.3F, -0.08F, 0.22F) * hour.day * (1 - hour.day);
  rim += violet;
  middle += violet * 0.6F + rose;
  rim = glm::mix(rim, hour.pick(rgb(0xd8f6ff), rgb(0xffd9c0), rgb(0xa4c0ff)), wide);
  middle = glm::mix(middle, hour.pick(rgb(0x74aef0), rgb(0xa888d0), rgb(0x5868c4)), wide);
  high = glm::mix(high, hour.pick(rgb(0x3f4fa8), rgb(0x45459c), rgb(0x343884)), wide);
}

}  // namespace tinyworlds::planet

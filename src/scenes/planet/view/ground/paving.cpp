#include "scenes/planet/view/ground/paving.h"

#include <glm/glm.hpp>

#include "scenes/kit/pieces.h"

namespace tinyworlds::planet {
namespace {

using gfx::rgb;

// A piece of the footpath, in metres: x runs to its right, and y along it.
struct PathFrame {
  const Geography& geography;
  glm::dvec3 middle;
  glm::dvec3 ahead;

  [[nodiscard]] glm::vec3 at(glm::vec2 place, float lift) const {
    const glm::dvec3 up = glm::normalize(middle * kSeaRadius + glm::cross(ahead, middle) * double{place.x} +
                                         ahead * double{place.y});
    return up * (geography.land(up) + lift);
  }
};

// An uneven slab with round corners, and a bevel if it is fine.
void addFlagstone(gfx::MeshData& mesh, const PathFrame& frame, glm::vec2 centre, glm::vec2 halfSize,
                  gfx::Detail detail, Random& random) {
  constexpr float kHeight = 0.022F;  // metres
  const bool bevelled = detail == gfx::Detail::fine;
  const std::uint32_t sides = bevelled ? 7 : 6;
  const float rosy = random.between(0.0F, 1.0F);
  const glm::vec3 colour = kit::varied(glm::mix(rgb(0xaca890), rgb(0xbca87c), rosy * rosy), 0.045F, random);
  const float turn = random.between(0.0F, kit::kTurn);
  const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
  const glm::vec3 middle = frame.at(centre, kHeight);
  const glm::vec3 up = frame.middle;
  for (std::uint32_t i = 0; i < sides; ++i) {
    const float angle =
        turn + kit::kTurn * (static_cast<float>(i) + random.between(-0.2F, 0.2F)) / static_cast<float>(sides);
    const glm::vec2 round(std::cos(angle), std::sin(angle));
    const glm::vec2 corner =
        halfSize * round / std::pow(std::max(std::abs(round.x), std::abs(round.y)), 0.6F);
    const glm::vec3 top = frame.at(centre + corner * (bevelled ? 0.86F : 1), kHeight);
    const glm::vec3 out = glm::normalize(top - middle);
    mesh.vertices.push_back({.position = top,
                             .normal = glm::normalize(up + 0.12F * out),
                             .colour = gfx::packColour(colour),
                             .glow = 0.2F,
                             .grain = gfx::Grain::stone});
    const std::uint32_t stride = bevelled ? 2 : 1;
    const std::uint32_t here = first + stride * i;
    const std::uint32_t next = first + stride * ((i + 1) % sides);
    if (i >= 2) mesh.indices.insert(mesh.indices.end(), {first, here - stride, here});
    if (!bevelled) continue;
    mesh.vertices.push_back({.position = frame.at(centre + corner * 1.06F, -0.004F),
                             .normal = glm::normalize(up + 1.3F * out),
                             .colour = gfx::packColour(colour * 0.66F),
                             .glow = 0.2F,
                             .grain = gfx::Grain::stone});
    mesh.indices.insert(mesh.indices.end(), {here, here + 1, next + 1, here, next + 1, next});
  }
}

}  // namespace

gfx::MeshData flagstones(const Geography& geography, gfx::Detail detail) {
  constexpr float kHalfWidth = 0.39F;  // metres
  constexpr double kCourse = 0.33;     // from one row of stones to the next
  constexpr double kStep = 0.001;      // radians
  Random random(hash(geography.seed(), 37));
  gfx::MeshData paving;
  double angle = 0;
  for (int row = 0; angle < kit::kTurn - 0.7 * kCourse / kSeaRadius; ++row) {
    const glm::dvec3 middle = geography.path(angle);
    const glm::dvec3 onward = geography.path(angle + kStep) - middle;
    const PathFrame frame{geography, middle, glm::normalize(onward)};
    angle += kStep * kCourse / (glm::length(onward) * geography.land(middle));

    const int stones = 2 + row % 2;
    float left = -kHalfWidth * random.between(0.8F, 1.1F);
    for (int i = 1; i <= stones; ++i) {
      const float right = kHalfWidth * (2 * kit::fraction(i, stones) - 1 + random.between(-0.16F, 0.16F));
      const glm::vec2 centre{(left + right) / 2, random.between(-0.02F, 0.02F)};
      const glm::vec2 halfSize{(right - left) / 2 - 0.008F, random.between(0.14F, 0.16F)};
      addFlagstone(paving, frame, centre, halfSize, detail, random);
      left = right;
    }
  }
  return paving;
}

}  // namespace tinyworlds::planet

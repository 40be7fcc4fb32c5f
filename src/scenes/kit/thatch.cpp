// Thatch is laid in thick courses, each with a ragged edge. Its straws are streaks of colour down the slope.
#include <cmath>
#include <glm/geometric.hpp>

#include "scenes/kit/pieces.h"
#include "scenes/kit/roof.h"

namespace tinyworlds::kit {
namespace {

using gfx::MeshData;

// A point of a course's section, from under its edge up to where the next one covers it.
struct Layer {
  float down;   // 0 at its top, and 1 at its edge
  float lift;   // of its thickness
  float tilt;   // of its normal, down the slope
  float light;  // multiplies its colour
};
constexpr std::array<Layer, 4> kSection{{{0.9F, -0.1F, 2, 0.5F}, {1, 0.7F, 0.5F, 1.1F}, {0.6F, 1, 0, 1.02F}, {-0.05F, 0.45F, -0.2F, 0.66F}}};

// On the slope of +x, between two distances from the ridge.
MeshData course(const Gable& gable, float top, float edge, const glm::vec3& colour, int straws, Random& random) {
  const float thickness = 0.06F + 0.13F * gable.halfSpan;
  const std::uint32_t seed = random.bits();
  return sheet(straws, static_cast<int>(kSection.size()) - 1, [&](int straw, int row) {
    const Layer& layer = kSection[row];
    const float along = 1 - 2 * fraction(straw, straws);
    const float chance = static_cast<float>(unitInterval(hash(static_cast<std::uint32_t>(straw), seed))) - 0.5F;
    const auto clump = static_cast<float>(valueNoise(along * 4.0, seed));
    const float x = std::max(glm::mix(top, edge + 0.07F * chance + 0.05F * clump, layer.down), 0.0F);
    const float verge = std::pow(along, 15.0F);  // it rolls over at both ends
    const float lift = thickness * (layer.lift - 1.1F * std::abs(verge)) + 0.04F;
    const glm::vec3 normal(0.75F + layer.tilt * 0.6F, 0.7F - layer.tilt * 0.5F, verge + 0.3F * chance);
    return gfx::Vertex{.position = {x + 0.5F * lift * std::min(5 * x, 1.0F), gable.heightAt(x) + lift, along * (gable.length / 2 + 0.06F)},
                       .normal = glm::normalize(normal),
                       .colour = gfx::packColour(colour * glm::mix(glm::vec3(0.1F, 0, 0.05F), glm::vec3(1), layer.light * (1 + 0.22F * chance + 0.05F * clump))),
                       .grainAxis = {80, -98, 0},
                       .grain = gfx::Grain::wood};
  });
}

}  // namespace

MeshData thatchedRoof(const Gable& gable, const glm::vec3& colour, gfx::Detail detail, Random& random) {
  const auto straws = static_cast<int>(gable.length * byDetail(detail, 17.0F, 4.0F, 2.0F));
  // Of the way from the ridge to the wall. A small roof is one course.
  const std::vector edges = gable.halfSpan > 0.6F ? std::vector{0.0F, 0.14F, 0.46F, 0.8F, 1.15F} : std::vector{0.0F, 1.2F};
  MeshData roof;
  for (const float facing : {0.0F, kTurn / 2}) {
    for (std::size_t i = 0; i + 1 < edges.size(); ++i) {
      roof.add(course(gable, edges[i] * gable.halfSpan, edges[i + 1] * gable.halfSpan, colour * (edges[i + 1] < 0.2F ? 0.88F : 1), straws, random),
               standAt({}, facing));
    }
  }
  return roof;
}

}  // namespace tinyworlds::kit

// A thatched roof is one thick cushion with round edges, stray straws, and a scalloped cap on its ridge.
#include <cmath>
#include <glm/geometric.hpp>

#include "scenes/kit/pieces.h"
#include "scenes/kit/roof.h"

namespace tinyworlds::kit {
namespace {

using gfx::MeshData;

// The slope on the side of +x. On it, `down` runs from 0 at the ridge to 1 at the eaves, `along` from -1 to
// 1, and `lift` from 0 on the rafters to 1 on the outside.
struct ThatchedSlope {
  const Gable& gable;
  glm::vec3 colour;
  float thickness = 0.08F + 0.17F * gable.halfSpan;

  [[nodiscard]] gfx::Vertex at(float down, float along, float lift, float light,
                               const glm::vec3& bend = glm::vec3(0)) const {
    const float x = down * gable.halfSpan * 1.17F;
    const float round = std::min(3.5F * down, 1.0F);  // it turns over at the ridge
    const glm::vec3 normal = glm::normalize(glm::vec3(0.8F * round, 0.62F, 0));
    const float swell = 0.5F * thickness * std::sin(3.14F * down) * (1 - 0.6F * along * along);
    const auto weathered = static_cast<float>(valueNoise(glm::dvec3(down * 2 + 9, along * 3 + 9, 0), 7));
    const glm::vec3 shade =
        glm::mix(glm::vec3(0.16F, 0, 0.05F), glm::vec3(1), light * (1 + 0.1F * weathered));
    return {.position = glm::vec3(x, gable.heightAt(x) - 0.2F * thickness * (1 - round),
                                  along * (gable.length / 2 + 0.04F)) +
                        normal * (lift * (thickness + swell)),
            .normal = glm::normalize(normal + bend),
            .colour = gfx::packColour(colour * shade),
            .grainAxis = {80, -98, 0},
            .grain = gfx::Grain::wood};
  }
};

// A line of the cushion's grid. Those at an edge roll under.
struct Station {
  float place;
  float lift;
  float bend;  // of the normal, toward that edge
};
constexpr std::array<Station, 7> kDown{{{0.94F, -0.25F, 3},
                                        {1.02F, 0.25F, 1.5F},
                                        {0.98F, 0.85F, 0.4F},
                                        {0.75F, 1, 0},
                                        {0.45F, 1, 0},
                                        {0.15F, 1, 0},
                                        {0, 1, 0}}};
constexpr std::array<Station, 9> kAlong{{{0.86F, -0.25F, 3},
                                         {1, 0.15F, 2.5F},
                                         {0.97F, 0.8F, 0.7F},
                                         {0.75F, 1, 0},
                                         {0, 1, 0},
                                         {-0.75F, 1, 0},
                                         {-0.97F, 0.8F, -0.7F},
                                         {-1, 0.15F, -2.5F},
                                         {-0.86F, -0.25F, -3}}};

MeshData cushion(const ThatchedSlope& slope) {
  return sheet(static_cast<int>(kAlong.size()) - 1, static_cast<int>(kDown.size()) - 1,
               [&](int column, int row) {
                 const Station& down = kDown[row];
                 const Station& along = kAlong[column];
                 const float lift = std::min(down.lift, along.lift);
                 return slope.at(down.place, along.place, lift, 0.68F + 0.3F * lift,
                                 {0.4F * down.bend, -0.5F * down.bend, along.bend});
               });
}

void addStraws(MeshData& mesh, const ThatchedSlope& slope, int count, Random& random) {
  for (int i = 0; i < count; ++i) {
    const float along = 1.86F * glm::fract(0.618F * static_cast<float>(i)) - 0.93F;
    const float top = 0.2F + 0.67F * fraction(i, count);
    const float half = random.between(0.035F, 0.07F) / slope.gable.length;
    const float light = random.between(0.84F, 1.16F);
    const float tip = top + random.between(0.1F, 0.19F);
    mesh.add({{slope.at(top, along - half, 1, 0.94F), slope.at(top, along + half, 1, 0.94F),
               slope.at(tip, along, 1.12F, light)},
              {0, 1, 2}});
  }
}

MeshData ridgeCap(const ThatchedSlope& slope, int scallops) {
  return sheet(2 * scallops, 3, [&](int column, int row) {
    const float along = 0.96F * (1 - fraction(column, scallops));
    const float edge = column % 2 == 0 ? 0.15F : 0.24F;
    const float lift = column % (2 * scallops) == 0 ? 1 : 1.25F;
    if (row == 0) return slope.at(edge + 0.02F, along, 0.85F, 0.5F);
    return slope.at(edge * fraction(3 - row, 2), along, lift, row == 1 ? 0.86F : 0.8F);
  });
}

}  // namespace

MeshData thatchedRoof(const Gable& gable, const glm::vec3& colour, gfx::Detail detail, Random& random) {
  const ThatchedSlope slope{gable, colour};
  MeshData side = cushion(slope);
  if (gable.halfSpan > 0.6F) {
    side.add(ridgeCap(slope, byDetail(detail, 8, 5, 1)));
    addStraws(side, slope, byDetail(detail, 260, 0, 0), random);
  }
  return MeshData(side).add(side, standAt({}, kTurn / 2));
}

}  // namespace tinyworlds::kit

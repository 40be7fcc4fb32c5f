#include "scenes/village/view/shapes/cliffs.h"

#include <algorithm>
#include <cmath>

namespace tinyworlds::village {
namespace {

using gfx::MeshData;
using gfx::rgb;
using kit::kTurn;

constexpr float kShoulder = -0.8F;

// The part of its width that a rock keeps at a height. It is sheer down to its shoulder, and then narrows.
float taper(float height, float shoulder, float tip) {
  const float hollow = std::min((shoulder - tip) / 10, 0.7F);  // a deep one narrows faster at first
  const float left = std::min((height - tip) / (shoulder - tip), 1.0F);
  return left * glm::mix(1.0F, left, hollow);
}

// One bed of rock: a ring of weathered boulders, with moss on their ledges and dark clefts between them.
struct Stratum {
  float top;  // heights
  float bottom;
  float reach;  // of the way from the axis to the outline
  glm::vec3 axis;
  glm::vec3 colour;

  [[nodiscard]] bool overhung() const { return reach < 0.9F; }  // its ledge would be hidden
};

// A point of a boulder's section, from underneath it round to the back of its ledge.
struct Bulge {
  float in;     // metres behind its face
  float down;   // through the bed: 0 at the top and 1 at the bottom
  float rise;   // of its normal
  float light;  // multiplies its colour
};
constexpr std::array<Bulge, 4> kFineSection{{{0.4F, 1.3F, -0.8F, 0.62F},
                                             {0.1F, 0.9F, -0.2F, 0.8F},
                                             {0, 0.15F, 0.1F, 1.05F},
                                             {0.5F, -0.15F, 3, 0.9F}}};
constexpr std::array<Bulge, 3> kPlainSection{
    {{0.1F, 1.1F, -0.1F, 0.8F}, {0, 0.12F, 0.15F, 1.02F}, {0.5F, -0.2F, 3, 0.9F}}};

// It spans so many turns of the outline.
MeshData boulderMesh(const Outline& outline, const Stratum& bed, glm::vec2 turns, bool fine, Random& random) {
  const std::span<const Bulge> section = fine ? std::span<const Bulge>(kFineSection) : kPlainSection;
  const std::vector<float> ribs = fine ? std::vector{-1.0F, -0.72F, random.between(-0.3F, 0.3F), 0.72F, 1.0F}
                                       : std::vector{-1.0F, random.between(-0.5F, 0.5F), 1.0F};
  const float relief = std::min(outline.radius() * bed.reach, 1.0F);
  const glm::vec3 colour = kit::varied(bed.colour * 0.94F, 0.14F, random);
  const glm::vec3 moss = glm::mix(colour, rgb(0x78a844), random.below(2) == 0 && bed.top > -2 ? 0.9F : 0);
  const float jut = random.between(0.0F, 0.3F);
  const float hang = std::pow(random.between(0.0F, 1.0F), 2.0F) * (fine ? 0.8F : 0.4F);
  const std::uint32_t seed = random.bits();
  const int rows = static_cast<int>(section.size()) - (bed.overhung() && bed.axis == kIslandTip ? 2 : 1);
  return kit::sheet(static_cast<int>(ribs.size()) - 1, rows, [&](int column, int row) {
    const Bulge& bulge = section[row];
    const float side = ribs[column];
    const float cleft = std::pow(std::abs(side), 6.0F) * (fine ? 1 : 0.45F);
    const float along = glm::mix(turns.x, turns.y, 0.5F + 0.56F * side * (row == 0 && fine ? 0.6F : 1));
    const auto rough = static_cast<float>(valueNoise(glm::dvec3(column, row, 0), seed));
    const glm::vec3 out = outline.out(along);
    glm::vec3 point = glm::mix(bed.axis, outline.at(along), bed.reach) +
                      out * ((jut - bulge.in - 0.4F * cleft + 0.11F * rough) * relief);
    const float down = bulge.down * (1 + hang * (1 - 0.5F * side * side)) + 0.07F * rough;
    point.y = std::clamp(glm::mix(bed.top, bed.bottom, down), glm::mix(bed.top, bed.axis.y, 0.65F),
                         outline.centre.y - 0.1F);
    const float light = bulge.light * (1 - 0.4F * cleft);
    const glm::vec3 aside =
        glm::cross(glm::vec3(0, 1, 0), out) * (side * (0.15F + 0.6F * cleft) + 0.25F * rough);
    // The clouds light it from below.
    return gfx::Vertex{.position = point,
                       .normal = glm::normalize(out + aside + glm::vec3(0, bulge.rise + 0.2F * rough, 0)),
                       .colour = gfx::packColour((bulge.rise > 1 ? moss : colour) *
                                                 glm::vec3(light, light, 0.3F + 0.7F * light)),
                       .glow = std::clamp(-0.05F * point.y, 0.0F, 0.3F),
                       .grain = gfx::Grain::stone};
  });
}

void addStratum(Scenery& scenery, const Outline& outline, const Stratum& bed, Random& random) {
  const float radius = outline.radius() * bed.reach;
  const float width = (0.85F + 0.05F * radius) * (scenery.fine() ? 1 : 1.2F);
  const int boulders = std::max(static_cast<int>(kTurn * radius / width), 4);
  const float start = random.between(1.0F, 2.0F);
  const auto isExposed = [&](const gfx::Vertex& vertex) {
    const glm::vec3& point = vertex.position;
    return bed.axis == kIslandTip || point.y > 0 ||
           glm::length(flat(point)) > 8 * taper(point.y, kShoulder, kIslandTip.y);
  };
  const bool fine = scenery.fine() && (scenery.level.hdr || bed.top > -1.9F);  // the deeper beds lie in shade
  float from = start;
  for (int i = 1; i <= boulders; ++i) {
    const float to = start + (static_cast<float>(i) + (i < boulders ? random.between(-0.33F, 0.33F) : 0)) /
                                 static_cast<float>(boulders);
    scenery.cliffs.add(boulderMesh(outline, bed, {from, to}, fine, random).where(isExposed));
    from = to;
  }
}

}  // namespace

void addStrata(Scenery& scenery, const Outline& outline, const glm::vec3& tip, Random& random) {
  constexpr std::array kColours{0xc4b090U, 0xb09880U, 0xaca0a0U, 0x948ca0U, 0x948cb0U, 0x8480b0U};
  const float shoulder = std::min(outline.centre.y, 0.0F) + kShoulder * outline.radius() / 9;
  Stratum bed{0, outline.centre.y - 0.1F, 1, tip, {}};
  for (std::size_t i = 0; bed.bottom > glm::mix(tip.y, outline.centre.y, 0.4F); ++i) {
    bed.top = bed.bottom;
    bed.bottom -= (i % 2 == 0 ? 0.95F : 0.6F) + 0.12F * static_cast<float>(i) + (scenery.fine() ? 0 : 0.3F);
    bed.reach = taper(bed.top, shoulder, tip.y) * (i == 0 ? 0.985F : 1);
    bed.colour = rgb(kColours[i < kColours.size() ? i : 4 + i % 2]);
    addStratum(scenery, outline, bed, random);
  }
  const float radius = 0.85F * bed.reach * outline.radius();
  scenery.cliffs.add(gfx::faceted(gfx::lathe({{0, -1}, {0.3F, -0.78F}, {0.42F, -0.55F}, {1, 0}}, 6)),
                     gfx::place({tip.x, bed.top, tip.z}, {radius, bed.top - tip.y, radius}),
                     {.bottom = bed.colour, .glow = 0.2F});
}

}  // namespace tinyworlds::village

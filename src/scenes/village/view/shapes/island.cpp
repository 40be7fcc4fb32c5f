// The island, its terraces and its islets: each is a lawn, a lip of turf, and strata of rock.
#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

#include "scenes/village/view/ground_paint.h"
#include "scenes/village/view/shapes/scenery.h"

namespace tinyworlds::village {
namespace {

using gfx::MeshData;
using gfx::rgb;
using kit::fraction;
using kit::kTurn;

constexpr glm::vec3 kIslandTip(0.2F, -7.6F, 2.4F);  // forward, where the camera at rest sees it
constexpr float kShoulder = -0.8F;

// The edge of a lawn, anticlockwise from above.
struct Outline {
  glm::vec3 centre;
  std::vector<glm::vec3> corners{};

  [[nodiscard]] int count() const { return static_cast<int>(corners.size()); }
  [[nodiscard]] float radius() const { return glm::distance(corners[0], centre); }
  [[nodiscard]] glm::vec3 at(float turns) const {
    const float along = glm::fract(turns) * static_cast<float>(count());
    const auto corner = static_cast<int>(along);
    return glm::mix(corners[corner % count()], corners[(corner + 1) % count()], glm::fract(along));
  }
  [[nodiscard]] glm::vec3 out(float turns) const { return glm::normalize(at(turns) - centre); }
};

// Ears are cut off the outline, round after round. A fan from the centre would be all long edges, and a
// rasteriser shades the pixels along an edge twice.
MeshData lawnMesh(const Outline& outline) {
  MeshData lawn;
  std::vector<std::uint32_t> left;
  for (const glm::vec3& corner : outline.corners) {
    left.push_back(static_cast<std::uint32_t>(left.size()));
    lawn.vertices.push_back({corner, {0, 1, 0}, groundUv(flat(corner))});
  }
  for (std::size_t i = 0; left.size() >= 3; i = (i + 1) % left.size()) {
    const std::array ear{left[i], left[(i + 1) % left.size()], left[(i + 2) % left.size()]};
    const auto corner = [&](std::size_t n) { return outline.corners[ear[n]]; };
    if (glm::cross(corner(1) - corner(0), corner(2) - corner(0)).y < 0 && left.size() > 3) continue;  // a bay
    lawn.indices.insert(lawn.indices.end(), ear.begin(), ear.end());
    std::erase(left, ear[1]);
  }
  return lawn;
}

// It rolls over the edge, and ends in tongues of uneven length.
void addTurf(Scenery& scenery, const Outline& outline, Random& random) {
  const int columns = outline.count() * static_cast<int>(2.3F * scenery.level.terrainDensity);
  const int rows = scenery.level.hdr ? 2 : 1;
  const std::uint32_t seed = random.bits();
  scenery.cliffs.add(kit::sheet(columns, rows, [&](int column, int row) {
    const float turns = fraction(column % columns, columns);
    const glm::vec3 edge = outline.at(turns);
    const glm::vec3 out = outline.out(turns);
    const auto noise = [&](double scale) {
      return static_cast<float>(valueNoise(glm::dvec3(edge) * scale, seed));
    };
    const float drop = row == rows ? 0
                       : row > 0
                           ? 0.08F
                           : 0.2F + 0.1F * noise(1.3) + 0.05F * noise(7) + (column % 2 == 0 ? 0.06F : -0.04F);
    return gfx::Vertex{
        edge + out * (row == rows ? 0 : 0.09F) - glm::vec3(0, drop, 0),
        glm::normalize(out * (row == rows ? 0.1F
                              : row > 0   ? 0.7F
                                          : 1.2F) +
                       glm::vec3(0, 1, 0)),
        {},
        gfx::packColour(lawnColour(flat(edge)) * (row == 0 ? glm::vec3(0.66F, 0.78F, 0.8F) : glm::vec3(1)))};
  }));
}

// Leaves of long grass spill over the turf's edge.
void addFringe(Scenery& scenery, const Outline& outline, Random& random) {
  const auto count = static_cast<int>(outline.radius() * 42 * scenery.level.grassDensity);
  for (int i = 0; i < count; ++i) {
    const float turns = fraction(i, count);
    const glm::vec3 out = outline.out(turns);
    const float drop = random.between(0.0F, 0.2F);
    const glm::vec3 root = outline.at(turns) + out * (0.55F * drop) + glm::vec3(0, 0.04F - drop, 0);
    const glm::vec3 colour = lawnColour(flat(root)) * (random.between(0.94F, 1.1F) - 0.9F * drop);
    const glm::vec3 way = out * (0.19F - 0.55F * drop) + glm::vec3(random.direction()) * 0.07F -
                          glm::vec3(0, 0.08F + 0.7F * drop, 0);
    kit::addLeaf(scenery.meadow,
                 {root, glm::normalize(0.5F * out + glm::vec3(0, 1, 0)), {}, gfx::packColour(colour), 0.2F},
                 way, out + glm::vec3(0, 0.6F, 0));
  }
}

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
constexpr std::array<Bulge, 5> kFineSection{{{0.4F, 1.3F, -0.8F, 0.62F},
                                             {0.1F, 0.9F, -0.2F, 0.8F},
                                             {0, 0.17F, 0, 1},
                                             {0.08F, 0.08F, 1.8F, 1.12F},
                                             {0.55F, -0.15F, 3, 0.75F}}};
constexpr std::array<Bulge, 3> kPlainSection{
    {{0.1F, 1.1F, -0.1F, 0.8F}, {0, 0.12F, 0.15F, 1.02F}, {0.5F, -0.2F, 3, 0.9F}}};

// It spans so many turns of the outline.
MeshData boulderMesh(const Outline& outline, const Stratum& bed, glm::vec2 turns, bool fine, Random& random) {
  const std::span<const Bulge> section = fine ? std::span<const Bulge>(kFineSection) : kPlainSection;
  const std::vector<float> ribs = fine ? std::vector{-1.0F, -0.72F, random.between(-0.3F, 0.3F), 0.72F, 1.0F}
                                       : std::vector{-1.0F, random.between(-0.5F, 0.5F), 1.0F};
  const float relief = std::min(outline.radius() * bed.reach, 1.0F);
  const glm::vec3 colour = kit::varied(bed.colour, 0.07F, random);
  const glm::vec3 moss = glm::mix(colour, rgb(0x78a844), random.below(2) == 0 && bed.top > -2 ? 0.9F : 0);
  const float jut = random.between(0.0F, 0.3F);
  const float hang = std::pow(random.between(0.0F, 1.0F), 2.0F) * 0.8F;
  const std::uint32_t seed = random.bits();
  const int rows = static_cast<int>(section.size()) - (bed.overhung() && fine ? 2 : 1);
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
    const float light = bulge.light * (1 - 0.3F * cleft);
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
  float from = start;
  for (int i = 1; i <= boulders; ++i) {
    const float to = start + (static_cast<float>(i) + (i < boulders ? random.between(-0.33F, 0.33F) : 0)) /
                                 static_cast<float>(boulders);
    scenery.cliffs.add(boulderMesh(outline, bed, {from, to}, scenery.fine(), random).where(isExposed));
    from = to;
  }
}

void addStrata(Scenery& scenery, const Outline& outline, const glm::vec3& tip, Random& random) {
  constexpr std::array kColours{0xb8a488U, 0xa4907cU, 0xa89c98U, 0x948ca0U, 0x948cb0U, 0x8480b0U};
  const float shoulder = std::min(outline.centre.y, 0.0F) + kShoulder * outline.radius() / 9;
  Stratum bed{0, outline.centre.y - 0.1F, 1, tip, {}};
  for (std::size_t i = 0; bed.bottom > glm::mix(tip.y, outline.centre.y, 0.4F); ++i) {
    bed.top = bed.bottom;
    bed.bottom -= (i % 2 == 0 ? 0.95F : 0.6F) + 0.12F * static_cast<float>(i) + (scenery.fine() ? 0 : 0.15F);
    bed.reach = taper(bed.top, shoulder, tip.y) * (i == 0 ? 0.985F : 1);
    bed.colour = rgb(kColours[i < kColours.size() ? i : 4 + i % 2]);
    addStratum(scenery, outline, bed, random);
  }
  const float radius = 0.85F * bed.reach * outline.radius();
  scenery.cliffs.add(gfx::faceted(gfx::lathe({{0, -1}, {0.3F, -0.78F}, {0.42F, -0.55F}, {1, 0}}, 6)),
                     gfx::place({tip.x, bed.top, tip.z}, {radius, bed.top - tip.y, radius}),
                     {.bottom = bed.colour, .glow = 0.2F});
}

// Roots and ivy hang from under the turf.
void addTrailers(Scenery& scenery, const Outline& outline, Random& random) {
  const auto count = static_cast<int>(outline.radius() * (2 + scenery.level.grassDensity));
  for (int i = 0; i < count; ++i) {
    const float turns = (static_cast<float>(i) + random.between(0.0F, 0.6F)) / static_cast<float>(count);
    const float length = random.between(0.6F, 1.0F) * (0.9F + 0.07F * outline.radius());
    const auto at = [&](float down) {
      return glm::vec3(0.1F * std::sin(down * 5 + turns * 90), -0.15F - down,
                       std::min(down * 0.8F, 0.2F) - 0.03F);
    };
    MeshData strand;
    for (int joint = 0; joint < 4 && i % 3 == 0; ++joint) {
      const glm::vec3 from = at(length * fraction(joint, 4));
      kit::addBeam(strand, from, at(length * fraction(joint + 1, 4) + 0.02F),
                   0.11F - 0.025F * static_cast<float>(joint), kit::wood(rgb(0x98704c)));
      if (joint == 1)
        strand.add(gfx::cone(0.035F, 1, 3), gfx::stretch(from, from + glm::vec3(0.3F, -0.45F, 0)),
                   kit::wood(rgb(0x98704c)));
    }
    for (int leaf = 0; leaf < static_cast<int>(length * 22) && i % 3 != 0; ++leaf) {
      const float lowest = length * random.between(0.0F, 1.0F);
      const float down = lowest * random.between(0.4F, 1.0F);
      const float out = random.between(0.06F, 0.14F);
      const glm::vec3 aside(random.between(-0.4F, 0.4F) * (length - down), 0.08F, out);
      const glm::vec3 green = glm::mix(rgb(0x488848), rgb(0x98c458), random.between(0.0F, 1.0F));
      kit::addLeaf(strand, {at(down) + aside, {0, 0.7F, 0.7F}, {}, gfx::packColour(green), down * 0.6F},
                   {random.between(-0.14F, 0.14F), -0.2F, 0.06F}, {0, 0.3F, 1});
    }
    scenery.cliffs.add(strand, kit::standAt(outline.at(turns), turns * kTurn));
  }
}

Outline outlineOf(const Plateau& plateau) {
  Outline outline{plateau.centre};
  const int corners = 8 + static_cast<int>(plateau.radius * 6);
  const float phase = plateau.centre.x;
  for (int i = 0; i < corners; ++i) {
    const float angle = kTurn * fraction(i, corners);
    const float wobble = 0.07F * std::sin(3 * angle + phase) + 0.04F * std::sin(5 * angle - phase);
    outline.corners.push_back(plateau.centre + kit::outward(angle) * (plateau.radius * (1 + wobble)));
  }
  return outline;
}

void addRockUnder(Scenery& scenery, const Outline& outline, const glm::vec3& tip, Random& random) {
  addTurf(scenery, outline, random);
  addStrata(scenery, outline, tip, random);
  if (!scenery.fine()) return;
  addFringe(scenery, outline, random);
  addTrailers(scenery, outline, random);
}

}  // namespace

void addIsland(Scenery& scenery, const Layout& layout) {
  constexpr int kCorners = 96;

  Random random(hash(layout.seed, 25));
  Outline island{{0, 0, 0}};
  for (int i = 0; i < kCorners; ++i) {
    // Headlands reach beyond the rim, but not where the water and the jetty leave it.
    const float angle = kTurn * fraction(i, kCorners);
    const float free = glm::smoothstep(0.95F, 0.75F, std::cos(angle - (layout.spillway + layout.jetty) / 2));
    const float headland = glm::smoothstep(0.1F, 0.7F, std::sin(7 * angle + 2.6F)) * 0.6F * free;
    island.corners.push_back(onGround(layout.rim(angle) + heading(angle) * headland));
  }
  for (const Plateau& terrace : kTerraces) {
    Outline outline = outlineOf(terrace);
    for (glm::vec3& corner : outline.corners) {
      if (corner.y > 0)
        corner -= glm::normalize(onGround(flat(corner))) * std::min(layout.toRim(flat(corner)), 0.0F);
    }
    scenery.lawns.add(lawnMesh(outline));
    addRockUnder(scenery, outline, onGround(flat(terrace.centre) * 0.92F, terrace.centre.y - terrace.depth),
                 random);
  }
  scenery.lawns.add(lawnMesh(island));
  addRockUnder(scenery, island, kIslandTip, random);
  const glm::vec3 lip = onGround(layout.rim(layout.spillway));  // no leaf may stand in the waterfall
  scenery.meadow = scenery.meadow.where(
      [&](const gfx::Vertex& vertex) { return glm::distance(vertex.position, lip) > 0.65F; });
}

void addIslet(Scenery& scenery, const Plateau& islet, Random& random) {
  const Outline outline = outlineOf(islet);
  MeshData lawn = lawnMesh(outline);
  for (gfx::Vertex& vertex : lawn.vertices)
    vertex.colour = gfx::packColour(lawnColour(flat(vertex.position)));
  scenery.props.add(lawn);
  addRockUnder(scenery, outline, islet.centre - glm::vec3(0, islet.depth, 0), random);
}

void addRock(Scenery& scenery, const glm::vec3& foot, float size, Random& random) {
  const float facing = random.between(0.0F, kTurn);
  const glm::vec3 colour = kit::varied(rgb(0xb4aca4), 0.1F, random);
  const std::uint32_t seed = random.bits();
  if (scenery.addModel(Slot::rock, kit::standAt(foot, facing, size * 2.4F))) return;
  gfx::Paint paint = kit::stone(colour);
  paint.bottom *= glm::vec3(0.76F, 0.86F, 0.7F);  // moss
  scenery.props.add(kit::boulder(scenery.detail, seed),
                    gfx::place(foot, glm::vec3(1.25F, 0.95F, 1) * size, {0, facing, 0}), paint);
}

}  // namespace tinyworlds::village

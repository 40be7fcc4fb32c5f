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
  const int columns = outline.count() * (scenery.fine() ? 4 : 1);
  const int rows = scenery.fine() ? 2 : 1;
  const std::uint32_t seed = random.bits();
  scenery.cliffs.add(kit::sheet(columns, rows, [&](int column, int row) {
    const float turns = fraction(column % columns, columns);
    const glm::vec3 edge = outline.at(turns);
    const glm::vec3 out = outline.out(turns);
    const auto noise = [&](double scale) {
      return static_cast<float>(valueNoise(glm::dvec3(edge) * scale, seed));
    };
    const float drop =
        row == rows ? 0
        : row > 0   ? 0.08F
                    : 0.24F + 0.12F * noise(1.3) + 0.05F * noise(7) + (column % 2 == 0 ? 0.06F : -0.04F);
    return gfx::Vertex{
        edge + out * (row == rows ? 0 : 0.09F) - glm::vec3(0, drop, 0),
        glm::normalize(out * (row == rows ? 0.1F
                              : row > 0   ? 0.7F
                                          : 1.5F) +
                       glm::vec3(0, 1, 0)),
        {},
        gfx::packColour(lawnColour(flat(edge)) * (row == 0 ? glm::vec3(0.66F, 0.78F, 0.8F) : glm::vec3(1)))};
  }));
}

// One bed of rock: a ring of blocks, each with a ledge on top, parted by dark clefts.
struct Stratum {
  float top;  // heights
  float bottom;
  float reach;  // of the way from the axis to the outline
  glm::vec3 axis;
  glm::vec3 colour;
};

void addStratum(Scenery& scenery, const Outline& outline, const Stratum& bed, Random& random) {
  const float thickness = bed.top - bed.bottom;
  const float radius = outline.radius() * bed.reach;
  const float width = (0.75F + 0.07F * radius) * (scenery.fine() ? 1 : 1.45F);
  const int blocks = std::max(static_cast<int>(kTurn * radius / width), 4);
  const float start = random.between(0.0F, 1.0F);
  // Each block has a cleft and two shoulders.
  struct Rib {
    float turns;
    float jut;
    float lift;
    float hang;
    glm::vec3 colour;
  };
  std::vector<Rib> ribs;
  for (int block = 0; block < blocks; ++block) {
    const float jut = random.between(-0.1F, 0.26F) * std::min(radius, 1.0F);
    const float lift = random.between(-0.12F, 0.1F);
    const float hang = random.between(0.0F, 0.7F) * random.between(0.2F, 1.0F);
    const glm::vec3 colour = kit::varied(bed.colour, 0.07F, random);
    const float first = random.between(-0.3F, 0.3F);
    const auto turns = [&](float part) {
      return start + (static_cast<float>(block) + part) / static_cast<float>(blocks);
    };
    ribs.push_back(
        {turns(first), -0.16F * std::min(radius, 1.0F), 0, 0, colour * glm::vec3(0.62F, 0.58F, 0.64F)});
    ribs.push_back({turns(first + 0.14F), jut, lift, hang, colour});
    ribs.push_back(
        {turns(0.62F), jut + random.between(-0.06F, 0.1F), lift, hang * random.between(0.5F, 1.3F), colour});
  }
  const int rows = scenery.fine() ? 3 : 2;
  const MeshData ring = kit::sheet(3 * blocks, rows, [&](int column, int row) {
    const Rib& rib = ribs[column % (3 * blocks)];
    // From the back of the ledge to its edge, down the face, and in under it: inward, and down.
    const std::array<glm::vec2, 4> profile{
        {{0.6F, -0.14F}, {0, 0.08F - rib.lift}, {0.05F, 0.72F + 0.4F * rib.hang}, {0.3F, 1.15F + rib.hang}}};
    const glm::vec2 step = profile[row == 0 ? 3 : rows - row];
    glm::vec3 point = glm::mix(bed.axis, outline.at(rib.turns), bed.reach) +
                      outline.out(rib.turns) * (rib.jut - step.x * std::min(radius, 1.0F));
    point.y = std::min(bed.top - step.y * thickness, outline.centre.y - 0.1F);
    const glm::vec3 colour = row == rows ? glm::mix(rib.colour, rgb(0x5c8840), 0.6F)
                                         : rib.colour * (row == rows - 1 ? 1.05F : 0.9F);
    // The clouds light it from below.
    return gfx::Vertex{.position = point,
                       .colour = gfx::packColour(colour),
                       .glow = std::clamp(-0.04F * point.y, 0.0F, 0.2F),
                       .grain = gfx::Grain::stone};
  });
  scenery.cliffs.add(gfx::faceted(ring));
}

void addStrata(Scenery& scenery, const Outline& outline, const glm::vec3& tip, Random& random) {
  constexpr std::array kColours{0xd8b88cU, 0xb89478U, 0xcfb498U, 0xa08884U, 0xac9ca0U, 0x8c86a0U};
  // It is sheer down to here, and then narrows: fast at first, so that it ends in a point.
  const float shoulder = std::min(outline.centre.y, 0.0F) - 0.35F;
  Stratum bed{0, outline.centre.y - 0.12F, 1, tip, {}};
  for (std::size_t i = 0; bed.bottom > tip.y + 0.5F; ++i) {
    bed.top = bed.bottom;
    bed.bottom -= (i % 2 == 0 ? 0.6F : 0.42F) + 0.06F * static_cast<float>(i) + (scenery.fine() ? 0 : 0.2F);
    const float left = std::min((bed.top - tip.y) / (shoulder - tip.y), 1.0F);
    bed.reach = left * (0.55F + 0.45F * left) * (i == 0 ? 0.975F : 1);

    bed.colour = rgb(kColours[i < kColours.size() ? i : 4 + i % 2]);
    addStratum(scenery, outline, bed, random);
  }
  MeshData point;
  point.add(gfx::lathe({{0, -1}, {1, 0}}, 5),
            gfx::place({tip.x, bed.top, tip.z},
                       {bed.reach * outline.radius(), bed.top - tip.y + 0.7F, bed.reach * outline.radius()}),
            {.bottom = bed.colour, .glow = 0.2F});
  scenery.cliffs.add(gfx::faceted(point));
}

// Roots and ivy hang from under the turf.
void addTrailers(Scenery& scenery, const Outline& outline, Random& random) {
  for (int i = 0; i < outline.count() / 3; ++i) {
    const float turns = fraction(3 * i, outline.count()) + random.between(0.0F, 0.02F);
    const float length = random.between(0.6F, 1.7F);
    const auto at = [&](float down) {
      return glm::vec3(0.12F * std::sin(down * 3.5F + turns * 90), -0.1F - down,
                       0.3F * std::min(down * 3, 1.0F) - 0.05F);
    };
    MeshData strand;
    for (int joint = 0; joint < 5 && i % 2 == 0; ++joint) {
      kit::addBeam(strand, at(length * fraction(joint, 4)), at(length * fraction(joint + 1, 4) + 0.02F),
                   0.11F - 0.02F * static_cast<float>(joint), kit::wood(rgb(0x6a4834)));
    }
    for (int leaf = 0; leaf < static_cast<int>(length * 20) && i % 2 == 1; ++leaf) {
      const float down = length * random.between(0.0F, 1.0F) * random.between(0.5F, 1.0F);
      const glm::vec3 aside(random.between(-0.3F, 0.3F) * (length - down), 0, random.between(0.05F, 0.15F));
      const glm::vec3 green = glm::mix(rgb(0x3c7c44), rgb(0x8cbc50), random.between(0.0F, 1.0F));
      kit::addLeaf(strand, {at(down) + aside, {0, 0.7F, 0.7F}, {}, gfx::packColour(green), down * 0.6F},
                   {random.between(-0.14F, 0.14F), -0.2F, 0.06F}, {0, 0.3F, 1});
    }
    scenery.cliffs.add(strand, kit::standAt(outline.at(turns), turns * kTurn));
  }
}

Outline outlineOf(const Plateau& plateau, Random& random) {
  Outline outline{plateau.centre};
  const int corners = 8 + static_cast<int>(plateau.radius * 6);
  const float phase = random.between(0.0F, kTurn);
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
  if (scenery.fine()) addTrailers(scenery, outline, random);
}

}  // namespace

void addIsland(Scenery& scenery, const Layout& layout) {
  constexpr int kCorners = 96;
  constexpr glm::vec3 kTip(0.2F, -6.3F, 2.0F);  // forward, where the camera at rest sees it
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
    Outline outline = outlineOf(terrace, random);
    for (glm::vec3& corner : outline.corners) {
      if (corner.y > 0)
        corner -= glm::normalize(onGround(flat(corner))) * std::min(layout.toRim(flat(corner)), 0.0F);
    }
    scenery.lawns.add(lawnMesh(outline));
    addRockUnder(scenery, outline, onGround(flat(terrace.centre) * 0.92F, terrace.centre.y - terrace.depth),
                 random);
  }
  scenery.lawns.add(lawnMesh(island));
  addRockUnder(scenery, island, kTip, random);
}

void addIslet(Scenery& scenery, const Plateau& islet, Random& random) {
  const Outline outline = outlineOf(islet, random);
  MeshData lawn = lawnMesh(outline);
  for (gfx::Vertex& vertex : lawn.vertices)
    vertex.colour = gfx::packColour(lawnColour(flat(vertex.position)));
  scenery.solid.add(lawn);
  addRockUnder(scenery, outline, islet.centre - glm::vec3(0, islet.depth, 0), random);
}

void addRock(Scenery& scenery, const glm::vec3& foot, float size, Random& random) {
  const float facing = random.between(0.0F, kTurn);
  const glm::vec3 colour = kit::varied(rgb(0xb4aca4), 0.1F, random);
  const std::uint32_t seed = random.bits();
  if (scenery.addModel(Slot::rock, kit::standAt(foot, facing, size * 2.4F))) return;
  const MeshData dome = scenery.fine() ? gfx::lathe({{1, -0.1F}, {1.02F, 0.4F}, {0.7F, 0.82F}, {0, 0.92F}}, 6)
                                       : gfx::lathe({{1.05F, -0.1F}, {0.8F, 0.75F}, {0, 0.92F}}, 5);
  gfx::Paint paint = kit::stone(colour);
  paint.bottom *= glm::vec3(0.76F, 0.86F, 0.7F);  // moss
  scenery.solid.add(gfx::lumpy(dome, 0.28F, seed),
                    gfx::place(foot, glm::vec3(1.25F, 0.95F, 1) * size, {0, facing, 0}), paint);
}

}  // namespace tinyworlds::village

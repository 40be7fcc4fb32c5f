// The island, its terraces and its islets: each is a lawn, a lip of turf, and the rock of cliffs.h.
#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

#include "scenes/village/view/ground_paint.h"
#include "scenes/village/view/shapes/cliffs.h"

namespace tinyworlds::village {
namespace {

using gfx::MeshData;
using gfx::rgb;
using kit::fraction;
using kit::kTurn;

gfx::Vertex lawnVertex(const glm::vec3& point) { return {point, {0, 1, 0}, groundUv(flat(point))}; }

// Halves the longest side, again and again, so that lamps that are found at the vertices can light it.
void addSplit(MeshData& lawn, std::array<std::uint32_t, 3> corners, float longestSide) {
  const auto at = [&](std::size_t i) { return lawn.vertices[corners[i]].position; };
  const auto side = [&](std::size_t i) { return glm::distance(at(i), at((i + 1) % 3)); };
  while (side(0) < std::max(side(1), side(2)))
    std::rotate(corners.begin(), corners.begin() + 1, corners.end());
  if (side(0) <= longestSide) {
    lawn.indices.insert(lawn.indices.end(), corners.begin(), corners.end());
    return;
  }
  const auto middle = static_cast<std::uint32_t>(lawn.vertices.size());
  lawn.vertices.push_back(lawnVertex((at(0) + at(1)) / 2.0F));
  addSplit(lawn, {corners[0], middle, corners[2]}, longestSide);
  addSplit(lawn, {middle, corners[1], corners[2]}, longestSide);
}

// Ears are cut off the outline, round after round. A fan from the centre would be all long edges, and a
// rasteriser shades the pixels along an edge twice.
MeshData lawnMesh(const Outline& outline) {
  constexpr float kLongestSide = 4;  // metres
  MeshData lawn;
  std::vector<std::uint32_t> left;
  for (const glm::vec3& corner : outline.corners) {
    left.push_back(static_cast<std::uint32_t>(left.size()));
    lawn.vertices.push_back(lawnVertex(corner));
  }
  for (std::size_t i = 0; left.size() >= 3; i = (i + 1) % left.size()) {
    const std::array ear{left[i], left[(i + 1) % left.size()], left[(i + 2) % left.size()]};
    const auto corner = [&](std::size_t n) { return outline.corners[ear[n]]; };
    if (glm::cross(corner(1) - corner(0), corner(2) - corner(0)).y < 0 && left.size() > 3) continue;  // a bay
    addSplit(lawn, ear, kLongestSide);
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
  const auto count = static_cast<int>(outline.radius() * 26 * std::pow(scenery.level.grassDensity, 1.7F));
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
  if (scenery.fine()) addFringe(scenery, outline, random);
  if (scenery.level.detail == gfx::Detail::fine) addTrailers(scenery, outline, random);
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
    // No one mows a headland.
    for (int tuft = 0; tuft < static_cast<int>(headland * 6 * std::pow(scenery.level.grassDensity, 2.0F));
         ++tuft) {
      const float near = angle + random.between(-0.035F, 0.035F);
      addTuft(scenery.meadow,
              onGround(layout.rim(near) + heading(near) * (headland * random.between(-0.2F, 0.85F))), 0.19F,
              random);
    }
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
    vertex.colour = gfx::packColour(lawnColour(flat(vertex.position)) * 1.2F);  // it lies outside the sunbeam
  scenery.props.add(lawn);
  addRockUnder(scenery, outline, islet.centre - glm::vec3(0, islet.depth, 0), random);
}

void addRock(Scenery& scenery, const glm::vec3& foot, float size, Random& random) {
  const float facing = random.between(0.0F, kTurn);
  const glm::vec3 colour = kit::varied(rgb(0xb4aca4), 0.1F, random);
  const std::uint32_t seed = random.bits();
  if (scenery.addModel(Slot::rock, kit::standAt(foot, facing, size * 2.4F))) return;
  scenery.props.add(kit::boulder(scenery.detail, seed),
                    gfx::place(foot, glm::vec3(1.25F, 0.95F, 1) * size, {0, facing, 0}), kit::stone(colour));
}

}  // namespace tinyworlds::village

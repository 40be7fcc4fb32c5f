// The island, its terraces and its islets: each is a lawn, a lip of turf, and the rock of cliffs.h.
#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

#include "gfx/plant_cards.h"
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

// It tapers and wanders as it hangs from the origin, and leans out along z.
MeshData rootMesh(float length, float phase) {
  constexpr int kJoints = 5;
  MeshData root;
  const auto at = [&](int joint) {
    const float down = length * fraction(joint, kJoints);
    return glm::vec3(0.13F * std::sin(down * 4 + phase), -0.15F - down, std::min(down, 0.34F));
  };
  for (int joint = 0; joint < kJoints; ++joint) {
    const float left = 1 - fraction(joint, kJoints);
    root.add(gfx::lathe({{left, -0.1F}, {left - 1.0F / kJoints, 1.05F}}, 3),
             gfx::stretch(at(joint), at(joint + 1), 0.07F), kit::wood(rgb(0x846850)));
  }
  return root;
}

// Sprays of leaves, which grow smaller toward its end.
MeshData ivyMesh(float length, Random& random) {
  MeshData ivy;
  for (int spray = 0; spray < static_cast<int>(6.5F * length); ++spray) {
    const float down = 0.16F * static_cast<float>(spray);
    const float left = 1 - down / length;
    const float aside = random.between(-0.3F, 0.3F) * left;
    const glm::vec3 green = glm::mix(rgb(0x387c4c), rgb(0x64a454), random.between(0.0F, 1.0F));
    gfx::addPlantCard(ivy,
                      {{aside, -0.2F - down, 0.14F + std::min(down, 0.3F)},
                       {0, 0.6F, 0.8F},
                       {},
                       gfx::packColour(green),
                       down * 0.6F},
                      gfx::Card::leaves, glm::vec2(0.11F + 0.19F * left), aside);
  }
  return ivy;
}

// Roots and ivy hang from under the turf.
void addTrailers(Scenery& scenery, const Outline& outline, Random& random) {
  const auto count = static_cast<int>(outline.radius() * (3 + scenery.level.grassDensity));
  for (int i = 0; i < count; ++i) {
    const float turns = (static_cast<float>(i) + random.between(0.0F, 0.6F)) / static_cast<float>(count);
    const float length = random.between(0.45F, 1.0F) * (1 + 0.09F * outline.radius());
    const glm::mat4 frame = kit::standAt(outline.at(turns), turns * kTurn);
    if (i % 5 == 0) {
      scenery.cliffs.add(rootMesh(1.3F * length, 90 * turns), frame);
    } else {
      scenery.foliage.add(ivyMesh(length, random), frame);
    }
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
  const auto isClear = [&](const gfx::Vertex& vertex) {
    return glm::distance(flat(vertex.position), flat(lip)) > 0.65F + glm::length(vertex.billboard);
  };
  scenery.meadow = scenery.meadow.where(isClear);
  scenery.foliage = scenery.foliage.where(isClear);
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
  const glm::vec3 colour = kit::varied(rgb(0xbcc0b8), 0.08F, random);
  const std::uint32_t seed = random.bits();
  if (scenery.addModel(Slot::rock, kit::standAt(foot, facing, size * 2.4F))) return;
  scenery.props.add(kit::boulder(scenery.detail, seed),
                    gfx::place(foot, glm::vec3(1.25F, 0.95F, 1) * size, {0, facing, 0}), kit::stone(colour));
}

}  // namespace tinyworlds::village

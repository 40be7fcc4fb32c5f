// The island's turf, cliffs and water, and its small neighbours in the sky.
#include <algorithm>
#include <array>
#include <cmath>
#include <glm/geometric.hpp>
#include <glm/gtc/constants.hpp>

#include "scenes/village/view/ground_paint.h"
#include "scenes/village/view/shapes/figures.h"
#include "scenes/village/view/shapes/pieces.h"

namespace tinyworlds::village {
namespace {

using gfx::MeshData;
using gfx::place;
using gfx::rgb;

constexpr int kRimSides = 96;

float rimAngle(std::size_t index) {
  return static_cast<float>(index % kRimSides) * glm::two_pi<float>() / kRimSides;
}

// One hanging tooth of rock, with its top at the origin.
MeshData cragMesh(float radius, float length, Random& random) {
  MeshData crag = gfx::lathe({{0, -1}, {0.55F, -0.74F}, {0.92F, -0.4F}, {1, -0.12F}, {0.7F, 0}}, 5);
  for (gfx::Vertex& vertex : crag.vertices) {
    if (vertex.position.y > -1)
      vertex.position += glm::vec3(random.direction()) * glm::vec3(0.17F, 0.06F, 0.17F);
  }
  MeshData mesh;
  mesh.add(crag, place({}, {radius, length, radius}, {0, random.between(0.0F, 6.28F), 0}));
  return gfx::faceted(mesh);
}

// Warm at the top and cool below, where the light comes from the clouds.
void paintRock(MeshData& rock, float depth, Random& random) {
  for (std::size_t face = 0; face < rock.vertices.size(); face += 3) {
    const glm::vec3 tint = varied(glm::vec3(1), 0.035F, random);
    for (std::size_t i = face; i < face + 3; ++i) {
      gfx::Vertex& vertex = rock.vertices[i];
      const float down = std::clamp(-vertex.position.y / depth, 0.0F, 1.0F);
      const glm::vec3 colour = glm::mix(rgb(0xe2b688), rgb(0x9a9ccc), down) * tint;
      vertex.colour = gfx::packColour(colour * glm::vec3(vertex.colour) / 255.0F, 1 - 0.6F * down);
      vertex.glow = 0.3F * down;
    }
  }
}

// Grass that hangs over the edge, and the band of earth under it.
MeshData turfMesh(const Layout& layout, Random& random) {
  MeshData turf = gfx::lathe(
      {{0.95F, -1.3F}, {0.985F, -0.15F}, {0.985F, -0.15F}, {1.008F, -0.27F}, {1.01F, -0.08F}, {1, 0}},
      kRimSides);
  for (std::size_t i = 0; i < turf.vertices.size(); ++i) {
    gfx::Vertex& vertex = turf.vertices[i];
    const std::array colours{0xb07e56U, 0x6e4a38U, 0x3f7a3cU, 0x58a044U, 0x78ba4cU, 0x8cc856U};
    const std::size_t ring = i / kRimSides;
    const glm::vec2 out = heading(rimAngle(i));
    const float droop = ring == 3 ? random.between(0.0F, 0.14F) + (i % 2 == 0 ? 0.04F : -0.12F) : 0;
    vertex.position =
        onGround(flat(vertex.position) * layout.rimRadius(rimAngle(i)), vertex.position.y - droop);
    vertex.normal = glm::normalize(onGround(out, ring == 5 ? 5.0F : ring == 4 ? 1.0F : 0.0F));
    vertex.colour = gfx::packColour(varied(rgb(colours[ring]), 0.04F, random), ring == 1 ? 0.0F : 1.0F);
  }
  return turf;
}

void addCliffs(MeshData& mesh, const Layout& layout, Random& random) {
  struct Ring {
    int count;
    float reach;  // of the rim's radius
    float top;
    float radius;
    float length;
  };
  MeshData rock;
  for (const Ring& ring : {Ring{40, 0.905F, -0.45F, 0.95F, 2.1F}, Ring{24, 0.75F, -0.9F, 1.4F, 3.5F},
                           Ring{13, 0.53F, -1.8F, 1.8F, 4.6F}, Ring{5, 0.24F, -2.6F, 2.3F, 5.8F}}) {
    for (int i = 0; i < ring.count; ++i) {
      const float angle = (static_cast<float>(i) + random.between(-0.2F, 0.2F)) * glm::two_pi<float>() /
                          static_cast<float>(ring.count);
      const float length = ring.length * random.between(0.72F, 1.25F);
      const glm::mat4 transform =
          place(onGround(layout.rim(angle) * ring.reach, ring.top - random.between(0.0F, 0.3F)));
      const glm::vec3 tint = varied(glm::vec3(0.93F), 0.07F, random);
      rock.add(cragMesh(ring.radius, length, random), transform, {tint});
    }
  }
  paintRock(rock, 5.5F, random);
  mesh.add(turfMesh(layout, random)).add(rock);
}

// Ragged tongues of grass over the turf's edge.
void addFringe(MeshData& mesh, const Layout& layout, Random& random) {
  for (int i = 0; i < 300; ++i) {
    const float angle = static_cast<float>(i) * glm::two_pi<float>() / 300;
    const glm::vec3 rim = onGround(layout.rim(angle));
    if (std::abs(angle - layout.spillway) < 0.06F) continue;
    MeshData tongue = gfx::triangle(
        {-0.13F, 0, 0}, {random.between(-0.1F, 0.1F), -random.between(0.2F, 0.42F), 0.12F}, {0.13F, 0, 0});
    for (gfx::Vertex& vertex : tongue.vertices) vertex.normal = {0, 0.8F, 0.6F};
    const glm::vec3 colour = varied(rgb(0x86c452), 0.07F, random);
    mesh.add(tongue, place(rim * 1.007F, glm::vec3(1), {0, angle, 0}), {colour * 0.92F, colour});
  }
}

void addVines(MeshData& mesh, const Layout& layout, Random& random) {
  for (int vine = 0; vine < 26; ++vine) {
    const float angle = (static_cast<float>(vine - 13) + random.between(0.0F, 0.8F)) * 0.24F;
    if (std::abs(angle - layout.spillway) < 0.1F) continue;
    const float length = random.between(0.5F, 1.7F);
    MeshData strand;
    for (int leaf = 0; leaf < static_cast<int>(length * 9); ++leaf) {
      const float down = 0.2F + static_cast<float>(leaf) / 9;
      const float size = 0.11F + 0.035F * (length - down);
      const glm::vec3 at(0.07F * std::sin(down * 4 + angle * 9), -down, 0.1F + random.between(0.0F, 0.06F));
      const float splay = (leaf % 2 == 0 ? 1.0F : -1.0F) * random.between(0.4F, 1.1F);
      const glm::vec3 colour = varied(rgb(0x74bc50), 0.14F, random);
      strand.add(gfx::quad({0, 0, 0}, {-0.65F, -0.8F, 0.4F}, {0, -2, 0.7F}, {0.65F, -0.8F, 0.4F}),
                 place(at, glm::vec3(size), {0, 0, splay}), {colour, colour * 0.85F, down * 0.6F});
    }
    mesh.add(strand, place(onGround(layout.rim(angle)), glm::vec3(1), {0, angle, 0}));
  }
}

// Faces that look toward the island's axis, or up at its top, are never seen, and are dropped.
void cutIntoSectors(const MeshData& mesh, std::array<MeshData, kCliffSectors>& sectors) {
  for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
    const gfx::Vertex& first = mesh.vertices[mesh.indices[i]];
    const float angle = std::atan2(first.position.x, first.position.z);
    const bool underTheTop = first.normal.y > 0.35F && glm::length(flat(first.position)) < 7.6F;
    if (underTheTop || glm::dot(flat(first.normal), heading(angle)) < -0.4F) continue;
    MeshData& sector =
        sectors[std::lround((angle / glm::two_pi<float>() + 1) * kCliffSectors) % kCliffSectors];
    for (std::size_t corner = i; corner < i + 3; ++corner) {
      sector.indices.push_back(static_cast<std::uint32_t>(sector.vertices.size()));
      sector.vertices.push_back(mesh.vertices[mesh.indices[corner]]);
    }
  }
}

MeshData isletMesh(float radius, Random& random) {
  MeshData rock = cragMesh(radius * 0.75F, radius * 1.7F, random);
  for (int i = 0; i < 6; ++i) {
    const float length = radius * random.between(0.7F, 1.2F);
    rock.add(cragMesh(radius * 0.42F, length, random),
             place(onGround(heading(static_cast<float>(i) * 1.047F) * radius * 0.55F)));
  }
  paintRock(rock, radius * 1.6F, random);
  MeshData islet;
  islet.add(gfx::lumpy(gfx::lathe({{0.98F, -0.14F}, {1.03F, 0}, {0.85F, 0.1F}, {0, 0.15F}}, 14), 0.1F,
                       random.bits()),
            place({}, glm::vec3(radius)), {rgb(0x58a044), rgb(0x9cd05c)});
  return islet.add(rock);
}

MeshData windmillMesh() {
  MeshData mill;
  mill.add(gfx::lathe({{0.85F, 0}, {0.55F, 2.3F}}, 10), glm::mat4(1), {rgb(0xf0dfc4), rgb(0xfff6e6)});
  mill.add(gfx::lathe({{0.72F, 2.25F}, {0.52F, 2.8F}, {0, 3.25F}}, 10), glm::mat4(1),
           {rgb(0xd0543c), rgb(0xf07a52)});
  addPanel(mill, {0, 0.5F, 0.86F}, {0.36F, 0.7F}, {kTimber});
  addPanel(mill, {0, 1.4F, 0.72F}, {0.22F, 0.3F}, {rgb(0x4a78b0)});
  return mill;
}

void addIslets(Scenery& scenery, Random& random) {
  const auto addIslet = [&](const glm::vec3& at, float radius, std::initializer_list<Tree> trees) {
    Scenery grove;
    for (const Tree& tree : trees) addTree(grove, tree, random);
    MeshData islet = isletMesh(radius, random);
    for (gfx::Vertex& vertex : islet.vertices) {
      if (vertex.position.y > radius * 0.12F) vertex.colour.a = 110;  // its crown lies in the trees' shade
    }
    const glm::mat4 onTop = place(at + glm::vec3(0, radius * 0.08F, 0));
    scenery.islets.add(grove.solid, onTop).add(islet, place(at));
  };
  const glm::vec3 millFoot = kWindmillHub - glm::vec3(0, 2.45F, 0.85F);
  scenery.islets.add(windmillMesh(), place(millFoot));
  addIslet(millFoot - glm::vec3(0.3F, 0.2F, 0), 2.3F,
           {{Tree::Kind::fir, {-1.3F, 0.3F}, 0.42F}, {Tree::Kind::bush, {1.6F, 0.6F}, 0.4F}});
  addIslet({16.2F, -6.2F, -7}, 1.6F,
           {{Tree::Kind::fir, {0.3F, 0}, 0.55F}, {Tree::Kind::fir, {-0.6F, 0.4F}, 0.36F}});
  addIslet({-16.6F, -2.6F, -12}, 1.7F,
           {{Tree::Kind::blossom, {0.1F, 0}, 0.75F}, {Tree::Kind::bush, {-0.9F, 0.6F}, 0.3F}});
  addIslet({-11.8F, -2.2F, 3}, 0.6F, {{Tree::Kind::fir, {0.05F, 0}, 0.2F}});
}

void addHaze(MeshData& mesh) {
  for (gfx::Vertex& vertex : mesh.vertices) {
    const float haze = std::clamp((glm::length(vertex.position) - 8) / 75, 0.0F, 1.0F);
    const glm::vec4 colour = glm::vec4(vertex.colour) / 255.0F;
    vertex.colour =
        gfx::packColour(glm::mix(glm::vec3(colour), rgb(0xa8d0f4), haze), colour.a * (1 - haze * 0.5F));
    vertex.glow += haze * 0.45F;
  }
}

void addWaterfall(MeshData& mesh, const Layout& layout) {
  constexpr std::uint32_t kSteps = 10;
  const glm::vec2 out = heading(layout.spillway);
  for (std::uint32_t step = 0; step <= kSteps; ++step) {
    const float time = static_cast<float>(step) / kSteps;
    const float fallen = 7 * time * time;
    const glm::vec2 middle =
        layout.rim(layout.spillway) + out * (std::sqrt(time) * 0.5F + time * 0.7F - 0.05F);
    for (const float side : {-1.0F, 1.0F}) {
      const glm::vec2 at = middle + glm::vec2(out.y, -out.x) * side * (0.42F + 0.3F * time);
      mesh.vertices.push_back({onGround(at, 0.025F - fallen),
                               {side, 0, 0},
                               groundUv(layout.rim(layout.spillway) * 0.96F),
                               {},
                               fallen + 0.12F,
                               1});
    }
    const auto last = static_cast<std::uint32_t>(mesh.vertices.size()) - 1;
    if (step > 0)
      mesh.indices.insert(mesh.indices.end(), {last - 3, last - 1, last, last - 3, last, last - 2});
  }
}

}  // namespace

void addIsland(Scenery& scenery, const Layout& layout) {
  Random random(hash(layout.seed, 25));
  MeshData underside;
  addVines(underside, layout, random);
  addCliffs(underside, layout, random);
  cutIntoSectors(underside, scenery.cliffs);
  addIslets(scenery, random);
  addHaze(scenery.islets);
  addFringe(scenery.fine, layout, random);
}

// Ears are cut off the rim, round after round. A fan from the centre would be all long edges, and a
// rasteriser shades the pixels along an edge twice.
MeshData groundMesh(const Layout& layout) {
  MeshData ground;
  std::vector<std::uint32_t> rim;
  for (std::uint32_t i = 0; i < kRimSides; ++i) {
    const glm::vec2 at = layout.rim(rimAngle(i));
    ground.vertices.push_back({onGround(at), {0, 1, 0}, groundUv(at)});
    rim.push_back(i);
  }
  for (std::size_t i = 0; rim.size() >= 3; i = (i + 1) % rim.size()) {
    const std::array ear{rim[i], rim[(i + 1) % rim.size()], rim[(i + 2) % rim.size()]};
    const auto corner = [&](std::size_t n) { return ground.vertices[ear[n]].position; };
    if (glm::cross(corner(1) - corner(0), corner(2) - corner(0)).y < 0) continue;  // a bay
    ground.indices.insert(ground.indices.end(), ear.begin(), ear.end());
    std::erase(rim, ear[1]);
  }
  return ground;
}

MeshData waterMesh(const Layout& layout) {
  constexpr std::uint32_t kCells = 20;
  constexpr float kCell = 0.3F;
  MeshData water;
  for (std::uint32_t i = 0; i < (kCells + 1) * (kCells + 1); ++i) {
    const glm::uvec2 cell(i % (kCells + 1), i / (kCells + 1));
    glm::vec2 at = layout.pond.centre + glm::vec2(-2.7F, -2.1F) + glm::vec2(cell) * kCell;
    if (layout.toRim(at) > 0) at = layout.rim(std::atan2(at.x, at.y));
    water.vertices.push_back({onGround(at, 0.02F), {0, 1, 0}, groundUv(at), {}, 0, -layout.toWater(at)});
    if (cell.x == 0 || cell.y == 0) continue;
    const std::array corners{i - kCells - 2, i - 1, i, i - kCells - 1};
    if (std::ranges::none_of(corners, [&](std::uint32_t corner) { return water.vertices[corner].glow > 0; }))
      continue;
    water.indices.insert(water.indices.end(),
                         {corners[0], corners[1], corners[2], corners[0], corners[2], corners[3]});
  }
  addWaterfall(water, layout);
  return water;
}

}  // namespace tinyworlds::village

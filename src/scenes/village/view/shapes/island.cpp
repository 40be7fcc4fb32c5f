// The island's top, its turf and its cliffs.
#include <algorithm>
#include <array>
#include <cmath>
#include <glm/geometric.hpp>
#include <glm/gtc/constants.hpp>

#include "scenes/village/view/ground_paint.h"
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

// Grass that hangs over the edge, and the band of earth under it.
MeshData turfMesh(const Layout& layout, Random& random) {
  MeshData turf = gfx::lathe(
      {{0.96F, -0.75F}, {0.985F, -0.15F}, {0.985F, -0.15F}, {1.008F, -0.27F}, {1.01F, -0.08F}, {1, 0}},
      kRimSides);
  for (std::size_t i = 0; i < turf.vertices.size(); ++i) {
    gfx::Vertex& vertex = turf.vertices[i];
    const std::array colours{0xa0704cU, 0x6e4a38U, 0x3f7a3cU, 0x58a044U, 0x78ba4cU, 0x8cc856U};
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

// For low: one band of grass, straight down to the rock.
MeshData plainTurf(const Layout& layout) {
  MeshData turf = gfx::lathe({{1, -1}, {1, 0}}, kRimSides);
  for (std::size_t i = 0; i < turf.vertices.size(); ++i) {
    gfx::Vertex& vertex = turf.vertices[i];
    const bool top = i >= kRimSides;
    vertex.position = onGround(layout.rim(rimAngle(i)), top ? 0 : i % 2 == 0 ? -0.46F : -0.3F);
    vertex.normal = glm::normalize(onGround(heading(rimAngle(i)), top ? 3.0F : 0.0F));
    vertex.colour = gfx::packColour(rgb(top ? 0x84c252 : 0x4f9442));
  }
  return turf;
}

// The rock hangs in tiers. Each is one wall of buttresses that part below into teeth, so that little of it
// lies behind itself.
struct Tier {
  int teeth;
  float reach;  // of the rim's radius
  float top;    // heights
  float parting;
  float tips;
};
constexpr std::array kTiers{Tier{32, 0.95F, -0.2F, -2.15F, -3.1F}, Tier{19, 0.72F, -2.0F, -3.7F, -5.1F},
                            Tier{10, 0.48F, -3.4F, -5.1F, -6.8F}, Tier{5, 0.24F, -4.7F, -6.5F, -8.4F}};

// Warm above and cool below, where the light comes from the clouds. `open` is 0 deep in a cleft.
gfx::Vertex rockVertex(const glm::vec3& point, float open, const glm::vec3& tint) {
  const float down = std::clamp(-point.y / 5.5F, 0.0F, 1.0F);
  const glm::vec3 colour = glm::mix(rgb(0xdcb884), rgb(0x7f8cb8), down) * tint *
                           glm::mix(glm::vec3(0.66F, 0.6F, 0.66F), glm::vec3(1), open);
  return {point, {}, {}, gfx::packColour(colour, (1 - 0.6F * down) * (0.4F + 0.6F * open)), 0, 0.3F * down};
}

// From the cleft on its left to that on its right, each given by its top, its middle and where it ends.
void addTooth(MeshData& rock, const std::array<glm::vec3, 3>& left, const std::array<glm::vec3, 3>& right,
              float tip, Random& random) {
  const float width = glm::distance(left[0], right[0]);
  const glm::vec3 out = glm::normalize(onGround(flat(left[0] + right[0])));
  const glm::vec3 tint = varied(glm::vec3(0.95F), 0.05F, random);
  const glm::vec2 ribs(random.between(0.18F, 0.36F), random.between(0.62F, 0.84F));
  const glm::vec3 end =
      onGround(flat(glm::mix(left[2], right[2], random.between(0.35F, 0.65F))), tip) - out * (0.2F * width);
  MeshData tooth;
  // Four rows of four: the clefts, and two ribs between them. The last row is drawn in toward the tip.
  for (std::size_t row = 0; row < 4; ++row) {
    const std::size_t level = std::min<std::size_t>(row, 2);
    const float bulge = width * std::array{0.03F, 0.26F, 0.17F, 0.2F}[row];
    for (const float across : {0.0F, ribs.x, ribs.y, 1.0F}) {
      const bool cleft = across == 0 || across == 1;
      glm::vec3 point = glm::mix(left[level], right[level], across);
      if (!cleft)
        point += out * (bulge * random.between(0.5F, 1.4F)) +
                 glm::vec3(0, row == 0 ? 0 : random.between(-0.25F, 0.15F) * width, 0);
      if (row == 3) point = glm::mix(point, onGround(flat(end), glm::mix(point.y, tip, 1.45F)), 0.45F);
      const float open = row == 0 ? 0.25F : 1;
      const glm::vec3 stratum = row == 2 ? glm::vec3(0.76F, 0.75F, 0.76F) : glm::vec3(1.04F);
      tooth.vertices.push_back(rockVertex(point, cleft ? (row == 3 ? 0.7F : 0) : open, tint * stratum));
    }
  }
  tooth.vertices.push_back(rockVertex(end, 1, tint));
  for (std::uint32_t i = 0; i < 16; ++i) {
    const std::uint32_t next = i / 4 * 4 + (i + 1) % 4;
    if (i < 8 && i % 4 == 3) continue;  // only what hangs free has a back
    if (i < 12) {
      tooth.indices.insert(tooth.indices.end(), {i, i + 4, next + 4, i, next + 4, next});
    } else {
      tooth.indices.insert(tooth.indices.end(), {i, 16, next});
    }
  }
  // Facets that lean a little toward the round, as weathered stone is.
  MeshData weathered = gfx::faceted(tooth);
  for (std::size_t face = 0; face < weathered.vertices.size(); face += 3) {
    const glm::vec4 mottle(varied(glm::vec3(0.96F), 0.06F, random), 1);
    for (gfx::Vertex& vertex : std::span(weathered.vertices).subspan(face, 3)) {
      const glm::vec3 round = onGround(flat(vertex.position - end + out * (0.3F * width))) / width;
      vertex.normal = glm::normalize(vertex.normal + 0.3F * round);
      vertex.colour = glm::min(glm::vec4(vertex.colour) * mottle, 255.0F);
    }
  }
  rock.add(weathered);
}

void addTier(MeshData& rock, const Layout& layout, const Tier& tier, Random& random) {
  std::vector<std::array<glm::vec3, 3>> clefts;
  for (int i = 0; i < tier.teeth; ++i) {
    const float angle = (static_cast<float>(i) + random.between(-0.25F, 0.25F)) * glm::two_pi<float>() /
                        static_cast<float>(tier.teeth);
    const glm::vec2 at = layout.rim(angle) * tier.reach;
    const float end = tier.parting * random.between(0.92F, 1.2F);
    clefts.push_back({onGround(at, tier.top), onGround(at * 0.98F, glm::mix(tier.top, end, 0.5F)),
                      onGround(at * 0.95F, end)});
  }
  for (std::size_t i = 0; i < clefts.size(); ++i)
    addTooth(rock, clefts[i], clefts[(i + 1) % clefts.size()], tier.tips * random.between(0.88F, 1.22F),
             random);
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

}  // namespace

void addIsland(Scenery& scenery, const Layout& layout) {
  Random random(hash(layout.seed, 25));
  addVines(scenery.ornaments, layout, random);
  scenery.ornaments.add(turfMesh(layout, random));
  {
    const Marking standIn(scenery.unbaked, kStandIn);
    scenery.unbaked.add(plainTurf(layout));
  }
  for (const Tier& tier : kTiers) addTier(scenery.cliffs, layout, tier, random);
  addFringe(scenery.fine, layout, random);
}

// Down to the clefts of its first tier, the island is a solid drum.
bool islandHides(const glm::vec3& eye, const glm::vec3& point) {
  constexpr float kRadius = 7.7F;  // less than it is, to allow for the shake
  constexpr float kUnderside = kTiers[0].parting * 0.9F;
  const float reach = point.y < kUnderside ? (eye.y - kUnderside) / (eye.y - point.y) : 1;
  return glm::length(flat(glm::mix(eye, point, reach))) < kRadius;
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

}  // namespace tinyworlds::village

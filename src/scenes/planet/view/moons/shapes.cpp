#include "scenes/planet/view/moons/shapes.h"

#include <algorithm>
#include <cmath>

#include "scenes/kit/house.h"
#include "scenes/kit/pieces.h"
#include "scenes/kit/trees.h"

namespace tinyworlds::planet::moons {
namespace {

using gfx::MeshData;
using gfx::place;
using gfx::rgb;
using kit::kTurn;

// The kit's buildings are made for people twice the rabbit's height.
MeshData halfSize(const MeshData& shape) { return MeshData().add(shape, place({0, 0, 0}, glm::vec3(0.5F))); }

// Snow lies on whatever faces up.
MeshData snowedOn(MeshData tree) {
  for (gfx::Vertex& vertex : tree.vertices) {
    const float snow = glm::smoothstep(0.55F, 0.9F, vertex.normal.y + 0.12F * vertex.position.y);
    vertex.colour = gfx::packColour(glm::mix(glm::vec3(vertex.colour) / 255.0F, rgb(0xf0f6ff), 0.85F * snow));
  }
  return tree;
}

// Courses of stone that fill a box, each shifted by half a stone. Only the outer ones are made.
void addCourses(MeshData& mesh, const Block& block, gfx::Detail detail, Random& random) {
  const glm::vec3 size = block.high - block.low;
  const glm::ivec3 counts = glm::max(glm::ivec3(glm::round(size / glm::vec3(0.62F, 0.25F, 0.55F))), 1);
  const glm::vec3 stone = size / glm::vec3(counts);
  for (int y = 0; y < counts.y; ++y) {
    const bool top = y + 1 == counts.y;
    for (int z = 0; z < counts.z; ++z) {
      const float shift = (y + z) % 2 == 0 ? 0 : 0.5F;
      for (int x = 0; x <= counts.x; ++x) {
        const float from = std::max(static_cast<float>(x) - shift, 0.0F) * stone.x;
        const float to = std::min((static_cast<float>(x) + 1 - shift) * stone.x, size.x);
        const bool outer = top || z == 0 || z + 1 == counts.z || from == 0 || to > size.x - 0.01F;
        if (to - from < 0.01F || !outer) continue;
        glm::vec3 centre = glm::vec3(block.low) + (glm::vec3(x, y, z) + 0.5F) * stone;
        centre.x = static_cast<float>(block.low.x) + (from + to) / 2;
        const glm::vec3 colour = kit::varied(top ? rgb(0xe4d0b4) : rgb(0xc0aca4), 0.07F, random);
        const glm::vec3 extent(to - from, stone.y, stone.z);
        mesh.add(top || detail == gfx::Detail::fine ? gfx::roundedBox(extent, 0.025F) : gfx::box(extent),
                 place(centre), kit::stone(colour));
      }
    }
  }
}

// Boards across a slope, between two cheeks. One that is too steep to walk is striped red.
void addRamp(MeshData& mesh, const Block& ramp, Random& random) {
  const glm::vec3 low = ramp.low;
  const glm::vec3 high = ramp.high;
  const glm::vec3 top((low.x + high.x) / 2, high.y, low.z);
  const glm::vec3 foot(top.x, low.y, high.z);
  const float angle = std::atan2(high.y - low.y, high.z - low.z);
  const float length = glm::distance(top, foot);
  const int boards = static_cast<int>(length / 0.22F);
  for (int i = 0; i < boards; ++i) {
    const glm::vec3 warning = i % 2 == 0 ? rgb(0xc87860) : rgb(0xe8d0a8);
    const glm::vec3 colour = angle > kBuild.slopeLimit ? warning : kit::varied(kit::kPaleWood, 0.08F, random);
    const glm::vec3 centre = glm::mix(top, foot, kit::fraction(2 * i + 1, 2 * boards));
    mesh.add(gfx::roundedBox({high.x - low.x + 0.04F, 0.06F, length / static_cast<float>(boards)}, 0.012F),
             place(centre, glm::vec3(1), {angle, 0, 0}) * place({0, -0.025F, 0}), kit::wood(colour));
  }
  for (const float x : {low.x, high.x}) {
    mesh.add(gfx::twoSided(
                 gfx::triangle({x, high.y - 0.02F, low.z}, {x, low.y, low.z}, {x, low.y, high.z - 0.02F})),
             glm::mat4(1), kit::wood(rgb(0xa07450)));
  }
}

}  // namespace

MeshData propModel(Prop::Kind kind, gfx::Detail detail, std::uint32_t variant) {
  constexpr kit::Foliage kApples{rgb(0x287860), rgb(0x98d468), rgb(0xf05848)};
  const kit::HousePalette palette{rgb(0xfff6e2), variant % 2 == 0 ? rgb(0xe4644c) : rgb(0x6484cc),
                                  rgb(0x489c9c)};
  switch (kind) {
    case Prop::Kind::tree:
      return kit::broadleaf({1.9F, 0.68F}, variant % 2 == 0 ? kApples : kit::kAutumnLeaves, detail, variant);
    case Prop::Kind::blossom: return kit::broadleaf({1.85F, 0.72F, 1.1F}, kit::kBlossom, detail, variant);
    case Prop::Kind::pine:
      return snowedOn(kit::conifer({1.4F + 0.2F * static_cast<float>(variant % 3), 0.46F, 1.2F},
                                   {rgb(0x1c6060), rgb(0x50a888)}, detail, variant));
    case Prop::Kind::cottage:
      return halfSize(kit::cottage({.palette = palette, .footing = 0.6F}, detail, variant));
    case Prop::Kind::tower: return halfSize(kit::tower({palette, 1, 0.85F, 3.6F, 2}, detail, variant));
    default: return crystalCluster(rgb(0x3888e8), rgb(0xb8fcff), 6, variant);
  }
}

MeshData crystalCluster(const glm::vec3& root, const glm::vec3& tip, int count, std::uint32_t seed) {
  const MeshData crystal = gfx::faceted(gfx::lathe({{0.11F, -0.2F}, {0.17F, 0.8F}, {0, 1.1F}}, 6));
  Random random(seed);
  MeshData cluster;
  for (int i = 0; i < count; ++i) {
    const float bearing = 2.4F * static_cast<float>(i);
    const float lean = i == 0 ? 0.08F : random.between(0.35F, 0.7F);
    const float size = i == 0 ? 1 : random.between(0.42F, 0.7F);
    cluster.add(crystal, place(kit::outward(bearing) * (0.25F * lean), glm::vec3(size), {lean, bearing, 0}),
                {.bottom = root, .top = tip, .glow = 0.35F});
  }
  return cluster;
}

MeshData craterRim() {
  return MeshData().add(
      gfx::lathe({{1.35F, -0.16F}, {1, 0.17F}, {0.88F, 0.19F}, {0.66F, 0.07F}, {0, 0.05F}}, 14), glm::mat4(1),
      {.bottom = rgb(0x50407c), .top = rgb(0xbca4d8), .grain = gfx::Grain::stone});
}

MeshData starModel() {
  const auto corner = [](int i) {
    const float angle = kTurn * kit::fraction(i, 10);
    return glm::vec3(-std::sin(angle), std::cos(angle), 0) * (i % 2 == 0 ? 1 : 0.52F);
  };
  MeshData star;
  for (const float side : {0.0F, kTurn / 2}) {
    for (int i = 0; i < 10; ++i) {
      const glm::vec3 gold = i % 2 == 0 ? rgb(0xffe45c) : rgb(0xffbc30);
      star.add(gfx::triangle({0, 0, 0.36F}, corner(i), corner(i + 1)),
               place({0, 0, 0}, glm::vec3(1), {0, side, 0}), {.bottom = gold, .glow = 0.55F});
    }
  }
  return star;
}

MeshData springFlower() {
  MeshData flower;
  const MeshData ball = gfx::sphere(10, 5);
  // The petals droop, to lie on a small moon.
  const auto addRound = [&](int count, float offset, float out, const glm::vec3& size, float lift,
                            const gfx::Paint& paint) {
    for (int i = 0; i < count; ++i) {
      const float bearing = kTurn * (static_cast<float>(i) + offset) / static_cast<float>(count);
      flower.add(ball, place(kit::outward(bearing) * out + glm::vec3(0, lift, 0), size, {0.1F, bearing, 0}),
                 paint);
    }
  };
  addRound(5, 0.25F, 0.5F, {0.17F, 0.03F, 0.3F}, -0.01F, {rgb(0x2c8858), rgb(0x58b860)});
  addRound(8, 0, 0.4F, {0.17F, 0.045F, 0.26F}, 0.02F,
           {.bottom = rgb(0xe84828), .top = rgb(0xff8838), .glow = 0.15F});
  addRound(8, 0.5F, 0.29F, {0.1F, 0.04F, 0.17F}, 0.05F,
           {.bottom = rgb(0xffa848), .top = rgb(0xffd878), .glow = 0.15F});
  return flower.add(ball, place({0, 0.05F, 0}, {0.19F, 0.06F, 0.19F}),
                    {.bottom = rgb(0xffe070), .top = rgb(0xfff8c8), .glow = 0.7F});
}

MeshData gardenMasonry(const Layout& layout, gfx::Detail detail) {
  Random random(2);
  MeshData masonry;
  for (const Block& block : layout.blocks) {
    if (block.ramp) {
      addRamp(masonry, block, random);
    } else {
      addCourses(masonry, block, detail, random);
    }
  }
  return masonry;
}

}  // namespace tinyworlds::planet::moons

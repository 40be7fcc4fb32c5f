#include "scenes/kit/trees.h"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

#include "gfx/plant_cards.h"
#include "scenes/kit/pieces.h"

namespace tinyworlds::kit {
namespace {

using gfx::Detail;
using gfx::MeshData;
using gfx::place;

constexpr glm::vec3 kBark = gfx::rgb(0x8a6c54);

// A crown is a heap of round clumps within an ellipsoid. Cards of leaves cover them.
struct Crown {
  struct Clump {
    glm::vec3 centre;
    float radius;
  };

  [[nodiscard]] bool buries(const glm::vec3& point, float depth) const {
    return point.y < -0.05F || std::ranges::any_of(clumps, [&](const Clump& clump) {
             return glm::distance(point, clump.centre) < depth * clump.radius;
           });
  }

  // Ambient occlusion, from 0 to 1: how deep a point lies in a crease between clumps.
  [[nodiscard]] float creaseAt(const glm::vec3& point) const {
    float near = -1;  // its own clump does not count
    for (const Clump& clump : clumps)
      near += glm::smoothstep(1.4F, 0.95F, glm::distance(point, clump.centre) / clump.radius);
    return std::clamp(near, 0.0F, 1.0F);
  }

  // The normal leans toward that of the whole crown, which makes it one soft mass and not a bunch of marbles.
  [[nodiscard]] gfx::Vertex vertexAt(const glm::vec3& point, const glm::vec3& normal, float lighter) const {
    const glm::vec3 out = (point - centre) / radii;
    const float crease = creaseAt(point);
    const float light =
        0.14F * out.y + 0.36F * normal.y + 0.7F * glm::length(out) - 0.06F - 0.22F * crease + lighter;
    return {.position = point,
            .normal = glm::normalize(normal + 0.55F * out),
            .colour = gfx::packColour(glm::mix(foliage.deep, foliage.bright, std::clamp(light, -0.1F, 1.1F))),
            .sway = std::min(0.3F * point.y, 1.0F),
            .glow = foliage.inBloom ? 0.07F : 0};
  }

  glm::vec3 centre;
  glm::vec3 radii;
  Foliage foliage;
  std::vector<Clump> clumps{};
};

// Without cards, a clump is a ball, and light and dark patches stand in for its leaves.
void addClump(MeshData& mesh, const Crown& crown, const Crown::Clump& clump, Detail detail) {
  static const MeshData kRound = gfx::sphere(7, 4);
  static const MeshData kRough = gfx::sphere(5, 3);
  const MeshData ball = MeshData().add(detail == Detail::plain ? kRound : kRough,
                                       standAt(clump.centre, clump.centre.y * 40, clump.radius * 1.16F));
  const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
  for (const gfx::Vertex& vertex : ball.vertices) {
    const auto patch =
        static_cast<float>(unitInterval(hash(static_cast<std::uint32_t>(mesh.vertices.size()))));
    mesh.vertices.push_back(crown.vertexAt(vertex.position, 0.55F * vertex.normal,
                                           0.4F * patch - (crown.foliage.inBloom ? 0.25F : 0.31F)));
  }
  for (std::size_t i = 0; i < ball.indices.size(); i += 3) {
    const std::span corners(&ball.indices[i], 3);
    const auto buried = [&](std::uint32_t index) { return crown.buries(ball.vertices[index].position, 1); };
    if (std::ranges::all_of(corners, buried)) continue;
    for (const std::uint32_t corner : corners) mesh.indices.push_back(first + corner);
  }
}

void addFruit(MeshData& mesh, const Crown& crown, const Crown::Clump& clump, const glm::vec3& normal,
              Detail detail) {
  gfx::Vertex stalk = crown.vertexAt(clump.centre + normal * (0.99F * clump.radius), normal, 0);
  const glm::vec3& colour = crown.foliage.fruit;
  const float radius = 0.16F * clump.radius;
  stalk.colour = gfx::packColour(colour);
  if (detail == Detail::fine) return gfx::addPlantCard(mesh, stalk, gfx::Card::fruit, glm::vec2(radius), 0);
  mesh.add(gfx::sphere(5, 2), place(stalk.position, glm::vec3(radius)),
           {colour * 0.85F, colour, stalk.sway, stalk.sway});
}

// They are spread evenly from the top down, along a golden-angle spiral.
void addLeaves(MeshData& mesh, const Crown& crown, const Crown::Clump& clump, int count, Random& random) {
  const float tint = random.between(-0.07F, 0.07F);
  for (int i = 0; i < count; ++i) {
    const float y = 1 - 1.8F * fraction(2 * i + 1, 2 * count);
    const glm::vec3 normal =
        outward(2.39996F * static_cast<float>(i)) * std::sqrt(1 - y * y) + glm::vec3(0, y, 0);
    const glm::vec3 point = clump.centre + normal * (clump.radius * random.between(0.66F, 0.76F));
    if (crown.buries(point, 0.65F)) continue;
    const float lighter = tint + random.between(-0.04F, 0.08F);
    const float tilt = random.between(-0.7F, 0.7F);
    gfx::addPlantCard(mesh, crown.vertexAt(point, normal, lighter),
                      crown.foliage.inBloom ? gfx::Card::blossom : gfx::Card::leaves,
                      glm::vec2(1.95F * clump.radius / std::sqrt(static_cast<float>(count) + 3)), tilt);
    if (crown.foliage.fruit != glm::vec3(0) && i < 3)
      addFruit(
          mesh, crown, clump,
          glm::normalize(glm::normalize(clump.centre - crown.centre) + 0.9F * glm::vec3(random.direction())),
          Detail::fine);
  }
}

// A dark ball fills the middle of a leafy crown, so that no sky shows through it.
void addCore(MeshData& mesh, const Crown& crown) {
  MeshData core = MeshData().add(gfx::sphere(6, 4), place(crown.centre, 0.66F * crown.radii));
  for (gfx::Vertex& vertex : core.vertices) vertex = crown.vertexAt(vertex.position, vertex.normal, 0);
  mesh.add(core);
}

MeshData crownMesh(const Crown& crown, Detail detail, float cardsPerClump, Random& random) {
  MeshData mesh;
  for (const Crown::Clump& clump : crown.clumps) {
    if (detail == Detail::fine) {
      addLeaves(mesh, crown, clump, static_cast<int>(cardsPerClump), random);
      continue;
    }
    for (int i = 0; i < 2 && detail == Detail::plain && crown.foliage.fruit != glm::vec3(0); ++i)
      addFruit(mesh, crown, clump,
               glm::normalize(clump.centre - crown.centre + glm::vec3(random.direction()) * clump.radius),
               detail);
    addClump(mesh, crown, clump, detail);
  }
  if (detail == Detail::fine) addCore(mesh, crown);
  return mesh;
}

// It reaches below the ground, for a slope.
void addTrunk(MeshData& mesh, float radius, float height, Detail detail) {
  const MeshData trunk = detail == Detail::fine
                             ? gfx::lathe({{2.4F, -0.1F}, {1.25F, 0.08F}, {0.95F, 0.35F}, {0.7F, 1}}, 7)
                             : gfx::lathe({{1.4F, -0.1F}, {0.7F, 1}}, 4);
  gfx::Paint bark = wood(kBark);
  bark.swayTop = 0.1F * height;
  mesh.add(trunk, place({}, {radius, height, radius}), bark);
}

// A drooping bough that runs along +z from the trunk, folded along its middle, with a ragged end.
MeshData bough(const glm::vec3& deep, const glm::vec3& bright) {
  MeshData mesh{{}, {0, 1, 3, 1, 2, 3, 0, 3, 5, 3, 4, 5, 3, 2, 6, 3, 6, 4}};
  for (const glm::vec4& corner : {glm::vec4(0, 1, 0, 0),
                                  {-0.36F, 0.02F, 0.78F, 0.8F},
                                  {-0.13F, 0.12F, 0.74F, 0.6F},
                                  {0, 0.38F, 0.55F, 0.55F},
                                  {0.13F, 0.12F, 0.74F, 0.6F},
                                  {0.36F, 0.02F, 0.78F, 0.8F},
                                  {0, 0, 1.05F, 1.1F}}) {
    mesh.vertices.push_back({glm::vec3(corner),
                             glm::normalize(glm::vec3(corner.x * 1.5F, 0.75F, 0.8F)),
                             {},
                             gfx::packColour(glm::mix(deep, bright, corner.w)),
                             0.3F * corner.w});
  }
  return mesh;
}

}  // namespace

MeshData broadleaf(const TreeSize& size, const Foliage& foliage, Detail detail, std::uint32_t seed,
                   float leafiness) {
  Random random(seed);
  Crown crown{
      {0, size.height - size.crownHeight / 2, 0}, {size.radius, size.crownHeight / 2, size.radius}, foliage};
  const int clumps = byDetail(detail, 11, 8, 7);
  const float turn = random.between(0.0F, kTurn);
  for (int i = 0; i < clumps; ++i) {
    const float y = 1 - 1.85F * fraction(i, clumps);
    const glm::vec3 way =
        outward(turn + 2.39996F * static_cast<float>(i)) * std::sqrt(1 - y * y) + glm::vec3(0, y, 0);
    const float radius = glm::mix(crown.radii.x, crown.radii.y, 0.22F) * random.between(0.39F, 0.51F) *
                         byDetail(detail, 1.0F, 1.0F, 1.05F);
    crown.clumps.push_back({crown.centre + way * (crown.radii - 0.85F * radius), radius});
  }

  MeshData tree = crownMesh(crown, detail, 3 + 7 * leafiness, random);
  addTrunk(tree, 0.12F * size.radius, crown.centre.y, detail);
  const glm::vec3 fork(0, 0.6F * (size.height - size.crownHeight), 0);
  for (int i = 1; i <= byDetail(detail, 3, 2, 0); ++i) {
    tree.add(gfx::lathe({{1, 0}, {0.5F, 1}}, 4),
             gfx::stretch(fork, crown.clumps[clumps - i].centre, 0.085F * size.radius), wood(kBark));
  }
  return tree;
}

MeshData bush(float radius, const Foliage& foliage, Detail detail, std::uint32_t seed, float leafiness) {
  Random random(seed);
  Crown crown{{0, 0.3F * radius, 0}, glm::vec3(radius), foliage, {{{0, 0.5F * radius, 0}, 0.66F * radius}}};
  const float turn = random.between(0.0F, kTurn);
  for (int i = 0; i < byDetail(detail, 2, 1, 0); ++i) {
    const glm::vec3 way = outward(turn + 2.6F * static_cast<float>(i)) * 0.55F + glm::vec3(0, 0.25F, 0);
    crown.clumps.push_back({way * radius, radius * random.between(0.42F, 0.54F)});
  }
  return crownMesh(crown, detail, 4 + 6 * leafiness, random);
}

MeshData conifer(const TreeSize& size, const Foliage& foliage, Detail detail, std::uint32_t seed,
                 float leafiness) {
  Random random(seed);
  MeshData tree;
  const int tiers = byDetail(detail, 5 + static_cast<int>(2 * leafiness), 5, 3);
  for (int tier = tiers - 1; tier >= 0; --tier) {
    const float up = fraction(tier, tiers);
    const float height = size.crownHeight * std::min(2.1F / static_cast<float>(tiers), 1.04F - up);
    const float radius = size.radius * (1 - 0.9F * up);
    const glm::vec3 foot(0, size.height - size.crownHeight * (1.04F - up), 0);
    const glm::vec3 bright = glm::mix(foliage.deep, foliage.bright, 0.75F + 0.4F * up);
    const int boughs = detail == Detail::fine ? tiers + 2 - tier * 2 / 3 : 0;
    for (int i = 0; i < boughs; ++i) {
      const glm::vec3 angles(random.between(-0.06F, 0.06F), kTurn * fraction(i, boughs) + 9 * up, 0);
      const float reach = radius * random.between(0.88F, 1.1F);
      tree.add(bough(foliage.deep, varied(bright, 0.07F, random)),
               place(foot, {reach * (10 / static_cast<float>(boughs)), height, reach}, angles),
               {.swayBottom = 0.7F * up});
    }
    if (boughs > 0) continue;
    const int sides = byDetail(detail, 0, 10, 6);
    // A far tree on a planet is seen from below, so it needs an underside.
    MeshData skirt =
        detail == Detail::coarse ? gfx::lathe({{0, 0.1F}, {1, 0}, {0, 1}}, sides) : gfx::cone(1, 1, sides);
    for (int i = 0; i < sides && detail == Detail::plain; i += 2)
      skirt.vertices[i].position = skirt.vertices[i].position * 0.72F + glm::vec3(0, 0.14F, 0);
    tree.add(skirt, place(foot, {radius, height, radius}, {0, 9 * up, 0}),
             {bright, glm::mix(foliage.deep, bright, up * up * 0.7F), 0.7F * up});
  }
  addTrunk(tree, 0.14F * size.radius, size.height * 0.6F, detail);
  return tree;
}

}  // namespace tinyworlds::kit

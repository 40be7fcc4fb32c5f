// Trees, bushes, flowers and grass.
#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <glm/gtc/constants.hpp>
#include <utility>

#include "scenes/village/view/shapes/pieces.h"

namespace tinyworlds::village {
namespace {

using gfx::MeshData;
using gfx::place;
using gfx::rgb;

struct Crown {
  glm::vec3 centre;
  glm::vec3 radii;
  glm::vec3 dark;
  glm::vec3 light;
  int clumps;
};

Crown crownOf(const Tree& tree) {
  const float size = tree.size;
  const glm::vec3 high = onGround(tree.place, size * 2.05F);
  const glm::vec3 round = glm::vec3(1, 0.92F, 1) * size;
  switch (tree.kind) {
    case Tree::Kind::blossom:
      return {onGround(tree.place, size * 1.6F), round * glm::vec3(1.05F, 0.85F, 1.05F), rgb(0xee86aa),
              rgb(0xffd6e0), 8};
    case Tree::Kind::golden: return {high, round, rgb(0xe08a2c), rgb(0xffd95a), 8};
    case Tree::Kind::apple:
      return {onGround(tree.place, size * 1.65F), round, rgb(0x4a9a44), rgb(0xb2dc58), 7};
    case Tree::Kind::poplar:
      return {onGround(tree.place, size * 3.4F), glm::vec3(1, 2.6F, 1) * size, rgb(0x4f9c48), rgb(0xbcdc5c),
              7};
    case Tree::Kind::bush:
      return {onGround(tree.place, size * 0.5F), round * 1.2F, rgb(0x3a8c4c), rgb(0x92cc54), 1};
    default: return {high, round, rgb(0x378a4c), rgb(0x9ed454), 8};
  }
}

// Leans the normals away from the crown's centre, so that it is lit as one soft mass.
void blendIntoCrown(MeshData& mesh, const Crown& crown) {
  for (gfx::Vertex& vertex : mesh.vertices) {
    const glm::vec3 outward = (vertex.position - crown.centre) / crown.radii;
    const float height = glm::clamp(0.48F + 0.3F * outward.y + 0.28F * vertex.normal.y, 0.0F, 1.0F);
    vertex.colour =
        gfx::packColour(glm::vec3(vertex.colour) / 200.0F * glm::mix(crown.dark, crown.light, height));
    vertex.normal = glm::normalize(vertex.normal + outward * 0.7F);
    vertex.sway += (0.55F + 0.3F * outward.y) * std::min(crown.centre.y * 0.6F, 1.0F);
  }
}

void addLeaf(MeshData& mesh, const glm::vec3& at, const glm::vec3& outward, float size, Random& random) {
  const glm::vec3 normal =
      glm::normalize(outward + glm::vec3(random.direction()) * 0.55F + glm::vec3(0, 0.25F, 0.35F));
  const glm::vec3 across = glm::normalize(glm::cross(normal, glm::vec3(random.direction()))) * size;
  const glm::vec3 along = glm::cross(normal, across) * 1.5F;
  const glm::u8vec4 shade = gfx::packColour(varied(glm::vec3(0.82F), 0.1F, random));
  const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
  for (const glm::vec3& corner : {-along, across, along, -across}) {
    mesh.vertices.push_back(
        {at + corner, glm::normalize(outward + normal * 0.5F), {}, shade, corner == along ? 0.4F : 0});
  }
  mesh.indices.insert(mesh.indices.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
}

struct Clump {
  glm::vec3 centre;
  glm::vec3 radii;
};

std::vector<Clump> clumpsOf(const Crown& crown, Random& random) {
  if (crown.clumps == 1) return {{crown.centre, crown.radii * 0.85F}};
  std::vector<Clump> clumps;
  for (int i = 0; i < crown.clumps; ++i) {
    const float y = 1 - 1.6F * static_cast<float>(i) / static_cast<float>(crown.clumps);
    const glm::vec3 way =
        onGround(heading(static_cast<float>(i) * 2.4F + crown.centre.x) * std::sqrt(1 - y * y), y);
    clumps.push_back({crown.centre + way * crown.radii * 0.55F,
                      glm::mix(crown.radii, glm::vec3(crown.radii.x), 0.4F) * random.between(0.48F, 0.6F)});
  }
  return clumps;
}

bool isBuried(const glm::vec3& point, const std::vector<Clump>& clumps) {
  return std::ranges::any_of(
      clumps, [&](const Clump& clump) { return glm::length((point - clump.centre) / clump.radii) < 0.82F; });
}

MeshData crownBody(const std::vector<Clump>& clumps, const MeshData& ball) {
  MeshData body;
  for (const Clump& clump : clumps)
    body.add(ball, place(clump.centre, clump.radii, {0, clump.centre.y * 9, 0}), {glm::vec3(0.76F)});
  const std::vector<std::uint32_t> all = std::exchange(body.indices, {});
  for (auto corner = all.begin(); corner != all.end(); corner += 3) {
    const auto buried = [&](std::uint32_t index) { return isBuried(body.vertices[index].position, clumps); };
    if (!std::all_of(corner, corner + 3, buried)) body.indices.insert(body.indices.end(), corner, corner + 3);
  }
  return body;
}

void addCrown(Scenery& scenery, const Crown& crown, const glm::vec3& fruit, Random& random) {
  const std::vector<Clump> clumps = clumpsOf(crown, random);
  const bool bush = clumps.size() == 1;
  MeshData body = crownBody(clumps, gfx::sphere(crown.radii.x < 0.9F ? 6 : 7, 4));
  MeshData leaves;
  for (const Clump& clump : clumps) {
    for (int leaf = 0; leaf < 130; ++leaf) {
      const glm::vec3 outward(random.direction());
      const glm::vec3 at = clump.centre + outward * clump.radii * random.between(0.95F, 1.08F);
      if (outward.y < -0.6F || at.y < 0.05F || isBuried(at, clumps)) continue;
      if (fruit != glm::vec3(0) && leaf % (bush ? 8 : 33) == 0) {
        if (bush) {
          addBud(leaf > 16 ? scenery.fine : scenery.solid, at, 0.07F, {fruit * 0.85F, fruit, 0.2F});
        } else {
          scenery.solid.add(gfx::icosphere(0), place(at + outward * 0.04F, glm::vec3(0.1F)),
                            {fruit * 0.9F, fruit * 1.15F, 0.6F});
        }
      } else {
        addLeaf(leaves, at, outward, 0.045F + clump.radii.x * 0.062F, random);
      }
    }
  }
  blendIntoCrown(body, crown);
  blendIntoCrown(leaves, crown);
  scenery.solid.add(body);
  scenery.fine.add(leaves);
}

void addFir(MeshData& mesh, const Tree& tree, bool ragged, Random& random) {
  const int tiers = ragged ? 6 : 4;
  for (int tier = tiers - 1; tier >= 0; --tier) {
    const float up = 0.833F * static_cast<float>(tier) / static_cast<float>(tiers - 1);
    const float radius = tree.size * (1.05F - 0.85F * up);
    const int sides = ragged ? 18 - tier / 2 * 4 : 7;
    MeshData skirt = gfx::cone(1, 0.92F, sides);
    for (int i = 0; ragged && i < sides; ++i) {
      gfx::Vertex& tip = skirt.vertices[i];
      tip.position = i % 2 == 0 ? tip.position * 0.76F + glm::vec3(0, 0.1F, 0)
                                : tip.position - glm::vec3(0, random.between(0.02F, 0.12F), 0);
      if (i % 2 == 0) tip.colour = gfx::packColour(glm::vec3(0.74F, 0.82F, 0.86F));
    }
    mesh.add(skirt,
             place(onGround(tree.place, tree.size * (0.6F + 3.1F * up)),
                   {radius, tree.size * (1.25F - 0.35F * up), radius}, {0, random.between(0.0F, 6.0F), 0}),
             {glm::mix(rgb(0x52a862), rgb(0x7cc468), up), glm::mix(rgb(0x24705a), rgb(0x48a062), up * up),
              0.3F + up * 0.7F});
  }
}

void addTrunk(MeshData& mesh, const Tree& tree) {
  const gfx::Paint bark{rgb(0x8a6244), rgb(0x7a5238), 0, 0.3F};
  const glm::vec3 foot = onGround(tree.place);
  mesh.add(gfx::lathe({{0.27F, 0}, {0.16F, 0.2F}, {0.12F, 0.8F}, {0.1F, 1.6F}}, 6),
           place(foot, glm::vec3(tree.size)), bark);
  if (tree.kind == Tree::Kind::fir || tree.kind == Tree::Kind::poplar) return;
  for (const float side : {-0.55F, 0.5F}) {
    addBeam(mesh, foot + glm::vec3(0, 0.7F, 0) * tree.size, foot + glm::vec3(side, 1.5F, 0.1F) * tree.size,
            0.12F * tree.size, bark);
  }
}

// Blades are lit as the ground is, so that they do not speckle it.
void addTuft(MeshData& mesh, glm::vec2 at, float height, bool bothSides, Random& random) {
  const glm::vec3 tip = varied(rgb(0xb0dc62), 0.07F, random);
  for (const float lean : {-0.5F, 0.0F, 0.55F}) {
    const glm::vec3 root = onGround(at + glm::vec2(lean * 0.1F, 0));
    const glm::vec3 side = onGround(heading(random.between(1.0F, 2.1F))) * 0.04F;
    const glm::vec3 end =
        root + glm::vec3(lean, random.between(0.8F, 1.25F), random.between(-0.3F, 0.3F)) * height;
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    mesh.vertices.push_back({root - side, {0, 1, 0}, {}, gfx::packColour(rgb(0x69ae48))});
    mesh.vertices.push_back({root + side, {0, 1, 0}, {}, gfx::packColour(rgb(0x69ae48))});
    mesh.vertices.push_back({end, {0, 1, 0}, {}, gfx::packColour(tip), 0.8F});
    mesh.indices.insert(mesh.indices.end(), {first, first + 1, first + 2});
    if (bothSides) mesh.indices.insert(mesh.indices.end(), {first, first + 2, first + 1});
  }
}

void addFlower(Scenery& scenery, glm::vec2 at, const glm::vec3& colour, Random& random) {
  const glm::vec3 head = onGround(at, random.between(0.13F, 0.28F));
  const glm::mat4 transform =
      place(head, glm::vec3(random.between(0.07F, 0.1F)), {0.65F, random.between(-0.7F, 0.3F), 0});
  const gfx::Paint petals{colour, colour, 0.8F, 0.8F, 0.1F};
  if (head.y > 0.18F)
    scenery.coarse.add(gfx::quad({-1, 0, 0}, {0, 0, 1}, {1, 0, 0}, {0, 0, -1}), transform, petals);
  scenery.fine.add(gfx::cone(1, 0.15F, 5), transform, petals);
  scenery.fine.add(gfx::cone(0.42F, 0.4F, 4), transform, {rgb(0xffc83a), rgb(0xffe27a), 0.8F});
  addTuft(scenery.fine, at, head.y * 0.8F, false, random);
}

bool isMeadow(const Layout& layout, glm::vec2 at) {
  return layout.toRim(at) < -0.1F && layout.toPaving(at) > 0.08F && layout.toWater(at) > 0.2F &&
         layout.toObstacle(at) > -0.05F;
}

glm::vec2 anywhereWithin(float radius, Random& random) {
  const float angle = random.between(0.0F, glm::two_pi<float>());
  return heading(angle) * radius * std::sqrt(random.between(0.0F, 1.0F));
}

void addGrass(MeshData& mesh, const Layout& layout, int tries, Random& random) {
  for (int i = 0; i < tries; ++i) {
    const glm::vec2 at = anywhereWithin(9.2F, random);
    if (isMeadow(layout, at)) addTuft(mesh, at, random.between(0.1F, 0.2F), true, random);
  }
}

void addMeadow(Scenery& scenery, const Layout& layout, Random& random) {
  // The drifts follow a sunflower spiral, so that no seed leaves a lawn bare.
  for (int drift = 0; drift < 130; ++drift) {
    const auto step = static_cast<float>(drift);
    const glm::vec2 centre =
        heading(step * 2.39996F) * (0.78F * std::sqrt(step)) + anywhereWithin(0.4F, random);
    if (centre.y < -1 && drift % 2 == 0) continue;  // the houses hide most of these
    const glm::vec3 colour = petalColour(random);
    for (int i = 0; i < 7; ++i) {
      const glm::vec2 at = centre + anywhereWithin(0.48F, random);
      if (isMeadow(layout, at)) addFlower(scenery, at, colour, random);
    }
  }
  addGrass(scenery.fine, layout, 1300, random);
}

}  // namespace

void addTree(Scenery& scenery, const Tree& tree, Random& random) {
  if (tree.kind == Tree::Kind::bush) {
    addCrown(scenery, crownOf(tree), random.uniform() < 0.6 ? petalColour(random) : glm::vec3(0), random);
  } else if (tree.kind == Tree::Kind::fir) {
    for (const glm::vec2& mark : {kOrnament, kStandIn}) {
      const Marking marking(scenery.solid, mark);
      addFir(scenery.solid, tree, mark == kOrnament, random);
    }
  } else {
    addCrown(scenery, crownOf(tree), tree.kind == Tree::Kind::apple ? rgb(0xf0483a) : glm::vec3(0), random);
  }
  if (tree.kind != Tree::Kind::bush) addTrunk(scenery.solid, tree);
}

void addPlants(Scenery& scenery, const Layout& layout) {
  Random random(hash(layout.seed, 23));
  for (const Tree& tree : layout.trees) {
    if (scenery.tree.model && tree.kind != Tree::Kind::bush) {
      const glm::mat4 transform =
          place(onGround(tree.place), glm::vec3(tree.size * 2), {0, tree.place.x * 9, 0});
      scenery.tree.placed.add(scenery.tree.model->mesh, transform, {.swayTop = 1});
    } else {
      addTree(scenery, tree, random);
    }
  }
  addMeadow(scenery, layout, random);
}

MeshData lushGrass(const Layout& layout) {
  Random random(hash(layout.seed, 28));
  MeshData grass;
  addGrass(grass, layout, 5700, random);
  return grass;
}

}  // namespace tinyworlds::village

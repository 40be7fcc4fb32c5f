// The island's small neighbours in the sky.
#include <algorithm>
#include <glm/geometric.hpp>

#include "scenes/village/view/shapes/figures.h"
#include "scenes/village/view/shapes/pieces.h"

namespace tinyworlds::village {
namespace {

using gfx::MeshData;
using gfx::place;
using gfx::rgb;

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

MeshData isletsMesh(Random& random) {
  MeshData islets;
  const auto addIslet = [&](const glm::vec3& at, float radius, std::initializer_list<Tree> trees) {
    Scenery grove;
    for (const Tree& tree : trees) addTree(grove, tree, random);
    moveMarked(grove.solid, kStandIn, grove.coarse);
    for (gfx::Vertex& vertex : grove.solid.vertices) vertex.uv = kAlways;  // too small to need stand-ins
    MeshData islet = isletMesh(radius, random);
    for (gfx::Vertex& vertex : islet.vertices) {
      if (vertex.position.y > radius * 0.12F) vertex.colour.a = 110;  // its crown lies in the trees' shade
    }
    const glm::mat4 onTop = place(at + glm::vec3(0, radius * 0.08F, 0));
    islets.add(grove.solid, onTop).add(islet, place(at));
  };
  const glm::vec3 millFoot = kWindmillHub - glm::vec3(0, 2.45F, 0.85F);
  islets.add(windmillMesh(), place(millFoot));
  addIslet(millFoot - glm::vec3(0.3F, 0.2F, 0), 2.3F,
           {{Tree::Kind::fir, {-1.3F, 0.3F}, 0.42F}, {Tree::Kind::bush, {1.6F, 0.6F}, 0.4F}});
  {
    const Marking outlying(islets, kOrnament);
    addIslet({16.2F, -6.2F, -7}, 1.6F,
             {{Tree::Kind::fir, {0.3F, 0}, 0.55F}, {Tree::Kind::fir, {-0.6F, 0.4F}, 0.36F}});
    addIslet({-17.8F, -2.6F, -12}, 1.7F,
             {{Tree::Kind::blossom, {0.1F, 0}, 0.75F}, {Tree::Kind::bush, {-0.9F, 0.6F}, 0.3F}});
    addIslet({-11.8F, -2.2F, 3}, 0.6F, {{Tree::Kind::fir, {0.05F, 0}, 0.2F}});
  }
  return islets;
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

}  // namespace

void addIslets(Scenery& scenery, const Layout& layout) {
  Random random(hash(layout.seed, 29));
  MeshData islets = isletsMesh(random);
  addHaze(islets);
  scenery.unbaked.add(islets);
}

}  // namespace tinyworlds::village

// What the villagers have put up: lamps and bunting, a well, a garden, fences and a landing stage.
#include <array>
#include <cmath>
#include <glm/geometric.hpp>
#include <glm/gtc/constants.hpp>

#include "scenes/village/view/shapes/pieces.h"

namespace tinyworlds::village {
namespace {

using gfx::MeshData;
using gfx::place;
using gfx::rgb;

constexpr float kLampHeight = 1.9F;  // to the foot of its lantern

glm::mat4 standAt(glm::vec2 at, float facing, float scale = 1) {
  return place(onGround(at), glm::vec3(scale), {0, facing, 0});
}

MeshData lampMesh() {
  const gfx::Paint iron{rgb(0x35565e), rgb(0x44707a)};
  MeshData lamp;
  lamp.add(gfx::lathe({{0.16F, 0},
                       {0.13F, 0.16F},
                       {0.065F, 0.3F},
                       {0.045F, 1.1F},
                       {0.04F, kLampHeight - 0.1F},
                       {0.13F, kLampHeight}},
                      6),
           glm::mat4(1), iron);
  const glm::mat4 lantern = place({0, kLampHeight, 0}, glm::vec3(1), {0, 0.5F, 0});
  lamp.add(gfx::faceted(gfx::lathe({{0.12F, 0}, {0.19F, 0.32F}}, 4)), lantern,
           {rgb(0xffc85a), rgb(0xfff2b8), 0, 0, 0.55F});
  lamp.add(gfx::faceted(gfx::lathe({{0.27F, 0.3F}, {0.06F, 0.48F}, {0, 0.64F}}, 4)), lantern, iron);
  for (gfx::Vertex& vertex : lamp.vertices) vertex.sway = -0.3F * vertex.position.y * vertex.position.y;
  return lamp;
}

void addBunting(MeshData& mesh, const glm::vec3& from, const glm::vec3& to) {
  constexpr std::array kFlags{0xf2564bU, 0xffd24aU, 0x4fb4e8U, 0xfffaf0U, 0x58c48cU, 0xff8fb8U};
  const float length = glm::distance(from, to);
  const int count = static_cast<int>(length / 0.33F);
  const auto slack = [&](float i) {
    return 4 * i / static_cast<float>(count) * (1 - i / static_cast<float>(count));
  };
  const auto at = [&](float i) {
    return glm::mix(from, to, i / static_cast<float>(count)) - glm::vec3(0, slack(i) * length * 0.085F, 0);
  };
  for (int flag = 0; flag < count; ++flag) {
    const auto i = static_cast<float>(flag);
    const glm::vec3 colour = rgb(kFlags[flag % kFlags.size()]);
    mesh.add(gfx::twoSided(gfx::triangle(at(i + 0.1F), at(i + 0.5F) - glm::vec3(0, 0.3F, 0), at(i + 0.9F))),
             glm::mat4(1), {colour, colour, slack(i + 0.5F) + 1.6F, slack(i + 0.5F), 0.22F});
    const Marking ornament(mesh, kOrnament);
    addBeam(mesh, at(i), at(i + 1), 0.022F, {rgb(0x8a7460), rgb(0x8a7460), slack(i), slack(i + 1)});
  }
}

void addLamps(MeshData& mesh, const Layout& layout) {
  const MeshData lamp = lampMesh();
  const auto hook = [&](std::size_t i) { return onGround(layout.lamps[i], kLampHeight - 0.1F); };
  for (const glm::vec2& at : layout.lamps) mesh.add(lamp, standAt(at, 0));
  const auto corner = [&](std::size_t i, float side) {
    const House& house = layout.houses[i];
    return house.toWorld({side * house.size.x / 2, house.wallHeight() - 0.1F, house.size.y / 2});
  };
  addBunting(mesh, hook(0), corner(0, 1));
  addBunting(mesh, hook(1), corner(1, -1));
  addBunting(mesh, hook(2), corner(3, 1));
  addBunting(mesh, hook(3), corner(4, -1));
  addBunting(mesh, corner(1, 1) + glm::vec3(0, 0.2F, 0.3F), corner(3, -1) + glm::vec3(0, 0.2F, 0.3F));
}

MeshData barrelMesh() {
  MeshData barrel;
  barrel.add(gfx::lathe({{0.2F, 0}, {0.26F, 0.28F}, {0.2F, 0.56F}, {0.2F, 0.56F}, {0, 0.55F}}, 8),
             glm::mat4(1), {kPaleWood * 0.8F, kPaleWood});
  for (const float y : {0.11F, 0.4F}) {
    const Marking ornament(barrel, kOrnament);
    barrel.add(gfx::lathe({{0.245F, y}, {0.245F, y + 0.05F}}, 8), glm::mat4(1), {rgb(0x5a5560)});
  }
  return barrel;
}

MeshData benchMesh() {
  MeshData bench;
  addBlock(bench, {0, 0.3F, 0}, {1.1F, 0.06F, 0.36F}, {kPaleWood});
  addBlock(bench, {0, 0.56F, -0.18F}, {1.1F, 0.2F, 0.05F}, {kPaleWood});
  for (const float x : {-0.44F, 0.44F}) {
    addBeam(bench, {x, 0, 0.13F}, {x, 0.3F, 0.13F}, 0.08F, {kTimber});
    addBeam(bench, {x, 0, -0.17F}, {x, 0.62F, -0.22F}, 0.08F, {kTimber});
  }
  return bench;
}

MeshData wellMesh(Random& random) {
  MeshData well;
  for (int i = 0; i < 16; ++i) {
    const float angle = static_cast<float>(i) * glm::quarter_pi<float>() + (i < 8 ? 0 : 0.4F);
    well.add(gfx::box({0.39F, 0.21F, 0.16F}),
             place(onGround(heading(angle) * 0.4F, i < 8 ? 0.1F : 0.31F), glm::vec3(1), {0, angle, 0}),
             {varied(kStone, 0.1F, random)});
  }
  well.add(gfx::cone(0.38F, 0.01F, 8), place({0, 0.26F, 0}), {rgb(0x2f78a8)});
  addBeam(well, {-0.5F, 0.82F, 0}, {0.58F, 0.82F, 0}, 0.09F, {kPaleWood});
  well.add(gfx::cylinder(0.08F, 0.11F, 0.17F, 6), place({0, 0.55F, 0}), {kTimber, kPaleWood, 0.6F, 0.3F});
  for (const float side : {-1.0F, 1.0F}) {
    addBeam(well, {side * 0.43F, 0.4F, 0}, {side * 0.43F, 1.3F, 0}, 0.1F, {kTimber});
    for (int i = 0; i < 10; ++i) {
      const float x = static_cast<float>(i % 5 - 2) * 0.24F;
      const glm::vec3 top = i < 5 ? glm::vec3(x, 1.42F, 0) : glm::vec3(x, 1.27F, side * 0.15F);
      addTile(well, top, top + glm::vec3(0, -0.22F, side * 0.33F), {side * 0.125F, 0, 0},
              varied(rgb(0xe2603f), 0.08F, random));
    }
  }
  return well;
}

void addFence(MeshData& mesh, std::span<const glm::vec2> posts, const glm::vec3& colour, Random& random) {
  for (std::size_t i = 0; i < posts.size(); ++i) {
    mesh.add(gfx::lathe({{0.065F, 0}, {0.065F, 0.5F}, {0, 0.58F}}, 4),
             place(onGround(posts[i]), glm::vec3(1),
                   {random.between(-0.08F, 0.08F), 0.5F, random.between(-0.08F, 0.08F)}),
             {colour * 0.88F, colour, 0, -0.4F});
    if (i == 0) continue;
    for (const float y : {0.19F, 0.39F}) {
      const Marking lowerRail(mesh, y < 0.3F ? kOrnament : kAlways);
      addBeam(mesh, onGround(posts[i - 1], y), onGround(posts[i], y + random.between(-0.03F, 0.03F)), 0.06F,
              {colour, colour, -y * 0.7F});
    }
  }
}

void addGarden(MeshData& mesh, const Disc& garden, Random& random) {
  MeshData pumpkin = gfx::sphere(10, 3);
  for (std::size_t i = 0; i < pumpkin.vertices.size(); i += 2) {
    pumpkin.vertices[i].position *= 0.88F;
    pumpkin.vertices[i].colour = gfx::packColour({0.88F, 0.76F, 0.7F});
  }
  for (int i = 0; i < 12; ++i) {
    const int row = i / 4;
    const glm::vec3 at = onGround(garden.centre + glm::vec2(static_cast<float>(i % 4) - 1.5F, row - 1) *
                                                      glm::vec2(0.54F, 0.66F));
    const float size = random.between(0.18F, 0.26F);
    if (row == 2) {
      mesh.add(pumpkin, place(at + glm::vec3(0, size * 0.6F, 0), glm::vec3(1.1F, 0.8F, 1.1F) * size),
               {rgb(0xe8701e), rgb(0xffa436)});
      addBeam(mesh, at, at + glm::vec3(0.03F, size * 1.4F + 0.09F, 0), 0.05F, {rgb(0x4f8a3a)});
    } else if (row == 1) {
      mesh.add(gfx::lumpy(gfx::icosphere(0), 0.2F, random.bits()),
               place(at + glm::vec3(0, 0.12F, 0), glm::vec3(size)), {rgb(0x3f9a62), rgb(0xbfe892)});
    } else {
      const glm::vec3 head = at + glm::vec3(0, 0.25F + size * 3, 0);
      const glm::mat4 face = place(head + glm::vec3(0, 0, 0.04F), glm::vec3(1), {1.1F, -0.35F, 0});
      addBeam(mesh, at, head, 0.045F, {rgb(0x4f9a3e), rgb(0x6cb648), 0, 1});
      mesh.add(gfx::twoSided(gfx::cone(0.2F, 0.01F, 8)), face, {rgb(0xffd030), rgb(0xffb020), 1, 1, 0.1F});
      mesh.add(gfx::cone(0.1F, 0.06F, 6), face, {rgb(0x7a4a26), rgb(0x7a4a26), 1});
      const Marking leaves(mesh, kOrnament);
      for (const float side : {-0.1F, 0.1F})
        addBud(mesh, glm::mix(at, head, 0.5F + side) + glm::vec3(side, 0, 0), 0.11F,
               {rgb(0x4f9a3e), rgb(0x7cc44e), 0.5F});
    }
  }
  std::vector<glm::vec2> posts;
  for (const glm::vec2& corner : {glm::vec2(1, 0.1F),
                                  {1, -1},
                                  {0.33F, -1},
                                  {-0.33F, -1},
                                  {-1, -1},
                                  {-1, 0},
                                  {-1, 1},
                                  {-0.33F, 1},
                                  {0.33F, 1},
                                  {1, 1}}) {
    posts.push_back(garden.centre + corner * glm::vec2(1.25F, 1.12F));
  }
  addFence(mesh, posts, rgb(0xfff6e6), random);
}

MeshData jettyMesh(Random& random) {
  MeshData jetty;
  for (int i = 0; i < 7; ++i) {
    jetty.add(gfx::box({random.between(1.1F, 1.25F), 0.07F, 0.24F}),
              place({0, 0.05F, static_cast<float>(i) * 0.27F - 0.45F}, glm::vec3(1),
                    {0, random.between(-0.04F, 0.04F), 0}),
              {varied(kPaleWood, 0.09F, random)});
  }
  for (const float x : {-0.52F, 0.52F}) {
    addBeam(jetty, {x, 0, 1.1F}, {x, -1.3F, -0.4F}, 0.12F, {kTimber});
    for (const float z : {-0.1F, 1.15F})
      jetty.add(gfx::cylinder(0.075F, 0.07F, 0.75F, 5), place({x, -0.25F, z}), {kTimber, kPaleWood});
    addBeam(jetty, {x, 0.38F, -0.1F}, {x, 0.38F, 1.15F}, 0.04F, {rgb(0xf0dcb0)});
  }
  return jetty;
}

void addPondside(Scenery& scenery, const Layout& layout, Random& random) {
  for (int i = 0; i < 34; ++i) {
    const glm::vec2 way = heading(static_cast<float>(i) * 0.185F);
    glm::vec2 at = layout.pond.centre;
    while (layout.toWater(at) < 0.1F && layout.toRim(at) < -0.3F) at += way * 0.04F;
    if (layout.toWater(at) < 0) continue;
    const float size = random.between(0.12F, way.y < 0 ? 0.32F : 0.2F);
    const Marking smallThings(scenery.solid, size < 0.17F ? kOrnament : kAlways);
    if (i % 4 != 1) addRock(scenery, onGround(at), glm::vec3(1.15F, 0.85F, 1) * size, random);
    if (i < 9 || i > 14) continue;
    for (int reed = 0; reed < 3; ++reed) {
      const glm::vec3 root = onGround(at - way * 0.25F + heading(random.between(0.0F, 6.3F)) * 0.13F);
      const glm::vec3 tip = root + glm::vec3(random.between(-0.12F, 0.12F), random.between(0.45F, 0.8F), 0);
      scenery.solid.add(gfx::cone(0.035F, 1, 3), gfx::stretch(root, tip),
                        {rgb(0x4f9a44), rgb(0xa8d460), 0, 1});
      if (reed == 0)
        addBeam(scenery.solid, glm::mix(root, tip, 0.75F), tip, 0.06F, {kTimber, kTimber, 0.75F, 1});
    }
  }
  for (const glm::vec2& offset :
       {glm::vec2(-1.6F, 0.3F), {-1.25F, 0.7F}, {-1.2F, -0.1F}, {1.2F, 0.5F}, {0.9F, 0.85F}}) {
    const glm::vec3 at = onGround(layout.pond.centre + offset, 0.04F);
    scenery.solid.add(gfx::cone(random.between(0.17F, 0.25F), 0.01F, 7), place(at),
                      {rgb(0x7cc455), rgb(0x4f9f48), 0.2F});
    if (offset.y > 0.4F && offset.y < 0.8F)
      addBud(scenery.solid, at + glm::vec3(0, 0.06F, 0), 0.11F, {rgb(0xff9cc0), rgb(0xffeaf2), 0.2F});
  }
  for (const float side : {-0.075F, 0.075F}) {
    addRock(scenery, onGround(layout.rim(layout.spillway + side) * 0.975F), {0.36F, 0.32F, 0.34F}, random);
  }
}

}  // namespace

void addFurnishings(Scenery& scenery, const Layout& layout) {
  Random random(hash(layout.seed, 24));
  MeshData& mesh = scenery.solid;
  addLamps(mesh, layout);
  addGarden(mesh, layout.garden, random);
  addPondside(scenery, layout, random);
  mesh.add(wellMesh(random), standAt(layout.well.centre, -0.45F), {.swayTop = -0.5F});
  mesh.add(jettyMesh(random), standAt(layout.rim(layout.jetty), layout.jetty));
  for (const glm::vec2& at : layout.benches) {
    mesh.add(benchMesh(), standAt(at, std::atan2(-at.x, -at.y)), {.swayTop = -0.3F});
  }
  for (const glm::vec3& barrel :
       {layout.houses[2].toWorld({-1.45F, 0, 1.55F}), layout.houses[3].toWorld({1.1F, 0, 1.65F}),
        layout.houses[0].toWorld({1.75F, 0, 0.3F}), onGround(layout.rim(layout.jetty - 0.11F) * 0.94F)}) {
    mesh.add(barrelMesh(), standAt(flat(barrel), 0, random.between(0.9F, 1.1F)), {.swayTop = -0.6F});
  }
  for (const float start : {-1.02F, -0.1F, 0.62F, 2.75F}) {
    std::array<glm::vec2, 6> posts{};
    for (std::size_t i = 0; i < posts.size(); ++i)
      posts[i] = layout.rim(start + 0.082F * static_cast<float>(i)) * 0.965F;
    addFence(mesh, posts, kPaleWood, random);
  }
  for (const float angle : {-0.5F, -0.46F, 1.25F, -1.2F, 2.2F, -2.6F}) {
    addRock(scenery, onGround(layout.rim(angle) * 0.945F),
            glm::vec3(1.2F, 1, 1) * random.between(0.2F, 0.36F), random);
  }
}

}  // namespace tinyworlds::village

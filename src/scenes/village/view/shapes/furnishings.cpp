// What the villagers have put up: a well, a garden, fences and a landing stage.
#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

#include "scenes/kit/roof.h"
#include "scenes/village/view/shapes/scenery.h"

namespace tinyworlds::village {
namespace {

using gfx::MeshData;
using gfx::place;
using gfx::rgb;
using kit::addBeam;
using kit::kPaleWood;
using kit::standAt;
using kit::wood;

MeshData barrelMesh(bool hoops) {
  MeshData barrel;
  barrel.add(gfx::lathe({{0.2F, 0}, {0.26F, 0.28F}, {0.2F, 0.56F}, {0.2F, 0.56F}, {0, 0.55F}}, hoops ? 8 : 6),
             glm::mat4(1), wood(kPaleWood * 0.9F));
  for (const float y : {0.11F, 0.4F}) {
    if (hoops) barrel.add(gfx::lathe({{0.245F, y}, {0.245F, y + 0.05F}}, 8), glm::mat4(1), {rgb(0x5a5560)});
  }
  return barrel;
}

MeshData benchMesh() {
  MeshData bench;
  kit::addBlock(bench, {0, 0.3F, 0}, {1.1F, 0.06F, 0.36F}, wood(kPaleWood));
  kit::addBlock(bench, {0, 0.56F, -0.18F}, {1.1F, 0.2F, 0.05F}, wood(kPaleWood));
  for (const float x : {-0.44F, 0.44F}) {
    addBeam(bench, {x, 0, 0.13F}, {x, 0.3F, 0.13F}, 0.08F, wood());
    addBeam(bench, {x, 0, -0.17F}, {x, 0.62F, -0.22F}, 0.08F, wood());
  }
  return bench;
}

MeshData wellMesh(gfx::Detail detail, Random& random) {
  MeshData well;
  const int courses = byDetail(detail, 2, 1, 1);
  for (int i = 0; i < 8 * courses; ++i) {
    const int course = i / 8;
    MeshData block;
    kit::addBlock(block, {0, 0.44F * kit::fraction(2 * course + 1, 2 * courses), 0.4F},
                  {0.39F, 0.44F / static_cast<float>(courses), 0.17F},
                  kit::stone(kit::varied(kit::kStone, 0.1F, random)),
                  course == 1 ? detail : gfx::Detail::plain);
    well.add(block, standAt({}, kit::kTurn * kit::fraction(2 * i + course, 16)));
  }
  well.add(gfx::cone(0.38F, 0.01F, 8), place({0, 0.26F, 0}), {rgb(0x245c84)});
  addBeam(well, {-0.5F, 0.82F, 0}, {0.58F, 0.82F, 0}, 0.09F, wood(kPaleWood));
  well.add(gfx::cylinder(0.08F, 0.11F, 0.17F, 6), place({0, 0.55F, 0}),
           {kit::kTimber, kPaleWood, 0.6F, 0.3F});
  for (const float x : {-0.43F, 0.43F}) addBeam(well, {x, 0.4F, 0}, {x, 1.4F, 0}, 0.1F, wood());
  return well.add(kit::gableRoof({0.5F, 1.7F, 0, 0.42F}, rgb(0xc8684a), detail, random),
                  standAt({0, 1.1F, 0}, kit::kTurn / 4, 0.68F));
}

// Rows of sunflowers, cabbages and pumpkins.
void addGarden(Scenery& scenery, const Disc& garden, Random& random) {
  MeshData pumpkin = gfx::sphere(scenery.fine() ? 12 : 6, scenery.fine() ? 4 : 3);
  MeshData petals = gfx::cone(0.23F, 0.01F, scenery.fine() ? 16 : 6);
  for (MeshData* ribbed : {&pumpkin, &petals}) {
    for (std::size_t i = 0; i < ribbed->vertices.size() && scenery.fine(); i += 2) {
      ribbed->vertices[i].position *= ribbed == &petals ? 0.62F : 0.88F;
      ribbed->vertices[i].colour = gfx::packColour({0.88F, 0.76F, 0.7F});
    }
  }
  for (int i = 0; i < 12; ++i) {
    if (i == 3 || i == 7) continue;  // room for the gardener
    const int row = i / 4;
    const glm::vec3 at = onGround(garden.centre + glm::vec2(static_cast<float>(i % 4) - 1.5F, row - 1) *
                                                      glm::vec2(0.54F, 0.66F));
    const float size = random.between(0.18F, 0.26F);
    if (row == 2) {
      scenery.props.add(pumpkin, place(at + glm::vec3(0, size * 0.6F, 0), glm::vec3(1.1F, 0.8F, 1.1F) * size),
                        {rgb(0xdc681e), rgb(0xfca03c)});
      addBeam(scenery.props, at, at + glm::vec3(0.03F, size * 1.4F + 0.09F, 0), 0.05F, {rgb(0x4f8a3a)});
    } else if (row == 1) {
      scenery.foliage.add(
          kit::bush(size * 1.15F, {rgb(0x3f8c68), rgb(0xc0e498)},
                    scenery.fine() ? gfx::Detail::fine : gfx::Detail::coarse, random.bits(), 0.2F),
          place(at));
    } else {
      const glm::vec3 head = at + glm::vec3(0, 0.25F + size * 3, 0);
      const glm::mat4 face = place(head + glm::vec3(0, 0, 0.04F), glm::vec3(1), {1.1F, 0.35F, 0});
      addBeam(scenery.foliage, at, head, 0.045F, {rgb(0x4a8c3e), rgb(0x6cac48), 0, 1});
      scenery.meadow.add(petals, face, {rgb(0xffd030), rgb(0xffb020), 1, 1, 0.1F});
      scenery.foliage.add(gfx::cone(0.09F, 0.06F, 6), face, {rgb(0x6a4226), rgb(0x6a4226), 1});
      for (const float side : {-0.24F, 0.24F}) {
        kit::addLeaf(
            scenery.meadow,
            {glm::mix(at, head, 0.55F + side / 2), {0, 1, 0}, {}, gfx::packColour(rgb(0x5ca044)), 0.5F},
            {side, -0.04F, 0.1F}, {0, 1, 0.6F});
      }
    }
  }
  std::vector<glm::vec3> posts;
  for (const glm::vec2& corner :
       {glm::vec2(1, 0.1F), {1, -1}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}, {0, 1}, {1, 1}})
    posts.push_back(onGround(garden.centre + corner * glm::vec2(1.25F, 1.12F)));
  addFence(scenery, posts, rgb(0xf4e8d4), random);
}

MeshData jettyMesh(Random& random) {
  MeshData jetty;
  for (int i = 0; i < 6; ++i) {
    const glm::vec3 colour = kit::varied(rgb(0xe0b884), 0.07F, random);
    const float skew = random.between(-0.04F, 0.04F);
    jetty.add(gfx::box({random.between(1.05F, 1.25F), 0.07F, 0.21F}),
              standAt({0, 0.05F, static_cast<float>(i) * 0.26F - 0.45F}, skew), wood(colour));
  }
  for (const float x : {-0.52F, 0.52F}) {
    addBeam(jetty, {x, 0, 0.8F}, {x, -0.9F, -0.2F}, 0.12F, wood());
    for (const float z : {-0.1F, 0.88F})
      jetty.add(gfx::cylinder(0.075F, 0.07F, 0.75F, 5), place({x, -0.25F, z}), wood(kit::kTimber * 1.2F));
    addBeam(jetty, {x, 0.38F, -0.1F}, {x, 0.38F, 0.88F}, 0.04F, {rgb(0xe0c898)});
  }
  return jetty;
}

}  // namespace

void addFence(Scenery& scenery, std::span<const glm::vec3> posts, const glm::vec3& colour, Random& random) {
  for (std::size_t i = 0; i < posts.size(); ++i) {
    gfx::Paint paint = wood(kit::varied(colour, 0.04F, random));
    paint.quiverTop = 0.4F;
    scenery.props.add(
        gfx::cylinder(0.07F, 0.07F, 0.52F, 4),
        place(posts[i], glm::vec3(1), {random.between(-0.08F, 0.08F), 0.5F, random.between(-0.08F, 0.08F)}),
        paint);
    for (const float y : {0.38F, 0.18F}) {
      if (i == 0 || (y < 0.3F && !scenery.fine())) break;
      addBeam(scenery.props, posts[i - 1] + glm::vec3(0, y, 0),
              posts[i] + glm::vec3(0, y + random.between(-0.03F, 0.03F), 0), 0.065F, wood(colour));
    }
  }
}

void addFurnishings(Scenery& scenery, const Layout& layout) {
  Random random(hash(layout.seed, 24));
  MeshData& mesh = scenery.props;
  addGarden(scenery, layout.garden, random);
  mesh.add(wellMesh(scenery.detail, random), standAt(onGround(layout.well.centre), -0.45F),
           {.quiverTop = 0.5F});
  mesh.add(jettyMesh(random), standAt(onGround(layout.rim(layout.jetty)), layout.jetty));
  for (const glm::vec2& at : layout.benches)
    mesh.add(benchMesh(), standAt(onGround(at), std::atan2(-at.x, -at.y)), {.quiverTop = 0.3F});
  for (const glm::vec3& barrel :
       {layout.houses[2].toWorld({-1.45F, 0, 1.55F}), layout.houses[3].toWorld({1.1F, 0, 1.65F}),
        layout.houses[0].toWorld({1.75F, 0, 0.3F}), onGround(layout.rim(layout.jetty - 0.11F) * 0.94F)}) {
    mesh.add(barrelMesh(scenery.fine()), standAt(barrel, 0, random.between(0.9F, 1.1F)), {.quiverTop = 0.6F});
  }
  for (const float start : {-1.02F, -0.1F, 0.62F, 2.75F}) {
    std::array<glm::vec3, 5> posts{};
    for (std::size_t i = 0; i < posts.size(); ++i)
      posts[i] = onGround(layout.rim(start + 0.1F * static_cast<float>(i)) * 0.975F);
    addFence(scenery, posts, kPaleWood * 0.92F, random);
  }
  for (const float angle : {-0.5F, -0.46F, 1.25F, -1.2F, 2.2F, -2.6F})
    addRock(scenery, onGround(layout.rim(angle) * 0.945F), random.between(0.2F, 0.36F), random);
}

}  // namespace tinyworlds::village

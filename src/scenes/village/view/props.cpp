#include "scenes/village/view/props.h"

#include "gfx/texture.h"
#include "scenes/village/view/ground_paint.h"
#include "scenes/village/view/shapes/figures.h"
#include "scenes/village/view/shapes/pieces.h"

namespace tinyworlds::village {
namespace {

constexpr float kEyeSlack = 0.9F;  // metres: more than the usual shake

BakedScenery bake(Scenery scenery, const Layout& layout) {
  std::future<gfx::Image> painting = std::async(std::launch::async, paintGround, layout);
  // Roughly from front to back, so that hidden pixels are not shaded.
  addFurnishings(scenery, layout);
  addHouses(scenery, layout);
  addTower(scenery, layout);
  addPlants(scenery, layout);
  addIsland(scenery, layout);
  addIslets(scenery, layout);
  for (const Sheep& sheep : layout.flock) {
    scenery.shadowOnly.add(sheepMesh(),
                           gfx::place(onGround(sheep.place), glm::vec3(sheep.size), {0, sheep.facing, 0}));
  }

  // Stand-ins cast no shadow, which would fall on what they stand in for.
  gfx::MeshData standIns;
  moveMarked(scenery.solid, kStandIn, standIns);
  LightBake light({&scenery.solid, &scenery.coarse, &scenery.shadowOnly, &scenery.house.placed,
                   &scenery.tree.placed, &scenery.rock.placed});
  scenery.coarse.add(standIns);
  gfx::Image ground = painting.get();
  std::future<void> shading = std::async(std::launch::async, [&] { shadeGround(ground, light); });
  for (gfx::MeshData* mesh : {&scenery.solid, &scenery.coarse, &scenery.fine, &scenery.house.placed,
                              &scenery.tree.placed, &scenery.rock.placed})
    light.apply(*mesh);
  moveMarked(scenery.islets, kStandIn, scenery.coarse);
  scenery.solid.add(scenery.islets);
  moveMarked(scenery.solid, kOrnament, scenery.fine);
  shading.get();
  return {std::move(scenery), std::move(light), std::move(ground)};
}

}  // namespace

std::future<BakedScenery> startBaking(gfx::Device& device, const Layout& layout) {
  Scenery scenery;
  scenery.house.model = gfx::loadModelSlot(device, "house", {1, 2, 1});
  scenery.tree.model = gfx::loadModelSlot(device, "tree", {1, 2, 1});
  scenery.rock.model = gfx::loadModelSlot(device, "rock", {1, 1, 1});
  return std::async(std::launch::async, bake, std::move(scenery), layout);
}

Props::Props(gfx::Device& device, const Layout& layout, BakedScenery baked)
    : solid(baked.scenery.solid, kEyeSlack),
      coarse(baked.scenery.coarse, kEyeSlack),
      fine(baked.scenery.fine, kEyeSlack),
      cliffs(baked.scenery.cliffs, kEyeSlack, islandHides),
      ground{gfx::Mesh(groundMesh(layout)),
             gfx::makeTexture(baked.ground.size, gfx::kRgba8, baked.ground.pixels.data())},
      pond(pondMesh(layout)),
      fall(fallMesh(layout)),
      patch(gfx::quad({0, 0, 1}, {1, 0, 1}, {1, 0, 0}, {0, 0, 0})),
      dove(doveMesh()),
      wing(wingMesh()),
      duck(duckMesh()),
      sheep(sheepMesh()),
      pebble(gfx::faceted(gfx::sphere(4, 2))),
      sails(sailsMesh()),
      balloon(balloonMesh()),
      light(std::move(baked.light)),
      ownHouses(baked.scenery.house.model.has_value()) {
  const Scenery& built = baked.scenery;
  for (const Replacement* replacement : {&built.house, &built.tree, &built.rock}) {
    if (replacement->model)
      replacements.push_back({gfx::Mesh(replacement->placed), replacement->model->texture.upload()});
  }
  const gfx::Model box = gfx::loadCubeSlot(device, "crate").value_or(crateModel());
  crate = {gfx::Mesh(box.mesh), box.texture.upload()};
}

void Props::growLushGrass(const Layout& layout) {
  if (lush) return;
  gfx::MeshData grass = lushGrass(layout);
  light.apply(grass);
  lush.emplace(grass, kEyeSlack);
}

}  // namespace tinyworlds::village

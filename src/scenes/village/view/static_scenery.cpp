#include "scenes/village/view/static_scenery.h"

#include <utility>

#include "scenes/village/view/ground_paint.h"
#include "scenes/village/view/shapes/figures.h"
#include "scenes/village/view/shapes/pieces.h"

namespace tinyworlds::village {
namespace {

constexpr float kEyeSlack = 0.9F;  // metres: more than the usual shake

void addEverything(Scenery& scenery, const Layout& layout) {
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
}

BakedScenery bake(Scenery scenery, const Layout& layout) {
  std::future<gfx::Image> painting = std::async(std::launch::async, paintGround, layout);
  addEverything(scenery, layout);
  // Stand-ins cast no shadow, which would fall on what they stand in for.
  gfx::MeshData standIns;
  moveMarked(scenery.solid, kStandIn, standIns);
  LightBake light({&scenery.solid, &scenery.coarse, &scenery.shadowOnly, &scenery.house.placed,
                   &scenery.tree.placed, &scenery.rock.placed});
  scenery.coarse.add(standIns);
  gfx::Image ground = painting.get();
  std::future<void> shading = std::async(std::launch::async, [&] { shadeGround(ground, light); });
  for (gfx::MeshData* mesh :
       {&scenery.solid, &scenery.coarse, &scenery.house.placed, &scenery.tree.placed, &scenery.rock.placed})
    light.apply(*mesh);
  moveMarked(scenery.unbaked, kStandIn, scenery.coarse);
  scenery.solid.add(scenery.unbaked);
  moveMarked(scenery.solid, kOrnament, scenery.ornaments);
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

StaticScenery::StaticScenery(BakedScenery baked)
    : solid(baked.scenery.solid, kEyeSlack),
      coarse(baked.scenery.coarse, kEyeSlack),
      cliffs(baked.scenery.cliffs, kEyeSlack, islandHides),
      light(std::move(baked.light)),
      ground(std::move(baked.ground)),
      ownHouses(baked.scenery.house.model.has_value()),
      ornaments_(std::move(baked.scenery.ornaments)),
      unlitFine_(std::move(baked.scenery.fine)) {
  for (const Replacement* replacement : {&baked.scenery.house, &baked.scenery.tree, &baked.scenery.rock}) {
    if (replacement->model)
      replacements.push_back({gfx::Mesh(replacement->placed), replacement->model->texture.upload()});
  }
}

void StaticScenery::prepare(const Layout& layout, Quality quality) {
  if (quality != Quality::low && !fine) {
    light.apply(unlitFine_);
    fine.emplace(std::exchange(ornaments_, {}).add(std::exchange(unlitFine_, {})), kEyeSlack);
  }
  if (quality == Quality::high && !lush) {
    gfx::MeshData grass = lushGrass(layout);
    light.apply(grass);
    lush.emplace(grass, kEyeSlack);
  }
}

}  // namespace tinyworlds::village

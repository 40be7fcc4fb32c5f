#include "scenes/village/props.h"

#include "gfx/texture.h"
#include "scenes/village/ground_paint.h"

namespace tinyworlds::village {
namespace {

Scenery buildScenery(gfx::Device& device, const Layout& layout) {
  Scenery scenery;
  scenery.house.model = gfx::loadModelSlot(device, "house", {1, 2, 1});
  scenery.tree.model = gfx::loadModelSlot(device, "tree", {1, 2, 1});
  scenery.rock.model = gfx::loadModelSlot(device, "rock", {1, 1, 1});
  // Roughly from front to back, so that hidden pixels are not shaded.
  addFurnishings(scenery, layout);
  addHouses(scenery, layout);
  addTower(scenery, layout);
  addPlants(scenery, layout);
  addIsland(scenery, layout);
  for (const Sheep& sheep : layout.flock) {
    scenery.shadowOnly.add(sheepMesh(),
                           gfx::place(onGround(sheep.place), glm::vec3(sheep.size), {0, sheep.facing, 0}));
  }
  return scenery;
}

gfx::Model chooseCrate(gfx::Device& device) {
  if (std::optional<gfx::Model> model = gfx::loadModelSlot(device, "crate", {1, 1, 1}))
    return std::move(*model);
  std::optional<gfx::Image> picture = gfx::loadImageSlot(device, "crate");
  if (!picture) return crateModel();

  gfx::Model plain{{}, std::move(*picture)};
  plain.mesh.add(gfx::box(glm::vec3(1)), gfx::place({0, 0.5F, 0}));
  for (gfx::Vertex& vertex : plain.mesh.vertices) vertex.uv.y = 1 - vertex.uv.y;  // its top row comes first
  return plain;
}

}  // namespace

Props::Props(gfx::Device& device, const Layout& layout)
    : Props(device, layout, buildScenery(device, layout)) {}

Props::Props(gfx::Device& device, const Layout& layout, Scenery built)
    : water(waterMesh(layout)),
      patch(gfx::quad({0, 0, 1}, {1, 0, 1}, {1, 0, 0}, {0, 0, 0})),
      dove(doveMesh()),
      wing(wingMesh()),
      duck(duckMesh()),
      sheep(sheepMesh()),
      pebble(gfx::faceted(gfx::sphere(4, 2))),
      sails(sailsMesh()),
      balloon(balloonMesh()),
      light({&built.solid, &built.house.placed, &built.tree.placed, &built.rock.placed, &built.shadowOnly}) {
  for (gfx::MeshData* mesh : {&built.solid, &built.fine, &built.lush}) light.apply(*mesh);
  constexpr float kSlack = 1.2F;  // metres: more than the usual shake
  scenery = {{{built.solid.add(built.islets), kSlack}, {built.fine, kSlack}, {built.lush, kSlack}}};
  for (std::size_t i = 0; i < kCliffSectors; ++i) cliffs[i] = gfx::Mesh(built.cliffs[i]);
  for (Replacement* replacement : {&built.house, &built.tree, &built.rock}) {
    if (!replacement->model) continue;
    light.apply(replacement->placed);
    replacements.push_back({gfx::Mesh(replacement->placed), replacement->model->texture.upload()});
  }
  const gfx::Image picture = paintGround(layout, light);
  ground = {gfx::Mesh(groundMesh(layout)),
            gfx::makeTexture(picture.size, gfx::kRgba8, picture.pixels.data())};
  const gfx::Model box = chooseCrate(device);
  crate = {gfx::Mesh(box.mesh), box.texture.upload()};
}

}  // namespace tinyworlds::village

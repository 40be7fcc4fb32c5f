#include "scenes/village/view/static_scenery.h"

#include "gfx/baked_occlusion.h"

namespace tinyworlds::village {
namespace {

// Lamps are lit behind all the panes, and some rooms are brighter than others.
void lightWindows(Scenery& scenery) {
  Random random(3);
  for (gfx::Vertex& first : scenery.buildings.vertices) {
    if (first.nightGlow == 0) continue;
    const std::span pane(&first, 4);  // its lower corners come first
    const float brightness = random.between(0.6F, 1.0F);
    for (std::size_t corner = 0; corner < pane.size(); ++corner) {
      const bool lower = corner < 2;
      pane[corner].colour = gfx::packColour(gfx::rgb(lower ? 0xe09830 : 0xa04c14));
      pane[corner].glow = 3.4F * brightness;
      pane[corner].nightGlow = 0;
    }
    if (scenery.fine())
      scenery.halos.push_back(
          {(pane[0].position + pane[2].position) / 2.0F, 0.55F, 0.42F * brightness, first.normal});
  }
}

// Light bounces between pale walls, which keeps those in the shade warm.
void bounceOnPlaster(gfx::MeshData& buildings) {
  for (gfx::Vertex& vertex : buildings.vertices)
    vertex.glow += vertex.grain == gfx::Grain::plaster ? 0.17F : 0;
}

// A level with HDR finds most of its occlusion on the screen. Pale walls take less of it.
void bakeOcclusion(Scenery& scenery) {
  const float strength = scenery.level.hdr ? 0.35F : 0.62F;
  gfx::OcclusionGrid grid({{-14, -7.9F, -12}, {15, 7, 11}}, 0.2F);
  const std::array solids{&scenery.buildings, &scenery.props, &scenery.foliage, &scenery.cliffs};
  grid.add(scenery.lawns);
  for (const gfx::MeshData* mesh : solids) grid.add(*mesh);
  for (gfx::MeshData* mesh : solids)
    grid.shade(*mesh, mesh == &scenery.buildings ? 0.65F * strength : strength);
}

gfx::Texture upload(const gfx::Image& image, const gfx::QualityLevel& level, gfx::Image::Repeat repeat) {
  using enum gfx::Image::Filter;
  return level.fullTextures ? image.upload(linear, repeat) : image.halved().upload(nearest, repeat);
}

}  // namespace

Scenery generateScenery(const Layout& layout, const gfx::QualityLevel& level, FilledSlots filled) {
  Scenery scenery{level, filled};
  // Roughly from front to back, so that hidden pixels are not shaded.
  for (const auto add :
       {addLamps, addFurnishings, addWater, addBuildings, addPlants, addOutskirts, addIsland})
    add(scenery, layout);
  lightWindows(scenery);
  bounceOnPlaster(scenery.buildings);
  bakeOcclusion(scenery);
  return scenery;
}

StaticScenery::StaticScenery(Scenery scenery, const gfx::Image& ground, const gfx::Image& skyPicture)
    : sky(upload(skyPicture, scenery.level, gfx::Image::Repeat::sideways)),
      halos(std::move(scenery.halos)),
      models(std::move(scenery.models)) {
  using enum gfx::Shading;
  using enum gfx::Caster;
  using enum gfx::TriangleSize;
  constexpr float kClusterSize = 4;  // metres
  const auto isCard = [](const gfx::Vertex& vertex) { return vertex.billboard != glm::vec2(0); };
  drawables.reserve(9);
  drawables.emplace_back(scenery.props, gfx::Material{.caster = fixed, .triangles = tiny, .rimLight = 0.1F},
                         kClusterSize);
  drawables.emplace_back(scenery.buildings,
                         gfx::Material{.caster = fixed, .rimLight = 0.1F, .occluder = true}, kClusterSize);
  // Plant cards are kept apart, so that the rest of the foliage needs no texture.
  drawables.emplace_back(
      scenery.foliage.where(isCard),
      gfx::Material{.shading = foliage, .caster = fixed, .triangles = tiny, .specular = 0.02F}, kClusterSize);
  drawables.emplace_back(
      scenery.foliage.where(std::not_fn(isCard)),
      gfx::Material{
          .shading = foliage, .caster = fixed, .triangles = tiny, .specular = 0.02F, .occluder = true},
      kClusterSize);
  drawables.emplace_back(
      scenery.meadow,
      gfx::Material{.caster = none, .triangles = tiny, .specular = 0, .rimLight = 0, .doubleSided = true},
      kClusterSize);
  // The lawns come late, because their pixels cost the most and the houses hide many of them.
  drawables.emplace_back(scenery.lawns,
                         gfx::Material{.shading = terrain,
                                       .caster = fixed,
                                       .triangles = large,
                                       .specular = 0,
                                       .rimLight = 0,
                                       .occluder = true},
                         kClusterSize);
  drawables.back().texture =
      std::make_shared<gfx::Texture>(upload(ground, scenery.level, gfx::Image::Repeat::bothWays));
  drawables.emplace_back(
      scenery.cliffs,
      gfx::Material{.caster = fixed, .triangles = tiny, .specular = 0, .rimLight = 0, .occluder = true},
      kClusterSize);
  drawables.emplace_back(
      scenery.pond,
      gfx::Material{.shading = water, .caster = none, .specular = 1.5F, .rimLight = 0, .surf = 0.32F});
  drawables.emplace_back(scenery.waterfall, gfx::Material{.shading = waterfall, .caster = none});
}

}  // namespace tinyworlds::village

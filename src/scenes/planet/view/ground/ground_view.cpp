#include "scenes/planet/view/ground/ground_view.h"

namespace tinyworlds::planet {
namespace {

using gfx::Caster;
using gfx::Shading;
using gfx::TriangleSize;

constexpr float kGroundCluster = 1.2F;  // metres

constexpr gfx::Material kLandMaterial{
    .shading = Shading::terrain, .triangles = TriangleSize::large, .specular = 0, .rimLight = 0.03F};
constexpr gfx::Material kGlobeMaterial{
    .caster = Caster::none, .triangles = TriangleSize::large, .rimLight = 0.12F};
constexpr gfx::Material kSeaMaterial{.shading = Shading::water,
                                     .caster = Caster::none,
                                     .triangles = TriangleSize::usual,
                                     .specular = 2,
                                     .rimLight = 0};
constexpr gfx::Material kMeadowMaterial{.caster = Caster::none,
                                        .triangles = TriangleSize::tiny,
                                        .specular = 0,
                                        .rimLight = 0.03F,
                                        .doubleSided = true,
                                        .trampled = true};
constexpr gfx::Material kPavingMaterial{
    .caster = Caster::none, .triangles = TriangleSize::large, .rimLight = 0.1F};
constexpr gfx::Material kBoulderMaterial{
    .caster = Caster::minor, .triangles = TriangleSize::tiny, .rimLight = 0.15F};

}  // namespace

GroundView::GroundView(const GroundShapes& shapes, Terrain terrain, const gfx::QualityLevel& level)
    : peaks_(shapes.peaks, {}, kGroundCluster),
      land_(shapes.land, terrain == Terrain::hills ? kLandMaterial : kGlobeMaterial, kGroundCluster),
      sea_(shapes.sea, kSeaMaterial, kGroundCluster),
      meadow_(shapes.meadow, kMeadowMaterial, kGroundCluster),
      turf_(shapes.turf.patch, kMeadowMaterial),
      turfPlaces_(shapes.turf.places),
      paving_(shapes.paving, kPavingMaterial, kGroundCluster),
      boulders_(shapes.shore.boulders, kBoulderMaterial, kGroundCluster),
      waterPlants_(shapes.shore.plants, kMeadowMaterial, kGroundCluster),
      lanterns_(shapes.lanterns) {
  land_.shadowProxy = &peaks_;
  land_.material.occluder = !shapes.meadow.indices.empty();  // grass is most of what it can hide
  meadow_.material.reach = 0.75F * level.detailDistance;
  turf_.material.reach = level.turfReach;
}

void GroundView::addTo(gfx::RenderScene& scene, const Shot& shot) const {
  if (shot.wide < 0.6F) {  // from afar a blade is thinner than a pixel, and would flicker
    for (const gfx::Instance& place : turfPlaces_) {
      const glm::vec3 foot(place.rows[0].w, place.rows[1].w, place.rows[2].w);
      if (glm::distance(foot, shot.eye) < turf_.material.reach && shot.sees(foot, 0.4F))
        scene.add(turf_, place);
    }
    scene.add(meadow_);
    scene.add(waterPlants_);
  }
  lanterns_.addTo(scene, shot);
  for (const gfx::Drawable* part : {&boulders_, &paving_, &land_}) scene.add(*part);
  // From sunset on the water is bluer, to set off its glints. From afar it is brighter.
  const glm::vec3 tint = 1.0F - shot.hour.dusk() * glm::vec3(0.4F, 0.16F, 0.0F) -
                         shot.hour.night * (1 - shot.wide) * glm::vec3(0.3F, 0.2F, 0.05F);
  scene.add(sea_, gfx::Instance(glm::mat4(1), {tint * (1 + 0.08F * shot.wide), 1}));
}

}  // namespace tinyworlds::planet

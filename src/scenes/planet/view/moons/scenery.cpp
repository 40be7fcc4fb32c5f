#include "scenes/planet/view/moons/scenery.h"

#include <algorithm>

#include "scenes/planet/view/moons/grounds.h"
#include "scenes/planet/view/moons/shapes.h"
#include "scenes/planet/view/moons/undergrowth.h"

namespace tinyworlds::planet::moons {
namespace {

constexpr float kCluster = 1.6F;  // m
constexpr gfx::Material kGroundMaterial{.shading = gfx::Shading::terrain,
                                        .triangles = gfx::TriangleSize::large,
                                        .specular = 0,
                                        .rimLight = 0.55F};
constexpr gfx::Material kPlantMaterial{.caster = gfx::Caster::none,
                                       .triangles = gfx::TriangleSize::tiny,
                                       .specular = 0,
                                       .rimLight = 0.2F,
                                       .doubleSided = true,
                                       .trampled = true};
constexpr gfx::Material kStoneMaterial{
    .caster = gfx::Caster::minor, .triangles = gfx::TriangleSize::tiny, .specular = 0.2F};
constexpr gfx::Material kCrownMaterial{
    .shading = gfx::Shading::foliage, .triangles = gfx::TriangleSize::tiny, .specular = 0.02F};

// 0 if the prop's top is in the way of the line from the head to the eye, and 1 if it is well clear.
float clearOfSight(const Prop& prop, const glm::vec3& head, const glm::vec3& eye) {
  if (prop.kind == Prop::Kind::crystal) return 1;
  const glm::vec3 centre = prop.foot + prop.up * 1.25;
  const glm::vec3 sight = eye - head;
  const float along = std::clamp(glm::dot(centre - head, sight) / glm::dot(sight, sight), 0.1F, 1.0F);
  return glm::smoothstep(
      0.6F, 0.95F, std::min(glm::distance(centre, head + sight * along), glm::distance(centre, eye) - 1.2F));
}

}  // namespace

Scenery::Scenery(const Layout& layout, const gfx::QualityLevel& level, std::uint32_t seed)
    : garden_(gardenMasonry(layout, level.detail).add(gardenCrag(seed)), {.rimLight = 0.25F}, 2 * kCluster) {
  for (int index = 0; index <= kGarden; ++index) {
    gfx::Material material = kGroundMaterial;
    if (index == kCube || index == kRing) material.specular = 0.35F;
    if (index == kGarden) material.rimLight = 0.12F;
    const gfx::MeshData ground = groundOf(layout, index, level.terrainDensity, seed);
    const Undergrowth growth = undergrowthOn(ground, layout, index, level, seed);
    Station& station = stations_[index];
    station = {.centre = layout.shapes[index].pose.position,
               .ground = gfx::Drawable(ground, material, kCluster),
               .farGround = gfx::Drawable(groundOf(layout, index, 0, seed), material, kCluster),
               .stones = gfx::Drawable(growth.stones, kStoneMaterial, kCluster),
               .plants = gfx::Drawable(growth.plants, kPlantMaterial, kCluster)};
    station.ground.shadowProxy = &station.farGround;
  }
  props_.reserve(layout.props.size());
  for (const Prop& prop : layout.props) {
    const auto variant = static_cast<std::uint32_t>(props_.size());
    const gfx::Material material =
        prop.kind <= Prop::Kind::pine ? kCrownMaterial : gfx::Material{.rimLight = 0.2F};
    const gfx::Detail farDetail =
        level.detail == gfx::Detail::fine ? gfx::Detail::plain : gfx::Detail::coarse;
    Standing& standing = props_.emplace_back(
        Standing{prop, gfx::Drawable(propModel(prop.kind, level.detail, variant), material),
                 gfx::Drawable(propModel(prop.kind, farDetail, variant), material)});
    standing.near.shadowProxy = &standing.far;
  }
}

void Scenery::addTo(gfx::RenderScene& scene, const Shot& shot, const glm::vec3& head) const {
  const auto isNear = [&](const glm::vec3& point, float radius) {
    return glm::distance(point, shot.eye) - radius < shot.level.detailDistance;
  };
  for (const auto& [prop, near, far] : props_) {
    const float opacity = glm::mix(0.25F, 1.0F, clearOfSight(prop, head, shot.eye));
    scene.add(isNear(prop.foot, 0) ? near : far,
              gfx::Instance(standAt(prop.foot, prop.up, prop.facing), {1, 1, 1, opacity}));
    if (prop.kind != Prop::Kind::crystal) continue;
    const glm::vec3 heart = prop.foot + prop.up * 0.6;
    scene.pointLights.push_back({heart, 1.9F, {0.25F, 0.8F, 1.1F}});
    scene.sprites.push_back({.centre = heart + glm::normalize(shot.eye - heart) * 0.45F,
                             .halfSize = glm::vec2(0.9F),
                             .colour = gfx::rgb(0x70e8ff),
                             .opacity = 0.3F + 0.08F * std::sin(shot.phase(1.7) + heart.x),
                             .additive = 0.9F});
  }
  for (const Station& station : stations_) {
    if (glm::distance(station.centre, shot.eye) < std::min(shot.level.detailDistance, 26.0F) + 3)
      scene.add(station.plants);
    scene.add(station.stones);
    scene.add(isNear(station.centre, 4) ? station.ground : station.farGround);
  }
  scene.add(garden_);
}

}  // namespace tinyworlds::planet::moons

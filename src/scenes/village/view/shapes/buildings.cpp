// The five houses and the clock tower.
#include <algorithm>

#include "scenes/kit/house.h"
#include "scenes/village/view/shapes/scenery.h"

namespace tinyworlds::village {
namespace {

using gfx::MeshData;
using gfx::place;
using gfx::rgb;

kit::Cottage planOf(const House& house) {
  using enum kit::Cottage::Extra;
  return {.palette = {rgb(house.wall), rgb(house.roof), rgb(house.shutters)},
          .size = house.size,
          .wallHeight = house.wallHeight(),
          .roofRise = house.roofRise,
          .gableInFront = house.gableInFront,
          .extra = std::array{porch, awning, dormer, balcony}[static_cast<std::size_t>(house.extra)],
          .chimneyTop = house.chimneyTop()};
}

MeshData clockTower(float radius, gfx::Detail detail, std::uint32_t seed) {
  constexpr float kWalls = 4.25F;
  constexpr float kPeak = kWalls + 1.9F;
  MeshData mesh = kit::tower(
      {{rgb(0xecdcc4), rgb(0x4c7890), kit::kTimber * 1.2F}, radius, radius - 0.08F, kWalls, kPeak - kWalls},
      detail, seed);
  const glm::vec3 pin(0, 3.42F, radius + 0.06F);
  const glm::mat4 dial = place(pin - glm::vec3(0, 0, 0.25F), glm::vec3(1), {kit::kTurn / 4, 0, 0});
  mesh.add(gfx::cylinder(0.47F, 0.47F, 0.21F, 14), dial, kit::wood());
  mesh.add(gfx::cylinder(0.39F, 0.39F, 0.23F, 14), dial, {.bottom = rgb(0xffecc0), .glow = 0.6F});
  for (int hour = 0; hour < 12 && detail == gfx::Detail::fine; ++hour) {
    const glm::vec3 way = kit::outward(kit::kTurn * kit::fraction(hour, 12));
    kit::addPanel(mesh, pin + glm::vec3(way.x * 0.32F, way.z * 0.32F, -0.01F),
                  glm::vec2(hour % 3 == 0 ? 0.07F : 0.04F), {rgb(0x3a3548)});
  }
  kit::addBeam(mesh, pin, pin + glm::vec3(0.24F, 0.2F, 0), 0.045F, {rgb(0x3a3548)});
  kit::addBeam(mesh, pin, pin + glm::vec3(-0.18F, 0.11F, 0), 0.06F, {rgb(0x3a3548)});

  mesh.add(gfx::sphere(6, 4), place({0, kPeak, 0}, glm::vec3(0.11F)), {rgb(0xe0a030), rgb(0xffe27a)});
  kit::addBeam(mesh, {0, kPeak, 0}, {0, kPeak + 0.7F, 0}, 0.04F, {kit::kTimber});
  MeshData flag = gfx::triangle({0, 0, 0}, {0.7F, 0.1F, 0.1F}, {0, 0.3F, 0});
  flag.vertices[1].sway = 2.5F;
  return mesh.add(gfx::twoSided(flag), place({0, kPeak + 0.4F, 0}), {rgb(0xe0584a)});
}

}  // namespace

void addBuildings(Scenery& scenery, const Layout& layout) {
  Random random(hash(layout.seed, 21));
  for (const House& house : layout.houses) {
    const glm::vec3 foot = onGround(house.place);
    const float width = std::min(house.size.x, house.size.y) + 2 * kit::kEaves;
    if (scenery.addModel(Slot::house, kit::standAt(foot, house.facing, width))) continue;
    scenery.buildings.add(kit::cottage(planOf(house), scenery.detail, random.bits()),
                          kit::standAt(foot, house.facing), {.quiverTop = 0.25F});
  }
  scenery.buildings.add(clockTower(layout.tower.radius - 0.06F, scenery.detail, random.bits()),
                        kit::standAt(onGround(layout.tower.centre), -0.2F));
}

}  // namespace tinyworlds::village

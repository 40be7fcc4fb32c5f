#include <glm/gtc/constants.hpp>

#include "scenes/planet/view/shapes/prop_models.h"
#include "techniques/noise.h"

namespace tinyworlds::planet {
namespace {

using gfx::box;
using gfx::MeshData;
using gfx::place;
using gfx::rgb;

constexpr glm::vec3 kPlaster = rgb(0xfff6e2);
constexpr glm::vec3 kTimber = rgb(0xa8795a);
constexpr glm::vec3 kFooting = rgb(0xbdb3b8);
constexpr glm::vec3 kShutter = rgb(0x62b5b0);
constexpr glm::vec3 kCoral = rgb(0xf27e6e);
constexpr gfx::Paint kLitGlass{rgb(0xffcf6e), rgb(0xffeeb0), 0, 0, 0.1F, 2.6F};

glm::mat4 onWall(float bearing, const glm::vec3& at, float scale = 1) {
  return place({0, 0, 0}, glm::vec3(scale), {0, bearing, 0}) * place(at / scale);
}

// Doors and windows face +z, from a wall at z = 0.
MeshData windowShape(bool shutters) {
  MeshData window;
  window.add(box({0.25F, 0.27F, 0.04F}), glm::mat4(1), {kTimber});
  for (const float x : {-0.053F, 0.053F}) {
    for (const float y : {-0.058F, 0.058F}) {
      window.add(gfx::quad({-1, -1, 0}, {1, -1, 0}, {1, 1, 0}, {-1, 1, 0}),
                 place({x, y, 0.024F}, {0.044F, 0.049F, 1}), kLitGlass);
    }
    if (shutters) window.add(box({0.08F, 0.27F, 0.03F}), place({x * 3.15F, 0, 0}), {kShutter});
  }
  if (!shutters) return window;
  window.add(box({0.3F, 0.06F, 0.09F}), place({0, -0.17F, 0.04F}), {kTimber});
  for (int i = 0; i < 4; ++i) {
    window.add(gfx::sphere(4, 2),
               place({0.07F * static_cast<float>(i) - 0.105F, -0.125F, 0.06F}, glm::vec3(0.04F)),
               {i % 2 == 0 ? rgb(0xff8fa8) : rgb(0x7cc46c)});
  }
  return window;
}

MeshData doorShape(const glm::vec3& colour) {
  MeshData door;
  const auto arch = [&](float radius, float depth, const glm::vec3& paint) {
    door.add(box({2 * radius, 0.5F, 2 * depth}), place({0, 0.17F, 0}), {paint});
    door.add(gfx::cylinder(radius, radius, depth, 12),
             place({0, 0.42F, 0}, glm::vec3(1), {glm::half_pi<float>(), 0, 0}), {paint});
  };
  arch(0.19F, 0.03F, kTimber);
  arch(0.155F, 0.045F, colour);
  door.add(gfx::sphere(4, 2), place({0.09F, 0.28F, 0.055F}, glm::vec3(0.022F)), {rgb(0xffe08a)});
  return door.add(box({0.44F, 0.2F, 0.2F}), place({0, -0.06F, 0.08F}), {kFooting});
}

// One slope of a roof whose ridge runs along x through the origin, as rows of overlapping tiles.
MeshData roofSlope(const glm::vec3& colour, Detail detail) {
  constexpr float kWidth = 1.5F;
  constexpr float kLength = 0.98F;
  MeshData slope;
  slope.add(box({kWidth, 0.05F, kLength}), place({0, -0.01F, kLength / 2}), {colour * 0.82F});
  Random random(4);
  const int rows = byDetail(detail, 6, 4, 2);
  const int columns = byDetail(detail, 9, 1, 1);
  const glm::vec2 tile(kWidth / static_cast<float>(columns), kLength / static_cast<float>(rows));
  const MeshData flat = gfx::quad({-0.5F, 0, 0}, {-0.5F, 1, 1}, {0.5F, 1, 1}, {0.5F, 0, 0});
  MeshData rounded =
      gfx::quad({-0.5F, 0.8F, 0.85F}, {-0.25F, 1, 1.15F}, {0.25F, 1, 1.15F}, {0.5F, 0.8F, 0.85F});
  rounded.add(gfx::quad({-0.5F, 0, 0}, {-0.5F, 0.8F, 0.85F}, {0.5F, 0.8F, 0.85F}, {0.5F, 0, 0}));
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      const glm::vec3 shade = colour * random.between(0.95F, 1.06F);
      const glm::vec2 at = glm::vec2(column, row) * tile + glm::vec2((tile.x - kWidth) / 2, 0);
      slope.add(columns > 1 ? rounded : flat, place({at.x, 0.02F, at.y}, {tile.x, 0.035F, tile.y}),
                {shade * 0.84F, shade * 1.04F});
    }
  }
  return MeshData().add(slope, place({0, 0, 0}, glm::vec3(1), {0.8F, 0, 0}));
}

MeshData cottageShape(int variant, Detail detail) {
  const std::array roofs{kCoral, rgb(0x86a4e8), rgb(0xf0a868)};
  MeshData house;
  house.add(box({1.26F, 0.8F, 1.0F}), place({0, 0.54F, 0}), {kPlaster * 0.95F, kPlaster});
  house.add(box({1.31F, 0.45F, 1.05F}), place({0, -0.08F, 0}), {kFooting * 0.8F, kFooting});
  const MeshData slope = roofSlope(roofs[variant], detail);
  for (const float bearing : {0.0F, glm::pi<float>()}) {
    house.add(slope, onWall(bearing, {0, 1.49F, 0}));
    house.add(gfx::triangle({0.63F, 0.94F, 0.5F}, {0.63F, 0.94F, -0.5F}, {0.63F, 1.46F, 0}),
              onWall(bearing, {0, 0, 0}), {kPlaster});
    house.add(box({0.03F, 0.05F, 1.0F}), onWall(bearing, {0.635F, 0.92F, 0}), {kTimber});
    for (const float x : {-0.61F, 0.61F})
      house.add(box({0.07F, 0.8F, 0.07F}), onWall(bearing, {x, 0.54F, 0.48F}), {kTimber});
  }
  house.add(gfx::roundedBox({1.54F, 0.09F, 0.12F}, 0.03F), place({0, 1.51F, 0}), {roofs[variant] * 0.9F});
  house.add(box({0.19F, 0.5F, 0.19F}), place(kChimneyTop - glm::vec3(0, 0.3F, 0)),
            {kFooting * 0.9F, kFooting * 1.1F});
  house.add(box({0.24F, 0.06F, 0.24F}), place(kChimneyTop - glm::vec3(0, 0.04F, 0)), {kPlaster});

  const MeshData window = windowShape(detail != Detail::coarse);
  house.add(doorShape(kShutter), place({-0.28F, 0.05F, 0.5F}));
  house.add(window, place({0.26F, 0.52F, 0.5F}));
  house.add(window, onWall(glm::pi<float>(), {0, 0.52F, 0.5F}));
  for (const float bearing : {-glm::half_pi<float>(), glm::half_pi<float>()}) {
    house.add(window, onWall(bearing, {0, 0.55F, 0.63F}));
    house.add(windowShape(false), onWall(bearing, {0, 1.12F, 0.63F}, 0.7F));
  }
  return house;
}

MeshData windmillShape(Detail detail) {
  const int sides = byDetail(detail, 18, 12, 8);
  MeshData mill;
  mill.add(gfx::lathe({{0.64F, -0.3F}, {0.61F, 0.25F}, {0.55F, 0.28F}}, sides), glm::mat4(1),
           {kFooting * 0.8F, kFooting});
  mill.add(gfx::lathe({{0.57F, 0.25F}, {0.39F, 1.7F}}, sides), glm::mat4(1), {kPlaster * 0.96F, kPlaster});
  mill.add(gfx::lathe({{0.52F, 0.93F}, {0.52F, 1.0F}, {0.47F, 1.01F}}, sides), glm::mat4(1), {kTimber});
  mill.add(
      gfx::lathe({{0.38F, 1.64F}, {0.52F, 1.62F}, {0.52F, 1.62F}, {0.44F, 1.92F}, {0.24F, 2.2F}, {0, 2.42F}},
                 sides),
      glm::mat4(1), {rgb(0x6490d8), rgb(0x9cc0f4)});
  mill.add(gfx::cylinder(0.07F, 0.07F, 1, 6), gfx::stretch({0, kSailsHub.y, 0.3F}, kSailsHub), {kTimber});
  mill.add(doorShape(kCoral), place({0, 0.08F, 0.58F}, glm::vec3(1), {-0.08F, 0, 0}));
  for (const float bearing : {0.0F, 2.1F, 4.2F})
    mill.add(windowShape(false), onWall(bearing, {0, 1.28F, 0.45F}, 0.8F));
  return mill;
}

MeshData lighthouseShape(Detail detail) {
  const int sides = byDetail(detail, 18, 12, 8);
  const glm::vec3 slate = rgb(0x5c7cb4);
  MeshData tower;
  tower.add(gfx::lathe({{0.55F, -0.3F}, {0.5F, 0.14F}, {0.4F, 0.18F}}, sides), glm::mat4(1),
            {kFooting * 0.8F, kFooting});
  for (int band = 0; band < 5; ++band) {
    const auto at = [](int step) {
      return glm::mix(glm::vec2(0.44F, 0.15F), glm::vec2(0.27F, 1.95F), static_cast<float>(step) / 5);
    };
    tower.add(gfx::lathe({at(band), at(band + 1)}, sides), glm::mat4(1), {band % 2 == 0 ? kPlaster : kCoral});
  }
  tower.add(gfx::lathe({{0.27F, 1.86F}, {0.42F, 1.98F}, {0.42F, 2.03F}, {0.42F, 2.03F}, {0, 2.03F}}, sides),
            glm::mat4(1), {slate});
  tower.add(gfx::lathe({{0.2F, 2.03F}, {0.2F, 2.38F}}, sides), glm::mat4(1),
            {kLitGlass.bottom, kLitGlass.top, 0, 0, 1, 2});
  tower.add(gfx::twoSided(gfx::lathe({{0.4F, 2.16F}, {0.4F, 2.19F}}, sides)), glm::mat4(1), {kPlaster});
  for (int post = 0; post < 6; ++post) {
    const float bearing = glm::two_pi<float>() * static_cast<float>(post) / 6;
    tower.add(box({0.03F, 0.36F, 0.03F}), onWall(bearing, {0, 2.2F, 0.2F}), {slate});
    tower.add(box({0.025F, 0.16F, 0.025F}), onWall(bearing + 0.5F, {0, 2.1F, 0.39F}), {kPlaster});
  }
  tower.add(
      gfx::lathe({{0, 2.38F}, {0.31F, 2.36F}, {0.31F, 2.36F}, {0.17F, 2.56F}, {0.03F, 2.66F}, {0, 2.8F}},
                 sides),
      glm::mat4(1), {kCoral});
  tower.add(doorShape(slate), onWall(0, {0, 0.1F, 0.42F}, 0.75F));
  return tower.add(windowShape(false), onWall(0, {0, 1.08F, 0.355F}, 0.65F));
}

MeshData lanternShape(Detail detail) {
  MeshData lantern;
  const glm::vec3 wood = kTimber * 0.85F;
  lantern.add(gfx::cylinder(0.042F, 0.028F, 1.1F, 5), place({0, -0.1F, 0}), {wood});
  lantern.add(box({0.03F, 0.03F, 0.28F}), place({0, 0.93F, 0.11F}), {wood});
  lantern.add(gfx::cone(0.07F, 0.11F, 6), place(kLanternFlame + glm::vec3(0, 0.08F, 0)), {kCoral});
  return lantern.add(gfx::sphere(byDetail(detail, 10, 6, 5), byDetail(detail, 6, 4, 3)),
                     place(kLanternFlame, {0.09F, 0.1F, 0.09F}), kLitGlass);
}

}  // namespace

MeshData buildingShape(PropKind kind, int variant, Detail detail) {
  switch (kind) {
    case PropKind::cottage: return cottageShape(variant, detail);
    case PropKind::windmill: return windmillShape(detail);
    case PropKind::lighthouse: return lighthouseShape(detail);
    default: return lanternShape(detail);
  }
}

MeshData windmillSails() {
  MeshData sail;
  sail.add(box({0.045F, 1.12F, 0.04F}), place({0, 0.56F, 0}), {kTimber});
  sail.add(box({0.27F, 0.82F, 0.012F}), place({0.15F, 0.68F, 0}), {rgb(0xf8b05c), rgb(0xffdc8c)});
  for (int rib = 0; rib < 4; ++rib) {
    sail.add(box({0.31F, 0.02F, 0.03F}), place({0.15F, 0.27F + 0.273F * static_cast<float>(rib), 0}),
             {kTimber * 1.1F});
  }
  MeshData sails;
  for (int i = 0; i < 4; ++i)
    sails.add(sail, place({0, 0, 0}, glm::vec3(1), {0, 0, glm::half_pi<float>() * static_cast<float>(i)}));
  return sails.add(gfx::sphere(8, 4), place({0, 0, 0.02F}, glm::vec3(0.09F)), {kCoral});
}

}  // namespace tinyworlds::planet

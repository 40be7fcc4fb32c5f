#include <array>
#include <glm/gtc/constants.hpp>

#include "gfx/baked_occlusion.h"
#include "scenes/kit/house.h"
#include "scenes/planet/view/shapes/prop_models.h"

namespace tinyworlds::planet {
namespace {

using gfx::box;
using gfx::MeshData;
using gfx::place;
using gfx::rgb;

constexpr glm::vec3 kPlaster = rgb(0xfff6e2);
constexpr glm::vec3 kTimber = rgb(0xa8795a);
constexpr glm::vec3 kFooting = rgb(0xbdb3b8);
constexpr glm::vec3 kShutter = rgb(0x489c9c);
constexpr glm::vec3 kCoral = rgb(0xe86454);
constexpr gfx::Paint kLitGlass{rgb(0xffcf6e), rgb(0xffeeb0), 0, 0, 0.1F, 2.6F};

glm::mat4 onWall(float bearing, const glm::vec3& at, float scale = 1) {
  return place({0, 0, 0}, glm::vec3(scale), {0, bearing, 0}) * place(at / scale);
}

// The kit's buildings are made for people twice the rabbit's height.
// Each also gets its own ambient occlusion.
MeshData halved(MeshData shape) {
  gfx::OcclusionGrid grid(shape.bounds(), 0.16F);
  grid.add(shape);
  grid.shade(shape, 0.55F);
  return MeshData().add(shape, place({0, 0, 0}, glm::vec3(0.5F)));
}

MeshData cottageShape(int variant, Detail detail) {
  const std::array roofs{rgb(0xe4644c), rgb(0x6484cc), rgb(0xec8458)};
  return halved(kit::cottage({.palette = {kPlaster, roofs[variant], kShutter},
                              .extra = kit::Cottage::Extra::dormer,
                              .chimneyTop = kChimneyTop * 2.0F,
                              .footing = 0.6F},
                             detail, variant));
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
    tower.add(gfx::lathe({at(band), at(band + 1)}, sides), glm::mat4(1),
              {.bottom = band % 2 == 0 ? kPlaster : kCoral, .grain = gfx::Grain::plaster});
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
  tower.add(kit::door(slate, detail), onWall(0, {0, 0.14F, 0.42F}, 0.38F));
  return tower.add(kit::window({0.4F, 0.5F}, detail), onWall(0, {0, 1.08F, 0.345F}, 0.38F));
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
    case PropKind::windmill: return halved(kit::windmill({kPlaster, rgb(0x6484cc), kCoral}, detail, 0));
    case PropKind::lighthouse: return lighthouseShape(detail);
    default: return lanternShape(detail);
  }
}

MeshData windmillSails(Detail detail) {
  return halved(
      MeshData().add(kit::windmillSails(detail), glm::mat4(1), {.glow = 0.45F}));  // the sun shines through
}

}  // namespace tinyworlds::planet

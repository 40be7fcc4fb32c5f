#include "scenes/village/view/shapes/villagers.h"

#include <cmath>

#include "scenes/kit/pieces.h"
#include "scenes/kit/rabbit.h"

namespace tinyworlds::village {
namespace {

using gfx::Detail;
using gfx::MeshData;
using gfx::place;
using gfx::rgb;

constexpr glm::vec3 kPaws = rgb(0xf0e4d8);
constexpr glm::vec3 kHands(0, 0.3F, 0.22F);

// A rabbit in a smock, who holds something in both hands. It tilts its head by so many radians.
MeshData rabbitIn(const glm::vec3& smock, float tilt, Detail detail) {
  const gfx::Paint cloth{.bottom = smock * 0.85F, .top = smock, .glow = 0.1F};
  const Detail limbs = detail == Detail::fine ? Detail::plain : Detail::coarse;
  const glm::mat4 head = place({0, 0.41F, 0}, glm::vec3(1.15F), {-0.3F, tilt, tilt});
  MeshData rabbit;
  rabbit.add(gfx::lathe({{0.2F, 0.07F}, {0.17F, 0.26F}, {0.09F, 0.45F}}, byDetail(detail, 12, 7, 5)),
             glm::mat4(1), cloth);
  rabbit.add(kit::rabbitHead(detail), head);
  rabbit.add(kit::rabbitEyes(limbs), head * place({0, 0.18F, 0.005F}, {1, 1.25F, 1}));
  for (const float side : {-1.0F, 1.0F}) {
    const glm::mat4 ear = head * place({side * 0.088F, 0.3F, -0.02F}, glm::vec3(1.1F), {0, 0, -side * 0.22F});
    rabbit.add(kit::rabbitEar(limbs), ear);
    rabbit.add(kit::rabbitEarTip(limbs),
               ear * place({0, 0.15F, 0}, glm::vec3(1), {0.3F + 0.3F * side, 0, 0}));
    const glm::vec3 hand = kHands + glm::vec3(side * 0.08F, 0, 0);
    kit::addBeam(rabbit, {side * 0.12F, 0.38F, 0}, hand, 0.09F, cloth);
    kit::addBud(rabbit, hand, 0.055F, {kPaws});
    rabbit.add(gfx::sphere(5, 2), place({side * 0.085F, 0.04F, 0.1F}, {0.07F, 0.06F, 0.12F}), {kPaws});
  }
  return rabbit;
}

MeshData anglerMesh(Detail detail) {
  constexpr glm::vec3 kRodTip(-0.3F, 0.8F, 0.95F);
  constexpr glm::vec3 kFloat(-0.3F, -0.03F, 0.97F);
  MeshData angler = rabbitIn(rgb(0xf8b830), 0.2F, detail);
  kit::addBeam(angler, kHands, kRodTip, 0.03F, kit::wood());
  kit::addBeam(angler, kRodTip, kFloat, 0.014F, {rgb(0xf4f4f4)});
  kit::addBud(angler, kFloat, 0.055F, {rgb(0xffffff), rgb(0xf04030)});
  return angler;
}

MeshData gardenerMesh(Detail detail) {
  const gfx::Paint tin{rgb(0xc84838), rgb(0xf06450)};
  MeshData gardener = rabbitIn(rgb(0x4c84d8), 0, detail);
  gardener.add(
      gfx::lathe({{0.3F, 0}, {0.16F, 0.04F}, {0.13F, 0.11F}, {0, 0.13F}}, byDetail(detail, 14, 9, 6)),
      place({0, 0.71F, -0.07F}, glm::vec3(1), {-0.5F, 0, 0}), {rgb(0xe8c070), rgb(0xd8a450)});
  const glm::mat4 can = place(kHands + glm::vec3(0, -0.14F, 0.05F), glm::vec3(1), {0.4F, 0, 0});
  gardener.add(gfx::cylinder(0.1F, 0.085F, 0.16F, 7), can, tin);
  return gardener.add(gfx::cone(0.035F, 1, 4), can * gfx::stretch({0, 0.03F, 0.06F}, {0, 0.2F, 0.3F}), tin);
}

MeshData readerMesh(Detail detail) {
  MeshData reader = rabbitIn(rgb(0x58a8c8), 0.16F, detail);
  for (const float side : {-1.0F, 1.0F}) {
    reader.add(gfx::box({0.15F, 0.19F, 0.02F}),
               place(kHands + glm::vec3(side * 0.07F, 0.04F, 0.04F), glm::vec3(1), {0.5F, side * 0.3F, 0}),
               {rgb(0xd84838)});
  }
  return reader;
}

}  // namespace

Stand standOf(Villager villager, const Layout& layout) {
  switch (villager) {
    case Villager::angler: return {onGround(layout.pond.centre + glm::vec2(1.75F, -1.05F), 0.08F), -0.85F};
    case Villager::gardener: return {onGround(layout.garden.centre + glm::vec2(0.78F, 0.02F)), -0.5F};
    default: return {onGround(layout.benches[1] - glm::vec2(0.14F, 0.2F), 0.3F), -0.8F};
  }
}

MeshData villagerMesh(Villager villager, Detail detail) {
  switch (villager) {
    case Villager::angler: return anglerMesh(detail);
    case Villager::gardener: return gardenerMesh(detail);
    default: return readerMesh(detail);
  }
}

}  // namespace tinyworlds::village

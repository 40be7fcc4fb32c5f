// The pond, what grows in it, and its fall.

#include <cmath>
#include <glm/geometric.hpp>

#include "gfx/plant_cards.h"
#include "scenes/kit/flowers.h"
#include "scenes/village/view/shapes/scenery.h"

namespace tinyworlds::village {
namespace {

using gfx::MeshData;
using gfx::rgb;

MeshData pondMesh(const Layout& layout, int cells) {
  constexpr float kSpan = 6;           // metres
  constexpr float kBedSlope = 0.42F;   // the bed is only painted; this is how steep it seems
  constexpr float kBankSteepness = 3;  // narrows the foam, for a pond has no surf
  const MeshData water = kit::sheet(cells, cells, [&](int column, int row) {
    glm::vec2 at = layout.pond.centre + glm::vec2(-2.7F, 3.9F) +
                   glm::vec2(column, -row) * (kSpan / static_cast<float>(cells));
    if (layout.toRim(at) > 0) at = layout.rim(std::atan2(at.x, at.y));
    const float depth = -layout.toWater(at) * kBedSlope;
    // Painted on: the far bank's dark reflection, and the sky's pale one.
    const float underBank = glm::smoothstep(-0.45F, 0.05F, layout.toWater(at - glm::vec2(0.2F, 0.6F)));
    const auto cloud = static_cast<float>(valueNoise(glm::dvec3(0.7 * at.x + 20, 2.6 * at.y + 20, 0), 5));
    const float sky = glm::smoothstep(0.0F, 1.5F, at.y - layout.pond.centre.y + 0.45F * cloud) *
                      glm::smoothstep(0.0F, 0.3F, depth);
    const glm::vec3 deep = glm::mix(rgb(0x48d8dc), rgb(0x1890bc), glm::smoothstep(0.03F, 0.4F, depth));
    const glm::vec3 open = glm::mix(deep, rgb(0xf0d0ec), 0.6F * sky);
    const glm::vec3 colour = glm::mix(open, rgb(0x146c88), 0.7F * underBank);
    return gfx::Vertex{.position = onGround(at, 0.02F),
                       .uv = 0.6F * glm::vec2(at.y, at.x),
                       .colour = gfx::packColour(colour),

                       .waterDepth = kBankSteepness * depth};
  });
  return water.where([](const gfx::Vertex& vertex) { return vertex.waterDepth > 0; });
}

MeshData waterfallMesh(const Layout& layout) {
  constexpr int kColumns = 8;
  constexpr int kRows = 11;
  const glm::vec3 out = kit::outward(layout.spillway);
  const glm::vec3 right = kit::outward(layout.spillway + kit::kTurn / 4);
  // It leaves the lip as a sheet, and curls into most of a tube.
  return kit::sheet(kColumns, kRows, [&](int column, int row) {
    const float time = std::pow(1 - kit::fraction(row, kRows), 1.6F);  // the rows crowd where it bends
    const float fallen = 6.5F * time * time;
    const float side = 2 * kit::fraction(column, kColumns) - 1;
    const float curl = 0.3F + 2.6F * std::min(3 * time, 1.0F);  // radians, to each side
    const float halfWidth = 0.48F + 0.65F * time * time;
    const glm::vec3 across = right * (std::sin(side * curl) / std::sin(std::min(curl, 1.57F)));
    const glm::vec3 back = out * (1 - std::cos(side * curl));
    return gfx::Vertex{
        .position = waterfallAt(layout, fallen) + across * halfWidth - back * (0.7F * std::sqrt(time)),
        .normal = glm::normalize(out * time + glm::vec3(0, 0.7F, 0) + across * (0.6F * time)),
        .uv = {side, fallen},
        .colour = gfx::packColour(glm::mix(rgb(0x44a8c8), rgb(0x64a0d8), std::min(4 * time, 1.0F))),
        .glow = 0.1F * std::min(5 * time, 1.0F)};
  });
}

void addBanks(Scenery& scenery, const Layout& layout, Random& random) {
  for (int i = 0; i < 34; ++i) {
    const glm::vec2 way = heading(static_cast<float>(i) * 0.185F);
    glm::vec2 at = layout.pond.centre;
    while (layout.toWater(at) < 0.08F && layout.toRim(at) < -0.3F) at += way * 0.04F;
    if (layout.toWater(at) < 0) continue;
    const float size = random.between(0.11F, way.y < 0 ? 0.32F : 0.2F);
    if (i % 6 < 5 && (scenery.fine() || size > 0.17F)) addRock(scenery, onGround(at), size, random);
    if (scenery.fine() && i % 3 == 2) {  // ferns grow between the stones
      const glm::vec3 green = kit::varied(rgb(0x3c9058), 0.12F, random);
      gfx::addPlantCard(scenery.foliage,
                        {onGround(at + 0.16F * way, 0.17F), {0, 1, 0}, {}, gfx::packColour(green), 0.3F},
                        gfx::Card::leaves, {0.3F, 0.24F}, kit::kTurn / 2);
    }
    for (int reed = 0; i >= 21 && i <= 24 && reed < (scenery.fine() ? 5 : 2); ++reed) {
      const glm::vec3 root = onGround(at - way * 0.25F + heading(random.between(0.0F, kit::kTurn)) * 0.13F);
      const glm::vec3 tip = root + glm::vec3{random.between(-0.16F, 0.16F), random.between(0.45F, 0.8F), 0};
      scenery.foliage.add(gfx::cone(0.035F, 1, 3), gfx::stretch(root, tip),
                          {rgb(0x3f8444), rgb(0xa8cc60), 0, 1});
      if (reed == 0)
        kit::addBeam(scenery.props, glm::mix(root, tip, 0.75F), tip, 0.06F,
                     {kit::kTimber, kit::kTimber, 0.75F, 1});
    }
  }
  for (const float side : {-0.078F, 0.078F})
    addRock(scenery, onGround(layout.rim(layout.spillway + side) * 0.98F), 0.34F, random);
}

}  // namespace

glm::vec3 waterfallAt(const Layout& layout, float fallen) {
  const float thrown = 1.2F * std::sqrt(std::sqrt(fallen)) + 0.08F * fallen - 0.3F;
  return onGround(layout.rim(layout.spillway) + heading(layout.spillway) * thrown, 0.035F - fallen);
}

void addWater(Scenery& scenery, const Layout& layout) {
  Random random(hash(layout.seed, 30));
  scenery.pond = pondMesh(layout, scenery.fine() ? 22 : 14);
  scenery.waterfall = waterfallMesh(layout);
  addBanks(scenery, layout, random);
  for (const glm::vec2& offset : {glm::vec2(-1.6F, 0.3F), {-1.2F, -0.1F}}) {
    const glm::vec3 at = onGround(layout.pond.centre + offset, 0.04F);
    const float size = random.between(0.17F, 0.25F);
    scenery.props.add(kit::lilyPad(), kit::standAt(at, offset.x * 9, size),
                      {rgb(0x7cb855), rgb(0x4f9448), 0.2F});
  }
  for (const glm::vec2& offset : {glm::vec2(-1.2F, 0.7F), {1.2F, 0.5F}}) {
    const glm::vec3 at = onGround(layout.pond.centre + offset, 0.03F);
    scenery.meadow.add(kit::lotusLantern(), kit::standAt(at, offset.x, 0.24F), {.glow = 0.25F});
    if (scenery.fine()) scenery.halos.push_back({at + glm::vec3(0, 0.14F, 0), 0.3F, 0.35F});
  }
}

}  // namespace tinyworlds::village

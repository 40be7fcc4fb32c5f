// What lies beyond the rim: the mill, steps, a lavender field, a rope bridge and the islets.
#include <cmath>
#include <glm/geometric.hpp>
#include <utility>

#include "scenes/kit/house.h"
#include "scenes/village/view/shapes/scenery.h"

namespace tinyworlds::village {
namespace {

using gfx::rgb;
using kit::fraction;
using enum Tree::Kind;

constexpr kit::HousePalette kOutlyingColours{rgb(0xfff2dc), rgb(0xc8684a), rgb(0x4c8088)};

// A plateau's top, so far from its centre.
glm::vec3 on(const Plateau& plateau, float x, float z) { return plateau.centre + glm::vec3(x, 0, z); }

float bearing(const glm::vec3& from, const glm::vec3& to) { return std::atan2(to.x - from.x, to.z - from.z); }

void addSteps(Scenery& scenery, const glm::vec3& foot, const glm::vec3& head, Random& random) {
  const int count = static_cast<int>((head.y - foot.y) / 0.19F) + 1;
  const float tread = glm::distance(flat(foot), flat(head)) / static_cast<float>(count);
  gfx::MeshData steps;
  for (int i = 0; i < count; ++i) {
    const float height = (head.y - foot.y) * fraction(i + 1, count) + 0.13F;
    const float z = tread * (static_cast<float>(i) + 0.8F);
    kit::addBlock(steps, {0, height / 2 - 0.14F, z + 0.03F}, {0.96F, height - 0.06F, tread * 1.5F},
                  kit::stone(rgb(0xb8a488)));
    // Each tread is two flagstones, which overhang the earth below.
    const float joint = random.between(-0.22F, 0.22F);
    for (const float side : {-0.5F, 0.5F}) {
      const glm::vec3 colour = kit::varied(rgb(0xd8c4a4), 0.1F, random);
      kit::addBlock(steps, {(side + joint) / 2, height - 0.14F + random.between(0.0F, 0.01F), z},
                    {std::abs(side - joint) - 0.03F, 0.09F, tread * 1.15F}, kit::stone(colour));
    }
  }
  scenery.props.add(steps, kit::standAt(foot, bearing(foot, head)));
}

void addRopeBridge(Scenery& scenery, const glm::vec3& from, const glm::vec3& to, Random& random) {
  const int planks = static_cast<int>(glm::distance(from, to) / 0.28F);
  const auto slack = [&](int i) { return 4 * fraction(i, planks) * (1 - fraction(i, planks)); };
  const auto at = [&](int i) {
    return glm::mix(from, to, fraction(i, planks)) + glm::vec3(0, 0.1F - 0.32F * slack(i), 0);
  };
  const glm::vec3 across = kit::outward(bearing(from, to) + kit::kTurn / 4) * 0.38F;
  for (int i = 0; i <= planks; ++i) {
    gfx::Paint paint = kit::wood(kit::varied(kit::kPaleWood, 0.1F, random));
    paint.swayBottom = paint.swayTop = slack(i);
    scenery.props.add(gfx::box({0.85F, 0.05F, 0.23F}),
                      kit::standAt(at(i), bearing(from, to) + random.between(-0.05F, 0.05F)), paint);
    for (const glm::vec3& side : {across, -across}) {
      const glm::vec3 rail = side + glm::vec3(0, 0.5F, 0);
      if (i % planks == 0)
        kit::addBeam(scenery.props, at(i) + side - glm::vec3(0, 0.2F, 0),
                     at(i) + rail + glm::vec3(0, 0.1F, 0), 0.12F, kit::wood());
      if (i % 2 == 1 || i == planks) continue;
      const int next = std::min(i + 2, planks);
      kit::addBeam(scenery.props, at(i) + rail, at(next) + rail, 0.04F,
                   {rgb(0xe0c898), rgb(0xe0c898), slack(i), slack(next)});
    }
  }
}

void addTerraces(Scenery& scenery, const Layout& layout, Random& random) {
  scenery.buildings.add(kit::windmill(kOutlyingColours, scenery.detail, random.bits()),
                        kit::standAt(kMillHill.centre, kMillFacing));
  addSteps(scenery, on(kMillStep, 0, 0.6F), on(kMillHill, 0.35F, 2.85F), random);
  addTree(scenery, bush, on(kMillHill, -1.6F, 1.1F), 0.5F);
  addFlowerBed(scenery, on(kMillHill, -0.9F, 1.8F), 0.6F, random);
  addFlowerBed(scenery, on(kMillStep, -0.8F, 0.5F), 0.5F, random);

  const glm::vec3 edge = onGround(layout.rim(-1.27F));
  addSteps(scenery, edge + glm::vec3(-0.9F, kLavenderField.centre.y, 0.7F), edge, random);
  for (int i = 0; i < 27; ++i) {
    const int row = i / 9;
    const auto along = static_cast<float>(i % 9);
    const glm::vec3 at =
        on(kLavenderField, -1.7F + 0.33F * along, 1.3F - 0.75F * static_cast<float>(row) + 0.06F * along);
    if (glm::distance(at, kLavenderField.centre) < kLavenderField.radius - 0.3F &&
        layout.toRim(flat(at)) > 0.4F)
      addLavender(scenery, at, random);
  }

  const glm::vec3 gate = onGround(layout.rim(1.43F));
  addSteps(scenery, gate + glm::vec3(0.9F, kBridgehead.centre.y, 0.3F), gate, random);
  addRock(scenery, on(kBridgehead, 0.7F, 1.1F), 0.3F, random);
  addFlowerBed(scenery, on(kBridgehead, 0.3F, 1.1F), 0.65F, random);

  addTree(scenery, fir, on(kFirWood, 0.3F, -0.6F), 1.1F);
  addTree(scenery, fir, on(kFirWood, 1.6F, 0.6F), 0.78F);
  addRock(scenery, on(kFirWood, -0.9F, -1.3F), 0.5F, random);
  addRock(scenery, on(kFirWood, 1.7F, -0.9F), 0.36F, random);
  addTree(scenery, bush, on(kFirWood, 1.1F, -1.7F), 0.45F);
  addTree(scenery, bush, on(kFirWood, 0.9F, 1.8F), 0.42F);
  for (const glm::vec2& at : {glm::vec2(2, -0.3F), {0.1F, -1.9F}, {1.7F, 1.3F}})
    addFlowerBed(scenery, on(kFirWood, at.x, at.y), 0.45F, random);
  addTree(scenery, bush, on(kMillStep, -0.9F, -0.3F), 0.36F);
}

void addIslets(Scenery& scenery, Random& random) {
  constexpr Plateau kNear{{13.3F, -0.7F, -3.4F}, 1.5F, 3.2F};
  addIslet(scenery, kNear, random);
  addRopeBridge(scenery, on(kBridgehead, 0.9F, -1.2F), on(kNear, -0.7F, 1), random);
  addTree(scenery, golden, on(kNear, 0.3F, -0.3F), 0.95F);
  addFlowerBed(scenery, on(kNear, 0.3F, 0.6F), 0.7F, random);
  addRock(scenery, on(kNear, 0.8F, 0.7F), 0.22F, random);

  // The far ones are a step coarser.
  const gfx::Detail near =
      std::exchange(scenery.detail, scenery.fine() ? gfx::Detail::plain : gfx::Detail::coarse);
  constexpr Plateau kFarm{{24, -2.6F, -33}, 2.8F, 4.4F};
  addIslet(scenery, kFarm, random);
  scenery.props.add(kit::cottage({kOutlyingColours}, scenery.detail, random.bits()),
                    kit::standAt(on(kFarm, -0.4F, 0.3F), -0.7F, 0.85F));
  addTree(scenery, oak, on(kFarm, 1.7F, -0.6F), 1.05F);
  addTree(scenery, fir, on(kFarm, -1.9F, -0.6F), 0.7F);
  if (near == gfx::Detail::fine) {
    constexpr Plateau kWatch{{-27.5F, -8.5F, -31}, 2.1F, 4};
    addIslet(scenery, kWatch, random);
    scenery.props.add(
        kit::tower({kOutlyingColours, 0.9F, 0.75F, 3, 1.6F}, gfx::Detail::coarse, random.bits()),
        kit::standAt(on(kWatch, 0.4F, 0), 0.3F, 0.7F));
    addTree(scenery, blossom, on(kWatch, -0.9F, 0.3F), 0.8F);
  }
  scenery.detail = near;
}

}  // namespace

void addOutskirts(Scenery& scenery, const Layout& layout) {
  Random random(hash(layout.seed, 29));
  addTerraces(scenery, layout, random);
  addIslets(scenery, random);
}

}  // namespace tinyworlds::village

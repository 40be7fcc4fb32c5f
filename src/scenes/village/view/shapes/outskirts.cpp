// What lies beyond the rim: the mill, steps, a lookout, a camp and the islets.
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

// Planks on two stringers, with a handrail on each side.
void addSteps(Scenery& scenery, const glm::vec3& foot, const glm::vec3& head, Random& random) {
  constexpr glm::vec3 kRail(0, 0.55F, 0);
  const int count = static_cast<int>((head.y - foot.y) / 0.2F) + 1;
  const float facing = bearing(foot, head);
  for (int i = 1; i <= count; ++i) {
    scenery.props.add(gfx::box({0.9F, 0.07F, 0.3F}),
                      kit::standAt(glm::mix(foot, head, fraction(i, count)), facing),
                      kit::wood(kit::varied(rgb(0xe0b884), 0.06F, random)));
  }
  for (const float side : {-0.47F, 0.47F}) {
    const glm::vec3 aside = kit::outward(facing + kit::kTurn / 4) * side;
    kit::addBeam(scenery.props, foot + aside, head + aside, 0.13F, kit::wood());
    kit::addBeam(scenery.props, foot + aside + kRail, head + aside + kRail, 0.07F, kit::wood(kit::kPaleWood));
    for (const glm::vec3& end : {foot, head})
      scenery.props.add(gfx::cylinder(0.07F, 0.07F, 0.8F, 4),
                        gfx::place(end + aside - glm::vec3(0, 0.15F, 0)), kit::wood(kit::kTimber * 1.2F));
  }
}

// Striped canvas on six poles, lit from inside.
gfx::MeshData tentMesh() {
  constexpr float kHeight = 1.35F;
  gfx::MeshData tent;
  const auto rim = [](float y) { return glm::vec2(0.8F * (1 - y / kHeight), y); };
  constexpr std::array kSeams{0.0F, 0.14F, 0.3F, 0.85F, 0.97F, kHeight};
  for (std::size_t band = 0; band + 1 < kSeams.size(); ++band) {
    tent.add(gfx::faceted(gfx::lathe({rim(kSeams[band]), rim(kSeams[band + 1])}, 6)),
             kit::standAt({}, kit::kTurn / 12), {rgb(band % 2 == 0 ? 0xe0d4c0 : 0xc85848)});
  }
  for (int pole = 0; pole < 6; ++pole) {
    const glm::vec3 foot = kit::outward(kit::kTurn * fraction(2 * pole + 1, 12)) * 0.82F;
    kit::addBeam(tent, foot, glm::mix(foot, {0, kHeight, 0}, 1.2F), 0.045F, kit::wood());
  }
  return tent.add(gfx::triangle({-0.26F, 0, 0.71F}, {0.26F, 0, 0.71F}, {0, 0.8F, 0.3F}), glm::mat4(1),
                  {.bottom = rgb(0xb06820), .top = rgb(0x401c10), .glow = 1.5F});
}

void addTerraces(Scenery& scenery, Random& random) {
  scenery.buildings.add(kit::windmill(kOutlyingColours, scenery.detail, random.bits()), millFrame());
  addSteps(scenery, on(kMillStep, 0.3F, 0.6F), on(kMillHill, -0.4F, 2.05F), random);
  addTree(scenery, bush, on(kMillHill, -0.9F, -1.2F), 0.42F);
  addFlowerBed(scenery, on(kMillHill, -1.1F, 1.3F), 0.45F, random);
  addFlowerBed(scenery, on(kMillStep, -0.8F, 0.5F), 0.5F, random);

  addTree(scenery, golden, on(kLookout, 0.9F, -0.8F), 0.72F);
  addRock(scenery, on(kLookout, 0.7F, 1.1F), 0.3F, random);
  addFlowerBed(scenery, on(kLookout, 0.3F, 1.1F), 0.65F, random);

  addTree(scenery, fir, on(kFirWood, -0.3F, -1.0F), 0.8F);
  if (scenery.fine()) scenery.props.add(tentMesh(), kit::standAt(on(kFirWood, 0.7F, 0.4F), 1.4F));
  std::array<glm::vec3, 5> posts{};
  for (int i = 0; i < 5; ++i)
    posts[i] = kFirWood.centre + kit::outward(1.75F + 0.36F * static_cast<float>(i)) * 2.05F;
  addFence(scenery, posts, kit::kPaleWood, random);
  for (const glm::vec3& post : {posts.front(), posts.back()})
    addLantern(scenery, post + glm::vec3(0, 0.5F, 0), 0.26F);
  addRock(scenery, on(kFirWood, -1.3F, -1.5F), 0.4F, random);
  addRock(scenery, on(kFirWood, 1.7F, -0.9F), 0.36F, random);
  addTree(scenery, bush, on(kFirWood, 1.1F, -1.7F), 0.45F);
  addTree(scenery, bush, on(kFirWood, 1.0F, 1.6F), 0.36F);
  for (const glm::vec2& at : {glm::vec2(2, -0.3F), {0.1F, -1.9F}, {1.7F, 1.3F}})
    addFlowerBed(scenery, on(kFirWood, at.x, at.y), 0.45F, random);
  addTree(scenery, bush, on(kMillHill, 1.7F, 0.3F), 0.55F);
  addTree(scenery, bush, on(kMillStep, -0.9F, -0.3F), 0.36F);
}

void addIslets(Scenery& scenery, Random& random) {
  // They are a step coarser than the island.
  const gfx::Detail near =
      std::exchange(scenery.detail, scenery.fine() ? gfx::Detail::plain : gfx::Detail::coarse);
  constexpr Plateau kFarm{{26.3F, -6.6F, -56}, 2.7F, 4.6F};
  addIslet(scenery, kFarm, random);
  scenery.buildings.add(kit::cottage({kOutlyingColours}, scenery.detail, random.bits()),
                        kit::standAt(on(kFarm, -0.4F, 0.3F), -0.7F, 0.85F));
  addTree(scenery, oak, on(kFarm, 1.7F, -0.6F), 1.05F);
  addTree(scenery, fir, on(kFarm, -1.9F, -0.6F), 0.7F);
  if (near == gfx::Detail::fine) {
    addTree(scenery, fir, on(kFarm, 1.7F, 1.4F), 0.5F);
    addTree(scenery, fir, on(kFarm, -2.2F, 0.7F), 0.42F);
    constexpr Plateau kWatch{{-27.8F, -9.6F, -36}, 2.1F, 4};
    addIslet(scenery, kWatch, random);
    scenery.buildings.add(
        kit::tower({kOutlyingColours, 0.9F, 0.75F, 3, 1.6F}, gfx::Detail::coarse, random.bits()),
        kit::standAt(on(kWatch, 0.4F, 0), 0.3F, 0.7F));
    addTree(scenery, blossom, on(kWatch, -0.9F, 0.3F), 0.8F);
    addTree(scenery, fir, on(kWatch, 1.3F, -0.9F), 0.55F);
    // These two are seen from the sides.
    for (const Plateau& wood : {Plateau{{38, -5, -1}, 2.2F, 4}, {{-30, -5, 28}, 2.2F, 4}}) {
      addIslet(scenery, wood, random);
      addTree(scenery, golden, on(wood, 0.5F, 0.6F), 0.9F);
      addTree(scenery, fir, on(wood, -0.5F, -0.8F), 0.75F);
    }
  }
  scenery.detail = near;
}

}  // namespace

void addOutskirts(Scenery& scenery, const Layout& layout) {
  Random random(hash(layout.seed, 29));
  addTerraces(scenery, random);
  addIslets(scenery, random);
}

}  // namespace tinyworlds::village

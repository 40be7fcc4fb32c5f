#include <gtest/gtest.h>

#include <algorithm>

#include "scenes/village/view/light.h"
#include "scenes/village/view/shapes/scenery.h"
#include "scenes/village/world/layout.h"
#include "support/run.h"

namespace tinyworlds::village {
namespace {

class VillagePicture : public testing::TestWithParam<Quality> {
 protected:
  static constexpr glm::ivec2 kSize{480, 270};

  gfx::Image shoot() { return studio.shoot(run.scene(), kSize, GetParam()); }

  // The mean of 3 x 3 pixels.
  glm::dvec3 colourAt(const gfx::Image& image, const glm::vec3& point) const {
    const glm::ivec2 at(run.scene().camera().project(point, 16.0 / 9).value_or(glm::dvec2(0.5)) *
                        glm::dvec2(kSize));
    glm::dvec3 sum(0);
    for (int i = 0; i < 9; ++i) sum += test::pixelAt(image, at.x + i % 3 - 1, at.y + i / 3 - 1);
    return sum / 9.0;
  }

  test::Studio studio;
  Runner run = test::startRun("scene village\nset village.auto_drop=off", studio.device());
};

TEST_P(VillagePicture, HasItsSkyGrassPondAndShadows) {
  run.scene().look({0, 0.25}, 0);
  const gfx::Image image = shoot();
  const Layout layout(run.seed());
  const glm::dvec3 sky = test::pixelAt(image, kSize.x - 4, 3);
  const glm::dvec3 grass = colourAt(image, {0.8F, 0, 4.2F});
  const glm::dvec3 water = colourAt(image, onGround(layout.pond.centre));
  EXPECT_GT(sky.b, sky.r + 30);
  EXPECT_GT(grass.g, grass.b + 50);
  EXPECT_GT(water.b, water.r + 60);

  const glm::vec2 shadowPerMetre = -flat(kToSun) / kToSun.y;
  const auto tree = std::ranges::find(layout.trees, Tree::Kind::apple, &Tree::kind);
  EXPECT_LT(test::luma(colourAt(image, onGround(tree->place + shadowPerMetre))), 0.8 * test::luma(grass));
}

TEST_P(VillagePicture, TheCratesShadowLeavesWithIt) {
  run.scene().look({0, 0.25}, 0);
  const glm::vec3 inShadow = onGround(-flat(kToSun) / kToSun.y * 1.3F);
  const double shaded = test::luma(colourAt(shoot(), inShadow));
  run.submit(Click{run.scene().camera().project({1, 0, 4}, 16.0 / 9).value_or(glm::dvec2(0))});
  run.runUntil(4);
  EXPECT_LT(shaded, 0.8 * test::luma(colourAt(shoot(), inShadow)));
}

TEST_P(VillagePicture, TheSunGoesRoundWithTheCamera) {
  run.scene().look({-0.3, 0.25}, 0);
  const gfx::Image image = shoot();
  // At rest the eye looks along -z, so these two stand for +z and +x.
  const glm::vec2 toEye = glm::normalize(flat(run.scene().camera().position));
  const glm::vec2 right(toEye.y, -toEye.x);
  ASSERT_GT(toEye.x, 0.7F);
  const glm::vec2 turned = -(right * kToSun.x + toEye * kToSun.z) / kToSun.y * 1.3F;
  const glm::vec2 atRest = -flat(kToSun) / kToSun.y * 1.3F;
  const auto lumaAt = [&](glm::vec2 place) { return test::luma(colourAt(image, onGround(place))); };
  EXPECT_LT(lumaAt(turned), 0.8 * lumaAt(atRest));
}

TEST_P(VillagePicture, FromTheLeftTheSunStillReachesThePlaza) {
  const auto brightness = [&] {
    const gfx::Image image = shoot();
    double sum = 0;
    for (int i = 0; i < 24; ++i)
      sum += test::luma(colourAt(image, onGround(heading(0.1F * static_cast<float>(i) - 1) * 2.2F)));
    return sum;
  };
  run.scene().look({0, 0.25}, 0);
  const double fromTheFront = brightness();
  run.scene().look({0.3, 0}, 0);
  ASSERT_LT(run.scene().camera().position.x, -10);
  EXPECT_GT(brightness(), 0.9 * fromTheFront);
}

TEST_P(VillagePicture, IsFrozenWhilePausedInMidShake) {
  const gfx::Image calm = shoot();
  run.scene().act("village.drop", {});
  run.runUntil(0.9);
  const gfx::Image paused = shoot();
  EXPECT_GT(test::meanDifference(paused, calm), 3);
  for (const glm::ivec2& size : {glm::ivec2(1, 1), glm::ivec2(90, 200)})
    studio.shoot(run.scene(), size, GetParam());
  EXPECT_EQ(test::meanDifference(shoot(), paused), 0);
}

TEST_P(VillagePicture, DoesNotDependOnTheLevelsShownBefore) {
  const gfx::Image first = shoot();
  for (const Quality other : {Quality::high, Quality::low, Quality::medium}) {
    const gfx::Image between = studio.shoot(run.scene(), kSize, other);
    EXPECT_EQ(test::meanDifference(between, first) > 0, other != GetParam());
    EXPECT_EQ(test::meanDifference(shoot(), first), 0);
  }
}

TEST_P(VillagePicture, ShowsNoSkyThroughTheCliffsFromAnySide) {
  run.scene().look({0, -1}, 0);  // as low as the camera goes
  for (int side = 0; side < 8; ++side) {
    run.scene().look({0.26, 0}, 0);
    const gfx::Image image = shoot();
    const glm::vec2 toEye = glm::normalize(flat(run.scene().camera().position));
    for (int step = 3; step < 18; ++step) {
      const float depth = 0.1F * static_cast<float>(step);
      const glm::dvec3 colour = colourAt(image, onGround(toEye * 8.5F, -depth));
      EXPECT_LT(colour.b, std::max(colour.r, colour.g)) << "side " << side << ", " << depth << " m down";
    }
  }
}

INSTANTIATE_TEST_SUITE_P(EachQuality, VillagePicture,
                         testing::Values(Quality::low, Quality::medium, Quality::high));

TEST(VillageGround, CoversTheIslandOnce) {
  const auto side = [](const glm::vec2& a, const glm::vec2& b) { return a.y * b.x - a.x * b.y; };
  for (std::uint32_t seed = 0; seed < 50; ++seed) {
    Scenery scenery{gfx::kQualityTable[0]};
    addIsland(scenery, Layout(seed));
    const gfx::MeshData ground =
        scenery.lawns.where([](const gfx::Vertex& vertex) { return vertex.position.y == 0; });
    Random random(seed);
    for (int sample = 0; sample < 200; ++sample) {
      const glm::vec2 point = flat(random.direction()) * 8.5F;
      const auto corner = [&](std::size_t i) {
        return flat(ground.vertices[ground.indices[i]].position) - point;
      };
      int layers = 0;
      for (std::size_t i = 0; i < ground.indices.size(); i += 3) {
        const float least = std::min({side(corner(i), corner(i + 1)), side(corner(i + 1), corner(i + 2)),
                                      side(corner(i + 2), corner(i))});
        if (least > 0) ++layers;
      }
      ASSERT_EQ(layers, 1) << seed;
    }
  }
}

}  // namespace
}  // namespace tinyworlds::village

// Each test looks where the geography says that something must show, and allows a wide margin of colour.
#include <gtest/gtest.h>

#include <algorithm>
#include <glm/gtc/constants.hpp>

#include "scenes/planet/view/daylight.h"
#include "scenes/planet/view/view.h"
#include "support/run.h"
#include "techniques/noise.h"

namespace tinyworlds::planet {
namespace {

class PlanetPicture : public testing::TestWithParam<Quality> {
 protected:
  static constexpr glm::ivec2 kSize{320, 240};

  PlanetPicture() {
    while (view_.prepare(planet_, GetParam()) < 1) {
    }
    standWalkerAt(Geography::start());
  }

  [[nodiscard]] glm::dvec3 groundAt(const glm::dvec3& place) const {
    return glm::normalize(place) * planet_->surface(glm::normalize(place));
  }

  [[nodiscard]] const Prop& first(PropKind kind) const {
    return *std::ranges::find(planet_->props(), kind, &Prop::kind);
  }

  void standWalkerAt(const glm::dvec3& place) {
    picture_.walker.feet = groundAt(place);
    picture_.walker.up = glm::normalize(place);
    picture_.walker.forward = glm::normalize(glm::cross({0, 1, 0}, place));
  }

  void look(const glm::dvec3& from, const glm::dvec3& at) {
    const glm::dvec3 forward = glm::normalize(at - from);
    picture_.camera = {from, forward, glm::normalize(glm::cross(Geography::startFacing(), forward))};
  }

  void lookDownOn(const glm::dvec3& point, double height = 6) {
    look(point + glm::normalize(point) * height, point);
  }

  // Where the light that passes through a point reaches the ground.
  [[nodiscard]] static glm::dvec3 shadowOf(const glm::dvec3& point, double height) {
    const glm::dvec3 up = glm::normalize(point);
    const glm::dvec3 light = lightDirection(up);
    return point - light * (height / glm::dot(light, up));
  }

  gfx::Image shoot(const glm::ivec4& viewport = {0, 0, kSize}) {
    target_.bind(kSize);
    glClearColor(1, 0, 1, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    view_.draw(picture_, {.viewport = viewport, .quality = GetParam(), .reduceMotion = reduceMotion_});
    target_.bind(kSize);
    gfx::Image image;
    readPixels(kSize, image);
    EXPECT_EQ(glGetError(), static_cast<GLenum>(GL_NO_ERROR));
    return image;
  }

  [[nodiscard]] glm::dvec3 colourAt(const gfx::Image& image, const glm::dvec3& point) const {
    const glm::ivec2 pixel(picture_.camera.project(point, 4.0 / 3).value_or(glm::dvec2(-1)) *
                           glm::dvec2(kSize));
    glm::dvec3 sum(0);
    for (int i = 0; i < 25; ++i) sum += test::pixelAt(image, pixel.x + i % 5 - 2, pixel.y + i / 5 - 2);
    return sum / 25.0;
  }

  [[nodiscard]] double lumaAt(const glm::dvec3& point) { return test::luma(colourAt(shoot(), point)); }

  test::Studio studio_;
  gfx::RenderTarget target_{gfx::kRgba8, gfx::RenderTarget::Depth::with};
  std::shared_ptr<const Geography> planet_ = std::make_shared<Geography>(7, Terrain::hills);
  View view_{*studio_.device()};
  Picture picture_;
  bool reduceMotion_ = false;
};

TEST_P(PlanetPicture, ShowsSeaSandAndGrassWhereTheyLie) {
  const glm::dvec3 bay = groundAt(Geography::fromStart({-3.3, 1}));
  lookDownOn(groundAt(Geography::fromStart({-1.5, 1})), 8);
  const gfx::Image image = shoot();
  const glm::dvec3 water = colourAt(image, bay);
  EXPECT_GT(water.b, water.r + 60);
  const glm::dvec3 path = colourAt(image, groundAt(planet_->path(0.15)));
  EXPECT_GT(path.r, path.b + 30);
  EXPECT_GT(path.r, path.g);
  const glm::dvec3 grass = colourAt(image, groundAt(Geography::fromStart({-2.8, -1.4})));
  EXPECT_GT(grass.g, std::max(grass.r, grass.b) + 20);
}

TEST_P(PlanetPicture, PropsTheWalkerAndCratesCastShadows) {
  const Prop& cottage = first(PropKind::cottage);
  const glm::dvec3 shade = groundAt(shadowOf(cottage.foot() + cottage.up * 1.25, 1.25));
  const glm::dvec3 meadow = groundAt(Geography::fromStart({-1.8, 2.6}));
  lookDownOn(shade);
  EXPECT_LT(lumaAt(shade), 0.8 * lumaAt(meadow));

  const glm::dvec3 place = groundAt(planet_->path(0.15));
  const glm::dvec3 up = glm::normalize(place);
  const glm::dvec3 beside = shadowOf(place + up * 0.55, 0.55);
  lookDownOn(beside, 3);
  const double sunlit = lumaAt(beside);
  const std::array crates{Picture::Crate{place + up * 0.3, glm::dquat(glm::dvec3(0, 1, 0), up)}};
  picture_.crates = crates;
  EXPECT_LT(lumaAt(beside), 0.85 * sunlit);
  picture_.crates = {};
  standWalkerAt(place);
  EXPECT_LT(lumaAt(beside), 0.85 * sunlit);
}

TEST_P(PlanetPicture, ATreeInTheWayDoesNotHideTheWalker) {
  const Prop& tree = first(PropKind::oak);
  standWalkerAt(tree.foot() + tree.facing * 1.6);
  const glm::dvec3 head = picture_.walker.feet + picture_.walker.up * 0.55;
  look(head + 3.5 * (tree.foot() + tree.up * (0.7 * tree.height) - head), head);
  const glm::dvec3 seen = colourAt(shoot(), head);
  EXPECT_GT(std::min({seen.r, seen.g, seen.b}), 150);  // white fur, not green leaves
}

TEST_P(PlanetPicture, TurntablesShowTheirMotionAndPropsTheirTilt) {
  const TurntableSite& site = planet_->turntables()[0];
  lookDownOn(site.axis * site.deck);
  const gfx::Image before = shoot();
  picture_.turntableAngles[0] = 0.4;
  EXPECT_GT(test::meanDifference(before, shoot()), 3);
  picture_.turntableAngles[0] = 1e6 * glm::two_pi<double>();
  EXPECT_LT(test::meanDifference(before, shoot()), 0.05);

  lookDownOn(first(PropKind::cottage).foot());
  const gfx::Image upright = shoot();
  picture_.uprightProps = false;
  EXPECT_GT(test::meanDifference(upright, shoot()), 3);
}

TEST_P(PlanetPicture, TheRimGlowsAndTheFrameBufferIsShared) {
  picture_.wide = 1;
  lookDownOn(picture_.walker.feet, 26);
  const gfx::Image whole = shoot();
  const glm::dvec3 seaward = glm::cross(Geography::start(), Geography::startFacing());
  EXPECT_GT(test::luma(colourAt(whole, seaward * 11.2)), test::luma(test::pixelAt(whole, 0, 0)) + 50);

  const gfx::Image half = shoot({kSize.x / 2, 0, kSize.x / 2, kSize.y});
  const glm::dvec3 untouched(255, 0, 255);
  for (int y = 0; y < kSize.y; ++y) {
    ASSERT_EQ(test::pixelAt(half, kSize.x / 2 - 1, y), untouched);
    ASSERT_NE(test::pixelAt(half, kSize.x / 2, y), untouched);
  }
  EXPECT_NE(test::pixelAt(shoot({0, 0, 1, 1}), 0, kSize.y - 1), untouched);
}

TEST_P(PlanetPicture, MovesAsSmoothlyAfterAMonthAndNotAtAllWithReducedMotion) {
  lookDownOn(groundAt(Geography::fromStart({-3, 1})), 3);
  const auto changeOver = [&](double from, double seconds) {
    picture_.time = from;
    const gfx::Image before = shoot();
    picture_.time = from + seconds;
    return test::meanDifference(before, shoot());
  };
  const double oneFrame = changeOver(30 * 86400, 1.0 / 60);
  EXPECT_GT(oneFrame, 0);
  EXPECT_LT(oneFrame, 3 * changeOver(1, 1.0 / 60));
  reduceMotion_ = true;
  EXPECT_EQ(changeOver(0, 1), 0);
}

INSTANTIATE_TEST_SUITE_P(EachQuality, PlanetPicture,
                         testing::Values(Quality::low, Quality::medium, Quality::high), [](const auto& test) {
                           return std::string(kQualityNames[static_cast<std::size_t>(test.param)]);
                         });

double lowerThirdLuma(const gfx::Image& image) {
  double sum = 0;
  const int rows = image.size.y / 3;
  for (int y = image.size.y - rows; y < image.size.y; ++y) {
    for (int x = 0; x < image.size.x; ++x) sum += test::luma(test::pixelAt(image, x, y));
  }
  return sum / (rows * image.size.x);
}

TEST(PlanetLight, TheLowerThirdOfThePictureIsReadableEverywhere) {
  test::Studio studio;
  double darkest = 255;
  for (const char* seed : {"7", "2"}) {
    Runner run = test::startRun(std::string("scene planet\nseed ") + seed, studio.device());
    Random random(1);
    for (int i = 0; i < 60; ++i) {
      const glm::dvec3 place = random.direction() - Geography::start() * 0.5;  // more of them by night
      run.scene().act("planet.teleport", std::array{place.x, place.y, place.z});
      run.runUntil(run.time() + 0.5);
      darkest = std::min(darkest, lowerThirdLuma(studio.shoot(run.scene(), {160, 90}, Quality::low)));
    }
  }
  RecordProperty("darkest", static_cast<int>(darkest));
  EXPECT_GE(darkest, 55);
}

}  // namespace
}  // namespace tinyworlds::planet

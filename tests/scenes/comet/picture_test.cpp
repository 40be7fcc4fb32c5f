#include <gtest/gtest.h>

#include "scenes/comet/comet_run.h"
#include "scenes/comet/view/star_catalogue.h"
#include "scenes/comet/view/tail_image.h"
#include "scenes/comet/world/almanac/astronomy.h"
#include "scenes/comet/world/teaching_pass.h"

namespace tinyworlds::comet {
namespace {

constexpr glm::ivec2 kPictureSize{640, 360};

class CometPicture : public testing::Test {
 protected:
  struct Picture {
    gfx::Image image;
    Camera camera;
    glm::dvec3 nucleus;

    [[nodiscard]] glm::ivec2 pixelOf(const glm::dvec3& offset) const {
      return {camera.project(nucleus + offset, 16.0 / 9).value_or(glm::dvec2(0)) * glm::dvec2(kPictureSize)};
    }
    [[nodiscard]] glm::dvec3 colourAt(const glm::dvec3& offset) const {
      return test::pixelAt(image, pixelOf(offset).x, pixelOf(offset).y);
    }
  };

  Picture take(const std::string& script, double seconds = 7.5, Quality quality = Quality::medium) {
    Runner runner = startComet(script, studio_.device());
    runner.runUntil(seconds);
    return {studio_.shoot(runner.scene(), kPictureSize, quality), runner.scene().camera(),
            test::Row(runner.scene()).vec("")};
  }

  test::Studio studio_;
};

// At perihelion the Sun is toward -x and the comet moves toward -z.
constexpr glm::dvec3 kInIonTail(0.7, 0, 0);
constexpr glm::dvec3 kInDustTail(0.3, 0, 0.3);

TEST_F(CometPicture, HasABlueTailACreamTailAndAGreenHeadAtEveryQuality) {
  for (const Quality quality : {Quality::low, Quality::medium, Quality::high}) {
    const Picture picture = take("", 7.5, quality);
    const glm::dvec3 ion = picture.colourAt(kInIonTail);
    EXPECT_GT(ion.b, 110);
    EXPECT_GT(ion.b, 1.6 * ion.r);
    const glm::dvec3 dust = picture.colourAt(kInDustTail);
    EXPECT_GT(dust.r, 130);
    EXPECT_GT(dust.r, 1.1 * dust.b);
    const glm::dvec3 coma = picture.colourAt({-0.03, 0, -0.02});
    EXPECT_GT(coma.g, 1.2 * coma.r);
    EXPECT_GT(coma.g, 130);
    EXPECT_LT(test::luma(picture.colourAt({0.4, 0, -0.4})), 60);
  }
}

TEST_F(CometPicture, EachSwitchDarkensItsOwnTail) {
  const Picture noIons = take("set comet.ion=off");
  EXPECT_LT(noIons.colourAt(kInIonTail).b, 60);
  EXPECT_GT(noIons.colourAt(kInDustTail).r, 130);
  const Picture noDust = take("set comet.dust=off");
  EXPECT_GT(noDust.colourAt(kInIonTail).b, 110);
  EXPECT_LT(noDust.colourAt(kInDustTail).r, 60);
}

TEST_F(CometPicture, IsTheSameAtSpeedThreeAndWithTenTimesTheParticles) {
  const Picture usual = take("");
  EXPECT_LT(test::meanDifference(usual.image, take("set comet.speed=3", 2.5).image), 0.1);
  EXPECT_LT(test::meanDifference(usual.image, take("set comet.particles=110000").image), 0.3);
}

TEST_F(CometPicture, TheLoopRestartsUnseen) {
  EXPECT_LT(test::meanDifference(take("", 15 - kTick).image, take("", 15 + kTick).image), 0.2);
}

TEST_F(CometPicture, TheTailIsDrawnWithTheNucleusOffScreen) {
  const std::string view = "set comet.name=neowise\nset comet.view=earth\n";
  const std::string moves = "0 drag 0 0.1\n0 zoom 16";
  const Picture picture = take(view + moves, 0.1);
  EXPECT_GT(picture.pixelOf({}).y, kPictureSize.y);
  EXPECT_GT(test::meanDifference(picture.image, take(view + "set comet.dust=off\n" + moves, 0.1).image), 30);
}

TEST_F(CometPicture, NeowiseHangsBelowTheBigDipper) {
  const Picture picture = take("set comet.name=neowise\nset comet.view=earth\nset comet.dust=off", 0);
  // Dubhe, Megrez and Alkaid, in degrees.
  for (const glm::dvec2& star : {glm::dvec2(165.932, 61.751), {183.857, 57.033}, {206.885, 49.313}}) {
    const glm::dvec2 a = glm::radians(star);
    const glm::dvec3 direction =
        glm::dvec3(std::cos(a.y) * std::cos(a.x), std::cos(a.y) * std::sin(a.x), std::sin(a.y)) *
        equatorialFromEcliptic();
    const glm::dvec3 offset = picture.camera.position + direction - picture.nucleus;
    ASSERT_GT(picture.pixelOf(offset).y, 0);
    EXPECT_LT(picture.pixelOf(offset).y, picture.pixelOf({}).y);
    EXPECT_GT(test::luma(picture.colourAt(offset)), 200);
  }
}

TEST_F(CometPicture, DrawsEveryOverlayAtAnySizeWithoutAGlError) {
  for (const char* comet :
       {"", "set comet.name=borisov\n", "set comet.name=encke\nset comet.date=0001-01-01\n"}) {
    for (const char* view : {"set comet.view=space\n", "set comet.view=earth\n"}) {
      Runner runner =
          startComet(std::string(comet) + view +
                         "set comet.grid=on\nset comet.areas=on\nset comet.dots=on\nset comet.pool_strip=on",
                     studio_.device());
      runner.runUntil(1);
      for (const glm::ivec2 size : {glm::ivec2(1, 1), glm::ivec2(90, 200)}) {
        EXPECT_GT(test::luma(test::pixelAt(studio_.shoot(runner.scene(), size, Quality::low), 0, 0)), 0);
      }
    }
  }
}

TEST(TailImage, NoSingleGrainStandsOutOfTheDust) {
  const Settings settings;
  TeachingPass pass(settings);
  pass.restart(7);
  for (int tick = 0; tick < 900; ++tick) pass.tick();
  const Moment moment = pass.moment(1, Viewpoint::space);
  TailImage image;
  image.gather(pass.tails(moment), moment, {1, 5, 0});
  image.develop(moment);
  const std::span<const glm::vec2> cells = image.pixels();
  int checked = 0;
  for (std::size_t i = 2; i + 2 < cells.size(); ++i) {
    const std::size_t ring = i % PolarGrid::kRings;
    if (ring < 10 || cells[i].x < 0.1F) continue;  // in the coma, or too faint to see
    ASSERT_LT(cells[i].x, 1.2F * std::max(cells[i - 2].x, cells[i + 2].x));
    ++checked;
  }
  EXPECT_GT(checked, 3000);
}

TEST(TailImage, ASecondThreadChangesNeitherTail) {
  Settings settings;
  settings.tails.particles = 600000;
  TeachingPass pass(settings);
  pass.restart(7);
  const Moment moment = pass.moment(1, Viewpoint::space);
  const auto pixelsOf = [&](const TailState& tails) {
    TailImage image;
    image.gather(tails, moment, {1, 5, 0});
    image.develop(moment);
    return std::vector(image.pixels().begin(), image.pixels().end());
  };
  // With one ion more than the threshold, and that one dark, only the number of threads differs.
  TailState tails = pass.tails(moment);
  ASSERT_GT(tails.ions.pool.size(), TailImage::kIonsForOneThread);
  tails.ions.pool.truncate(TailImage::kIonsForOneThread + 1);
  tails.ions.pool[kWeight][TailImage::kIonsForOneThread] = 0;
  const std::vector<glm::vec2> byTwo = pixelsOf(tails);
  tails.ions.pool.truncate(TailImage::kIonsForOneThread);
  EXPECT_TRUE(byTwo == pixelsOf(tails));
  EXPECT_GT(std::ranges::count_if(byTwo, [](glm::vec2 light) { return light.x > 0.1F && light.y > 0.1F; }),
            100);
}

TEST(StarCatalogue, BeginsWithSiriusAndEndsAtMagnitudeSix) {
  const std::vector<Star> stars = realStars();
  ASSERT_EQ(stars.size(), 5044U);
  EXPECT_LT(degreesBetween(stars.front().direction, {-0.18746, 0.93922, -0.28763}), 0.01);
  EXPECT_NEAR(stars.front().magnitude, -1.44, 0.03);
  EXPECT_EQ(stars.back().magnitude, 6);
}

}  // namespace
}  // namespace tinyworlds::comet

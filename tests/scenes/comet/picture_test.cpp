#include <gtest/gtest.h>

#include <glm/packing.hpp>

#include "scenes/comet/comet_run.h"
#include "scenes/comet/view/star_catalogue.h"
#include "scenes/comet/view/tail_image.h"
#include "scenes/comet/world/almanac/astronomy.h"
#include "scenes/comet/world/photometry.h"
#include "scenes/comet/world/teaching_pass.h"
#include "techniques/noise.h"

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

TEST_F(CometPicture, HasABlueTailACreamTailAndAWhiteHeadInAGreenHaloAtEveryQuality) {
  for (const Quality quality : {Quality::low, Quality::medium, Quality::high}) {
    const Picture picture = take("", 7.5, quality);
    const glm::dvec3 ion = picture.colourAt(kInIonTail);
    EXPECT_GT(ion.b, 110);
    EXPECT_GT(ion.b, 1.6 * ion.r);
    const glm::dvec3 dust = picture.colourAt(kInDustTail);
    EXPECT_GT(dust.r, 130);
    EXPECT_GT(dust.r, 1.1 * dust.b);
    const glm::dvec3 head = picture.colourAt({});
    EXPECT_GT(std::min({head.r, head.g, head.b}), 220);
    const glm::dvec3 halo = picture.colourAt({-0.09, 0, 0});  // sunward of the head; it is only faintly green
    EXPECT_GT(halo.g, 1.1 * halo.r);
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

TEST_F(CometPicture, WhatIsKeptBetweenFramesIsNeverStale) {
  Runner runner = startComet("set comet.name=neowise\nset comet.view=ground", studio_.device());
  const auto shoot = [&] { return studio_.shoot(runner.scene(), {160, 90}); };
  gfx::Image before = shoot();
  for (const event::Set& change : {event::Set{"comet.hours", "0.3"},
                                   {"comet.exposure", "1"},
                                   {"comet.focal_length", "50"},
                                   {"comet.view", "space"},
                                   {"comet.dots", "on"},
                                   {"comet.dots", "off"},
                                   {"comet.particles", "300"},
                                   {"comet.ion", "off"},
                                   {"comet.name", "halley"}}) {
    runner.submit(change);
    runner.tick();
    const gfx::Image after = shoot();
    EXPECT_GT(test::meanDifference(after, before), 0) << change.key;
    runner.scene().releaseGraphics();
    before = shoot();
    EXPECT_EQ(test::meanDifference(after, before), 0) << change.key;
  }
}

TEST_F(CometPicture, TheLoopRestartsUnseen) {
  EXPECT_LT(test::meanDifference(take("", 15 - kTick).image, take("", 15 + kTick).image), 0.2);
}

TEST_F(CometPicture, TheTailIsDrawnWithTheNucleusOffScreen) {
  const std::string view = "set comet.name=neowise\nset comet.view=earth\n";
  const std::string moves = "0 drag 0 0.1\n0 zoom 16";
  const Picture picture = take(view + moves, 0.1);
  EXPECT_GT(picture.pixelOf({}).y, kPictureSize.y);
  // The dust comes in at the bottom left.
  const gfx::Image bare = take(view + "set comet.dust=off\n" + moves, 0.1).image;
  for (const glm::ivec2 at : {glm::ivec2(160, 345), {125, 310}})
    EXPECT_GT(
        test::luma(test::pixelAt(picture.image, at.x, at.y)) - test::luma(test::pixelAt(bare, at.x, at.y)),
        30);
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
    for (const char* view : {"set comet.view=space\n", "set comet.view=earth\n", "set comet.view=ground\n",
                             "set comet.view=orbit\n"}) {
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

TEST_F(CometPicture, AFaintCometShowsOnlyWhenEnhanced) {
  const std::string encke = "set comet.name=encke\nset comet.view=earth\nset comet.date=2024-03-01\n";
  EXPECT_LT(test::luma(take(encke, 0.1).colourAt({})), 50);
  EXPECT_GT(test::luma(take(encke + "set comet.enhance=on", 0.1).colourAt({})), 150);
}

TEST_F(CometPicture, ARealCometWithNoDustLeavesTheSkyDark) {
  for (const std::string view : {"space", "earth", "ground"}) {
    const std::string halley = "set comet.name=halley\nset comet.view=" + view + "\n";
    const gfx::Image bare = take(halley + "set comet.dust=off", 0.1).image;
    EXPECT_LT(test::meanDifference(bare, take(halley, 0.1).image), 5) << view;
  }
}

TEST_F(CometPicture, FromTheGroundTwilightFadesUpwardAndTheLandIsDark) {
  const Picture picture = take("set comet.name=tsuchinshan\nset comet.view=ground", 0.1);
  const auto skyAt = [&](double fromTop) {
    return test::pixelAt(picture.image, kPictureSize.x / 2 + 60, static_cast<int>(fromTop * kPictureSize.y));
  };
  EXPECT_GT(skyAt(0.1).b, 1.3 * skyAt(0.1).r);
  EXPECT_GT(skyAt(0.78).r, skyAt(0.78).b);
  EXPECT_GT(test::luma(skyAt(0.78)), 2 * test::luma(skyAt(0.1)));
  EXPECT_LT(test::luma(skyAt(0.99)), 15);
  EXPECT_GT(test::luma(picture.colourAt({})), 180);
}

std::vector<glm::vec2> tailPixels(const TeachingPass& pass, std::size_t threads, double flux = 1) {
  const Moment moment = pass.moment(1, Viewpoint::space);
  TailImage image(threads);
  image.gather(PolarGrid(moment, {1, 5, 0}, {.blur = 2e-3, .samples = 120000}), moment, pass.tails(moment),
               nullptr);
  image.develop(moment, flux, flux);
  std::vector<glm::vec2> light(image.pixels().size());
  std::ranges::transform(image.pixels(), light.begin(),
                         [](std::uint32_t halves) { return glm::unpackHalf2x16(halves); });
  return light;
}

TEST(TailImage, NoSingleGrainStandsOutOfTheDust) {
  const Settings settings;
  TeachingPass pass(settings);
  pass.restart(7);
  for (int tick = 0; tick < 900; ++tick) pass.tick();
  const Moment moment = pass.moment(1, Viewpoint::space);
  World world(std::make_shared<CometLibrary>());
  const std::vector<glm::vec2> cells =
      tailPixels(pass, 1, Photometry(world, moment, {1, 5, 0}, std::nullopt).dust);
  int checked = 0;
  for (std::size_t i = 2; i + 2 < cells.size(); ++i) {
    const std::size_t ring = i % PolarGrid::Request().rings;
    if (ring < 10 || cells[i].x < 0.1F) continue;  // in the coma, or too faint to see
    ASSERT_LT(cells[i].x, 1.2F * std::max(cells[i - 2].x, cells[i + 2].x));
    ++checked;
  }
  EXPECT_GT(checked, 3000);
}

TEST(TailImage, TheNumberOfThreadsChangesNeitherTail) {
  Settings settings;
  settings.tails.particles = 600000;
  TeachingPass pass(settings);
  pass.restart(7);
  const std::vector<glm::vec2> byFour = tailPixels(pass, 4);
  EXPECT_TRUE(byFour == tailPixels(pass, 1));
  EXPECT_GT(std::ranges::count_if(byFour, [](glm::vec2 light) { return light.x > 0.1F && light.y > 0.1F; }),
            100);
}

// Aperture photometry on the image that is drawn: the light of its cells within the head, and the gas.
TEST(TailImage, TheHeadHoldsTheLightOfItsPredictedMagnitude) {
  for (const char* name : {"neowise", "hale-bopp", "tsuchinshan", "halley", "encke"}) {
    World world(std::make_shared<CometLibrary>());
    world.restart(7);
    world.setName(name);
    world.settings.view = Viewpoint::earth;
    world.reopenComet();
    const Subject& comet = world.subject();
    const Moment moment = comet.moment(1, Viewpoint::earth);
    const Photometry light(world, moment, moment.earth, std::nullopt);
    const PolarGrid grid(moment, moment.earth,
                         {.rings = 256, .blur = 5e-5, .farthest = 0.03, .samples = 700000});
    TailImage image(1);
    image.gather(grid, moment, comet.tails(moment), nullptr);
    image.develop(moment, light.dust, 0);
    double flux = light.gas;
    for (std::size_t i = 0; i < image.pixels().size(); ++i) {
      const auto ring = static_cast<int>(i % 256);
      const double angle = 2 * std::atan(grid.ringDistance(ring + 0.5));
      if (angle * grid.distance < kHeadRadius * moment.comaRadius)
        flux += glm::unpackHalf2x16(image.pixels()[i]).x * grid.cellSolidAngle(ring);
    }
    const std::optional<double> predicted = predictedMagnitude(world.real()->record(), world.real()->date(1));
    EXPECT_NEAR(-2.5 * std::log10(flux / light.exposure), predicted.value_or(99), 0.35) << name;
  }
}

TEST(StarCatalogue, BeginsWithSiriusAndHoldsTheStarsOfTheNakedEye) {
  const std::vector<Star> stars = realStars();
  EXPECT_LT(degreesBetween(stars.front().direction, {-0.18746, 0.93922, -0.28763}), 0.01);
  EXPECT_NEAR(stars.front().magnitude, -1.44, 0.03);
  EXPECT_TRUE(std::ranges::is_sorted(stars, {}, &Star::magnitude));
  EXPECT_EQ(std::ranges::count_if(stars, [](const Star& star) { return star.magnitude <= 6; }), 5044);
  EXPECT_EQ(stars.back().magnitude, 9);
}

TEST(StarField, CollectsEveryRealStarInView) {
  const std::vector<Star> all = realStars();
  StarField field;
  Random random(4);
  for (int view = 0; view < 60; ++view) {
    const glm::vec3 forward(random.direction());
    const glm::vec3 right = glm::normalize(glm::cross(forward, glm::vec3(random.direction())));
    const float zoom = std::exp(random.between(-1.0F, 4.0F));
    const glm::mat3 clipFromSky =
        glm::transpose(glm::mat3(right * zoom, glm::cross(right, forward) * (2 * zoom), forward));
    const auto inView = [&](const Star& star) {
      const glm::vec3 clip = clipFromSky * star.direction;
      return star.magnitude <= 8 && std::max(std::abs(clip.x), std::abs(clip.y)) < clip.z;
    };
    ASSERT_EQ(std::ranges::count_if(field.collect(clipFromSky, 8), inView),
              std::ranges::count_if(all, inView))
        << view;
  }
}

TEST(StarField, WhatItKeepsDoesNotDependOnEarlierViews) {
  const auto magnitudes = [](std::span<const Star> stars) {
    std::vector<float> list;
    for (const Star& star : stars) list.push_back(star.magnitude);
    return list;
  };
  const glm::mat3 toPole({5, 0, 0}, {0, 5, 0}, {0, 0, 1});
  const auto lookNorth = [&](StarField& field) { return magnitudes(field.collect(toPole, 9.5F)); };
  StarField field;
  const std::vector<float> north = lookNorth(field);
  ASSERT_GT(north.size(), 1000U);
  EXPECT_EQ(lookNorth(field), north);
  EXPECT_NE(magnitudes(field.collect(glm::mat3({0, 0, 1}, {5, 0, 0}, {0, 5, 0}), 9.5F)), north);
  EXPECT_EQ(lookNorth(field), north);
  EXPECT_LT(field.collect(toPole, 8).size(), north.size() / 2);
  EXPECT_EQ(lookNorth(field), north);
}

}  // namespace
}  // namespace tinyworlds::comet

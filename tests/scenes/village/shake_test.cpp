#include <fmt/format.h>
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <glm/geometric.hpp>

#include "scenes/village/view/motion.h"
#include "scenes/village/view/shapes/villagers.h"
#include "scenes/village/world/world.h"
#include "support/run.h"

namespace tinyworlds::village {
namespace {

using test::Row;
using test::startRun;

constexpr double kFirstLanding = 0.8087;  // sqrt(2 * 8.5 / 26)

bool samePose(const Camera& a, const Camera& b) {
  return a.position == b.position && a.forward == b.forward && a.up == b.up;
}

void runFor(World& world, double seconds) {
  for (int i = 0; i < static_cast<int>(seconds * kTicksPerSecond); ++i) world.tick({});
}

void clickOn(World& world, glm::vec2 place) {
  Input input;
  input.click = Click{world.camera().rest().project(onGround(place), 1.5).value_or(glm::dvec2(0)), 1.5};
  world.tick(input);
}

// How often the camera's sideways motion reverses in the half second after the landing, seen at 60 Hz.
int reversals(const std::string& settings) {
  Runner run = startRun("scene village\n" + settings);
  int count = 0;
  double last = 0;
  double lastStep = 0;
  for (int frame = 0; frame < 30; ++frame) {
    run.runUntil(0.85 + frame / 60.0);
    const double step = run.scene().camera().position.x - last;
    count += step * lastStep < 0 ? 1 : 0;
    last += step;
    lastStep = step;
  }
  return count;
}

TEST(Acceptance, TheLandingShakesThePictureAndItSettlesWithinASecond) {
  Runner run = startRun("scene village");
  const Camera rest = run.scene().camera();
  run.runUntil(kFirstLanding - kTick);
  EXPECT_TRUE(samePose(run.scene().camera(), rest));
  double widest = 0;
  while (run.time() < kFirstLanding + 0.9) {
    run.tick();
    widest = std::max(widest, glm::distance(run.scene().camera().position, rest.position));
  }
  EXPECT_GT(widest, 0.2);
  EXPECT_TRUE(samePose(run.scene().camera(), rest));
}

TEST(Acceptance, TheBarJumpsUpAndFallsQuickly) {
  Runner run = startRun("scene village");
  const auto barAt = [&](double time) {
    run.runUntil(time);
    Hud hud;
    run.scene().describe({}, hud);
    return hud.readouts.at(0).bar.value_or(-1);
  };
  EXPECT_EQ(barAt(0.8), 0);
  EXPECT_GT(barAt(kFirstLanding + kTick), 0.95);
  EXPECT_NEAR(barAt(kFirstLanding + 0.4), 1 - 1.5 * 0.4, 0.02);
  EXPECT_EQ(barAt(kFirstLanding + 0.7), 0);
}

TEST(Acceptance, WithoutSmoothNoiseItRattles) {
  EXPECT_GE(reversals("set shake.smooth=off"), 2 * reversals(""));
}

TEST(Acceptance, AfterAThousandHitsTheCameraIsExactlyWhereItWas) {
  Runner run = startRun("scene village\nset village.auto_drop=off\nset shake.pitch=0.05\nset shake.yaw=0.05");
  const Camera rest = run.scene().camera();
  for (int hit = 0; hit < 1000; ++hit) {
    run.scene().act("village.hit", std::array{0.3});
    run.tick();
    ASSERT_FALSE(samePose(run.scene().camera(), rest));
    ASSERT_LE(Row(run.scene())["trauma"], 1);
  }
  run.runUntil(run.time() + 1);
  EXPECT_TRUE(samePose(run.scene().camera(), rest));
}

TEST(Village, WithoutAutoDropTheCrateWaits) {
  for (const std::string start : {"set village.auto_drop=off", "0 set village.auto_drop=off"}) {
    Runner run = startRun("scene village\n" + start + "\n5 do village.drop");
    for (run.tick(); run.time() < 5; run.tick()) {
      ASSERT_EQ(Row(run.scene())["crate_y"], kCrateSide / 2);
      ASSERT_EQ(Row(run.scene())["trauma"], 0);
    }
    run.runUntil(5.5 - kTick);  // the tick that ends at 5 s is the first of the fall
    EXPECT_NEAR(Row(run.scene())["crate_y"], kCrateSide / 2 + 8.5 - 13 * 0.25, 1e-6);
  }
}

TEST(Village, EveryTapLandsACrateAndTheirHitsAddUp) {
  for (const bool stack : {true, false}) {
    std::string script = fmt::format(
        "scene village\nset village.auto_drop=off\nset shake.power=0.1\nset shake.decay=0.1\nset "
        "shake.stack={}\n",
        stack);
    for (int tap = 0; tap < 8; ++tap) script += fmt::format("{} tap jump\n", 1 + 0.1 * tap);
    Runner run = startRun(script);
    run.runUntil(2 - kTick);
    EXPECT_NEAR(Row(run.scene())["crate_y"], kCrateSide / 2 + 8.5 - 13 * 0.3 * 0.3, 1e-6);  // the last tap's
    run.runUntil(2.52);
    // A crate beside the plaza's middle hits up to a quarter less hard.
    const double trauma = Row(run.scene())["trauma"];
    EXPECT_LE(trauma, stack ? 0.8 - 0.07 : 0.1);
    EXPECT_GE(trauma, stack ? 0.6 - 0.07 : 0.07);
  }
}

TEST(Village, CratesInTheAirTogetherDoNotTouchAndOnlyTheNewestStays) {
  const Settings settings{.autoDrop = false};
  World world(settings, 1);
  for (int tap = 0; tap < 60; ++tap) {
    world.dropOnPlaza();
    for (const Crate& crate : world.crates()) {
      if (!crate.falling || &crate == &world.crate()) continue;
      ASSERT_GT(glm::distance(crate.place, world.crate().place), kCrateSide) << tap;
    }
    runFor(world, 0.15);
  }
  runFor(world, 2);
  EXPECT_EQ(world.impacts().front().number, 60U);
  EXPECT_EQ(world.crates().size(), 1U);
}

TEST(Village, APowerOfZeroOutlastsSceneSwitchesAndRestarts) {
  Runner run = startRun("scene village\n0 set shake.power=0\n1 scene planet\n1.1 scene village\n1.2 restart");
  const Camera rest = run.scene().camera();
  while (run.time() < 6) {
    run.tick();
    ASSERT_TRUE(run.scene().info().id != "village" || samePose(run.scene().camera(), rest));
  }
}

TEST(Village, AClickMeansTheSamePlaceAtFullTrauma) {
  const Settings settings{.autoDrop = false};
  World calm(settings, 1);
  World shaken(settings, 1);
  shaken.hit(1);
  shaken.tick({});
  clickOn(calm, {1, -0.5F});
  clickOn(shaken, {1, -0.5F});
  EXPECT_GT(shaken.camera().distanceFromRest(), 0);
  EXPECT_EQ(shaken.crate().place, calm.crate().place);
  EXPECT_LT(glm::distance(calm.crate().place, {1, -0.5F}), 1e-4);
}

TEST(Village, FartherLandingsShakeLess) {
  const auto traumaFrom = [](glm::vec2 place) {
    const Settings settings{.autoDrop = false};
    World world(settings, 1);
    clickOn(world, place);
    runFor(world, 0.82);
    return world.camera().trauma();
  };
  EXPECT_LT(traumaFrom({0, -1.2F}), traumaFrom({0, 0}) - 0.1);
  EXPECT_LT(traumaFrom({0, -2.6F}), traumaFrom({0, -1.2F}) - 0.1);
}

RC_GTEST_PROP(Village, ACrateLandsOnlyWhereThereIsRoom, (std::uint32_t seed)) {
  Random random(seed);
  const Layout layout(seed);
  const glm::vec2 wanted{random.between(-10.0F, 10.0F), random.between(-10.0F, 10.0F)};
  const std::optional<glm::vec2> place = layout.roomForCrate(wanted);
  RC_ASSERT(place.has_value() == (layout.toRim(wanted) < 0));
  const glm::vec2 at = place.value_or(glm::vec2(0));
  RC_ASSERT(std::min({layout.toObstacle(at), layout.toWater(at), -layout.toRim(at)}) >
            kCrateSide / std::sqrt(2.0F));
}

TEST(Village, AKickThrowsTheCameraDownAndEndsAtRest) {
  Settings settings;
  settings.camera.kind = ShakeKind::kick;
  World world(settings, 1);
  runFor(world, kFirstLanding + 0.06);
  const Camera rest = world.camera().rest();
  const glm::dvec3 offset = world.camera().shaken(1).position - rest.position;
  EXPECT_GT(glm::length(offset), 0.2);
  EXPECT_LT(glm::dot(glm::normalize(offset), rest.up), -0.99);
  runFor(world, settings.camera.kick.duration);
  EXPECT_TRUE(samePose(world.camera().shaken(1), rest));
}

TEST(Village, ARumbleHoldsItsLevelThroughLandings) {
  const auto meanOffset = [](double level) {
    Settings settings;
    settings.camera.kind = ShakeKind::rumble;
    settings.camera.rumble = level;
    World world(settings, 1);
    double sum = 0;
    for (int i = 0; i < 1200; ++i) {
      world.tick({});
      sum += world.camera().distanceFromRest();
    }
    return sum / 1200;
  };
  EXPECT_EQ(meanOffset(0), 0);
  EXPECT_NEAR(meanOffset(0.3) / meanOffset(0.6), 0.5, 0.02);
}

TEST(Village, ALandingThrowsDustAndPebblesAndStartlesTheDoves) {
  const Settings settings;
  World world(settings, 1);
  const test::Studio studio;
  const Figures figures(nullptr, gfx::kQualityTable[0]);
  const auto count = [](const gfx::RenderScene& scene, const gfx::Drawable& drawable) {
    return std::ranges::count(scene.items(), &drawable, &gfx::RenderScene::Item::drawable);
  };
  gfx::RenderScene before;
  gfx::RenderScene after;
  runFor(world, 0.7);
  addMotion(before, figures, world, {}, true);
  runFor(world, 0.7);
  addMotion(after, figures, world, {}, true);
  EXPECT_EQ(count(before, figures.wing) + count(before, figures.pebble), 0);
  EXPECT_EQ(count(before, figures.dustRing) + count(before, figures.carrot), 0);
  EXPECT_EQ(count(after, figures.dustRing), 1);
  EXPECT_GT(count(after, figures.carrot), 4);
  EXPECT_EQ(count(after, figures.wing), 2 * count(after, figures.dove));
  EXPECT_GT(count(after, figures.pebble), 10);
  EXPECT_GT(after.sprites.size(), before.sprites.size() + 15);
}

// The simulation knows nothing of them.
TEST(Village, NoCrateCanLandOnAVillager) {
  constexpr float kVillagerRadius = 0.15F;
  for (const std::uint32_t seed : {1U, 7U, 12U}) {
    const Layout layout(seed);
    for (const Villager villager : kVillagers) {
      const glm::vec2 feet = flat(standOf(villager, layout).feet);
      for (int i = 0; i < 60; ++i) {
        const auto step = static_cast<float>(i);
        const auto crate = layout.roomForCrate(feet + heading(2.4F * step) * (0.025F * step));
        ASSERT_GT(glm::distance(crate.value_or(feet), feet), kCrateSide * 0.7071F + kVillagerRadius) << seed;
      }
    }
  }
}

TEST(Village, AfterThirtyDaysTheFallAndTheBreezeKeepTheirFineSteps) {
  constexpr double kMonth = 30 * 86400.0;
  const Settings settings;
  World fresh(settings, 1);
  World old(settings, 1, kMonth);
  runFor(fresh, 0.9);
  runFor(old, 0.9);
  EXPECT_EQ(old.camera().trauma(), fresh.camera().trauma());
  EXPECT_NEAR(old.crate().squash(old.time()), fresh.crate().squash(fresh.time()), 1e-6);
  const test::Studio studio;
  const Figures figures(nullptr, gfx::kQualityTable[0]);
  gfx::RenderScene earlier;
  gfx::RenderScene later;
  addMotion(earlier, figures, old, {.blend = 0}, true);
  addMotion(later, figures, old, {.blend = 1}, true);
  EXPECT_NEAR(later.wind.time - earlier.wind.time, kTick, 1e-5);
}

}  // namespace
}  // namespace tinyworlds::village

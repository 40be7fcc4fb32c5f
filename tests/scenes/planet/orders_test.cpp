#include <gtest/gtest.h>

#include <algorithm>

#include "scenes/planet/planet_run.h"
#include "techniques/noise.h"

namespace tinyworlds::planet {
namespace {

TEST(Orders, TheAntipodeIsReachedOnAHundredPlanets) {
  for (std::uint32_t seed = 0; seed < 100; ++seed) {
    WorldRun run(seed);
    run.world.walkTo(-Geography::start());
    ASSERT_EQ(run.finishJourney(30), Journey::arrived) << seed;
    ASSERT_LT(run.distanceTo(-Geography::start()), 0.001) << seed;
  }
}

TEST(Orders, NearTargetsAreReachedAtTheSlidersExtremesAndThenItStandsStill) {
  WorldRun run;
  for (const double speed : {0.05, 3.0, 6.0}) {
    for (const double turnSpeed : {0.5, 6.0}) {
      run.settings.walker = {.walkSpeed = speed, .turnSpeed = turnSpeed};
      for (int i = 0; i < 16; ++i) {
        run.world.teleport(Geography::start(), Geography::startFacing());
        const double distance = 0.04 * i;  // from the walker's own feet outward
        const glm::dvec3 target =
            advanced(turned(run.world.walker().pose, 2.4 * i), distance / kSeaRadius).up;
        const double before = run.world.distanceWalked();
        run.world.walkTo(target);
        ASSERT_EQ(run.finishJourney(25), Journey::arrived);
        const glm::dvec3 end = run.world.feet();
        run.wait(0.2);
        EXPECT_EQ(run.world.feet(), end);
        EXPECT_LT(run.distanceTo(target), 0.001);
        EXPECT_LE(run.world.distanceWalked() - before, 1.3 * distance + 1e-9);
      }
    }
  }
}

TEST(Orders, GoesRoundTheBay) {
  WorldRun run;
  const Bay bay = Geography::bay();
  run.world.teleport(bay.nearShore);
  run.world.walkTo(bay.farShore);
  EXPECT_EQ(run.finishJourney(), Journey::arrived);
  EXPECT_GT(run.world.distanceWalked(), surfaceDistance(bay.nearShore, bay.farShore) + 1);
}

TEST(Orders, ATargetAtSeaEndsOnTheNearestShore) {
  WorldRun run;
  const glm::dvec3 target = Geography::fromStart({-3.7, 0.7});
  run.world.walkTo(target);
  EXPECT_EQ(run.finishJourney(), Journey::unreachable);
  EXPECT_NEAR(run.distanceTo(target),
              surfaceDistance(target, run.world.surroundings().nearestFreePlace(target)), 0.15);
}

TEST(Orders, ATargetInATreeEndsBesideItsTrunk) {
  WorldRun run;
  const Geography& geography = run.world.landscape().geography();
  const auto tree = std::ranges::find_if(geography.props(), [&](const Prop& prop) {
    return isTree(prop.kind) && std::abs(geography.pathOffset(prop.up)) < 1.6;
  });
  ASSERT_NE(tree, geography.props().end());
  run.world.walkTo(tree->up);
  EXPECT_EQ(run.finishJourney(), Journey::unreachable);
  EXPECT_NEAR(run.distanceTo(tree->up), tree->radius + kWalkerRadius + 0.04, 0.04);
}

TEST(Orders, ATargetOnAnIslandEndsOnTheCoast) {
  for (std::uint32_t seed = 0; seed < 20; ++seed) {
    WorldRun run(seed);
    const RouteMap& map = run.world.landscape().routeMap();
    const auto island = std::ranges::find_if(map.cells(), [&](const RouteMap::Cell& cell) {
      return cell.region != RouteMap::kNone && map.regionSize(cell.region) > 30 &&
             map.regionSize(cell.region) < 2000;
    });
    if (island == map.cells().end()) continue;
    run.world.walkTo(glm::normalize(glm::dvec3(island->place)));
    EXPECT_EQ(run.finishJourney(), Journey::unreachable);
    EXPECT_LT(run.world.landscape().signedDistanceAt(run.world.walker().pose.up), 0.1);
    return;
  }
  FAIL() << "no planet has an island";
}

// Targets on, beside and between the turntables are the hard ones: there the floor changes on the way.
TEST(Orders, EveryFreeTargetAtTheTurntablesIsReachedAtAnySetting) {
  WorldRun run;
  Random random(5);
  const auto oneOf = [&](std::initializer_list<double> values) {
    return values.begin()[random.below(values.size())];
  };
  for (int trial = 0; trial < 120; ++trial) {
    run.settings.walker = {
        .walkSpeed = oneOf({0.5, 2.1, 6}), .turnSpeed = oneOf({0.5, 6}), .gravity = oneOf({1, 25})};
    run.settings.spin = oneOf({-3, 0, 0.6, 3});
    run.settings.carry.leave = static_cast<LeaveRule>(random.below(5));
    const glm::dvec3 target = run.fromAxis(random.below(2), random.direction(), random.between(0.0, 3.1)).up;
    if (!run.world.surroundings().isFree(target)) continue;
    const int deck = run.world.landscape().deckAt(target);
    const Anchored anchored = run.world.turntables().anchor(target, deck);
    const bool fromLand = run.world.walker().floor.id == kLandId;
    run.world.walkTo(target);
    for (int tick = 0; tick < 20000 && run.world.pilot().journey() == Journey::walking; ++tick) {
      run.world.tick({});
      const int floor = run.world.carry().floor;
      ASSERT_TRUE(!fromLand || floor == kNoPlatform || floor == deck)
          << "crossed a turntable in trial " << trial;
    }
    ASSERT_EQ(run.world.pilot().journey(), Journey::arrived) << trial;
    ASSERT_LT(run.distanceTo(run.world.turntables().locate(anchored)), 0.15) << trial;
  }
}

TEST(Orders, VisitBoardsTheFastestTurntableAtTheSlowestWalk) {
  WorldRun run;
  run.settings.walker = {.walkSpeed = 0.05, .turnSpeed = 0.5};
  run.settings.spin = 3;
  run.world.visitTurntable();
  EXPECT_EQ(run.finishJourney(), Journey::arrived);
  EXPECT_EQ(run.world.carry().floor, 0);
}

TEST(Orders, WanderingWaitsForTheOrderAndYieldsToAKey) {
  WorldRun run;
  run.settings.wander = true;
  run.world.walkTo(-Geography::start());
  EXPECT_EQ(run.finishJourney(), Journey::arrived);
  run.wait(5.9);
  EXPECT_LT(run.distanceTo(-Geography::start()), 0.001);
  const double walked = run.world.distanceWalked();
  run.wait(10);
  EXPECT_GT(run.world.distanceWalked(), walked + 8);
  run.world.tick(holding(Button::left));
  const glm::dvec3 stopped = run.world.feet();
  run.wait(5);
  EXPECT_EQ(run.world.feet(), stopped);
}

// Checked against the geography's own list of props, and not through the walker's index of them.
void expectOutsideEverything(const World& world) {
  const glm::dvec3 up = world.walker().pose.up;
  const double feet = world.walker().feetRadius();
  for (const Prop& prop : world.landscape().geography().props()) {
    if (!prop.solid() || glm::dot(up, prop.up) < 0.98 || feet > prop.ground + prop.height - 1e-9) continue;
    ASSERT_GE(glm::distance(up, prop.up) * prop.ground, prop.radius + kWalkerRadius - 1e-9);
  }
  for (const Crate& crate : world.crates().all()) {
    ASSERT_TRUE(feet > crate.top() - 1e-9 || !crate.overlap(up, kWalkerRadius - 1e-9));
    for (const Crate& other : world.crates().all()) ASSERT_TRUE(&crate == &other || !crate.overlaps(other));
  }
}

void giveRandomOrder(WorldRun& run, Random& random) {
  const Crate& crate = run.world.crates()[random.below(static_cast<int>(run.world.crates().all().size()))];
  switch (random.below(8)) {
    case 0: run.world.walkTo(random.direction()); break;
    case 1: run.world.teleport(random.direction()); break;
    case 2: run.world.visitTurntable(); break;
    case 3: run.settings.spin = random.between(-3.0, 3.0); break;
    case 4: run.settings.carry.leave = static_cast<LeaveRule>(random.below(5)); break;
    case 5:
      run.settings.walker = {random.between(0.05, 6.0), random.between(0.5, 6.0), random.between(1.0, 8.0),
                             random.between(1.0, 25.0)};
      break;
    default:
      run.world.teleport(stepTowards(crate.pose.up, random.direction(), 0.07), crate.pose.up);
      run.world.tick(holding(Button::grab, true));
  }
}

TEST(Orders, AnHourOfRandomInputLeavesItUprightDryAndOutsideEverything) {
  WorldRun run;
  run.settings.wander = true;
  Random random(6);
  Input input;
  for (int tick = 0; tick < 3600 * kTicksPerSecond; ++tick) {
    for (ButtonSample& button : input.buttons) {
      const bool flips = random.below(button.held || &button == input.buttons.data() ? 100 : 500) == 0;
      button = {.held = button.held != flips, .pressed = flips && !button.held};
    }
    if (random.below(400) == 0) giveRandomOrder(run, random);
    const glm::dvec3 before = run.world.walker().pose.up;
    run.world.tick(input);

    const WalkerState& walker = run.world.walker();
    ASSERT_NEAR(glm::length(glm::cross(walker.pose.up, walker.pose.forward)), 1, 1e-12) << tick;
    ASSERT_GE(walker.height, 0) << tick;
    ASSERT_TRUE(run.world.landscape().geography().isDry(walker.pose.up)) << tick;
    ASSERT_LT(run.distanceTo(before), 0.5) << tick;
    ASSERT_NO_FATAL_FAILURE(expectOutsideEverything(run.world)) << tick;
  }
  EXPECT_GT(run.world.distanceWalked(), 2000);
}

}  // namespace
}  // namespace tinyworlds::planet

#include <gtest/gtest.h>

#include <algorithm>

#include "scenes/planet/planet_run.h"
#include "scenes/planet/view/shapes/prop_models.h"
#include "techniques/noise.h"

namespace tinyworlds::planet {
namespace {

// Clicks where a point is drawn on the first screen, and waits for the walk to end.
test::Row clickOnPoint(PlanetRun& run, const glm::dvec3& point) {
  const glm::dvec2 at = run.runner.scene().camera().project(point, 16.0 / 9).value_or(glm::dvec2(-1));
  EXPECT_TRUE(at.x > 0 && at.x < 1 && at.y > 0 && at.y < 1);
  run.runner.submit(Click{at, 16.0 / 9});
  for (run.runner.tick(); run.row().word("route") == "walking" && run.runner.time() < 30;) run.runner.tick();
  return run.row();
}

double bearingFrom(const test::Row& row, const glm::dvec3& place) {
  return bearingOf({row.vec("up_"), row.vec("fwd_")}, place);
}

TEST(Clicks, TheDoorTheSailsAndTheLampOfTheFirstScreenAreWalkedTo) {
  const Geography geography(kDefaultSeed, Terrain::hills);
  const std::array<glm::vec3, 3> pointsOnModels{
      {{0, 0.4F, 0.6F}, kSailsHub + glm::vec3(0.7F, 0, 0), kLighthouseLamp}};
  for (std::size_t i = 0; i < pointsOnModels.size(); ++i) {
    const Prop& building = geography.props()[i];
    PlanetRun run("");
    const test::Row row =
        clickOnPoint(run, glm::vec3(propTransform(building) * glm::vec4(pointsOnModels[i], 1)));
    EXPECT_EQ(row.word("route"), "arrived") << i;
    EXPECT_NEAR(glm::distance(row.vec("up_"), building.up) * building.ground,
                building.radius + kWalkerRadius + 0.12, 0.05)
        << i;
    EXPECT_NEAR(bearingFrom(row, building.up), 0, 0.03) << i;
    if (building.kind == PropKind::cottage) {
      EXPECT_GT(glm::dot(tangentAt(building.up, row.vec("up_")), building.facing), 0.9) << "not at the door";
    }
  }
}

TEST(Clicks, ACrateIsFollowedRoundItsTurntableAndCanThenBeGrabbed) {
  for (const double spin : {-3.0, 0.0, 0.6, 3.0}) {
    PlanetRun run(fmt::format("set platform.spin={}", spin));
    const test::Row row = clickOnPoint(run, run.row().vec("crate_"));
    EXPECT_EQ(row.word("route"), "arrived") << spin;
    EXPECT_EQ(row["floor"], 0) << spin;
    EXPECT_NEAR(bearingFrom(row, glm::normalize(row.vec("crate_"))), 0, 0.03) << spin;
    run.runner.submit(event::Press{Button::grab});
    EXPECT_EQ(run.at(run.runner.time() + 0.1)["grabbing"], 1) << spin;
  }
}

TEST(Clicks, EveryPartOfEveryModelIsPicked) {
  const Landscape landscape(kDefaultSeed, Terrain::hills);
  const Surroundings surroundings(landscape);
  for (int kind = 0; kind < kPropKinds; ++kind) {
    const auto props = landscape.geography().props();
    const auto prop = std::ranges::find(props, static_cast<PropKind>(kind), &Prop::kind);
    ASSERT_NE(prop, props.end()) << kind;
    if (!prop->solid()) continue;
    const gfx::MeshData mesh = propShape(prop->kind, variantOf(*prop), Detail::plain);
    // Rays from behind and above, at the middle of every third triangle.
    int tried = 0;
    int picked = 0;
    for (std::size_t i = 0; i + 2 < mesh.indices.size(); i += 9) {
      const auto corner = [&](std::size_t k) { return mesh.vertices[mesh.indices[i + k]].position; };
      const glm::vec3 local = (corner(0) + corner(1) + corner(2)) / 3.0F;
      if (local.y < 0.1F) continue;  // in the grass
      const glm::dvec3 point = glm::vec3(propTransform(*prop) * glm::vec4(local, 1));
      const glm::dvec3 direction = glm::normalize(prop->facing - 0.4 * prop->up);
      const auto hit = pick(surroundings, {point - direction * 2.2, direction});
      ++tried;
      picked += hit && hit->radius > 0 ? 1 : 0;
    }
    EXPECT_GE(picked, 0.97 * tried) << "kind " << kind;
    EXPECT_GT(tried, 0);
  }
}

TEST(Clicks, WhatIsUnderTheCursorIsMarkedAndTheSkyIsNot) {
  test::Studio studio;
  Runner run = test::startRun("scene planet", studio.device());
  const gfx::Image plain = studio.shoot(run.scene(), {640, 360});
  const auto withPointer = [&](glm::dvec2 at) {
    return studio.shoot(run.scene(), {640, 360}, Quality::medium, at);
  };
  const glm::dvec2 crate =
      run.scene().camera().project(test::Row(run.scene()).vec("crate_"), 16.0 / 9).value_or(glm::dvec2(0));
  const double onGround = test::meanDifference(plain, withPointer({0.5, 0.85}));
  EXPECT_GT(onGround, 0);
  EXPECT_GT(test::meanDifference(plain, withPointer(crate)), onGround);
  EXPECT_EQ(test::meanDifference(plain, withPointer({0.02, 0.02})), 0);
}

TEST(Clicks, ASandyNeckThatTheKeysCrossIsCrossed) {
  WorldRun run(56);
  run.world.teleport(glm::normalize(glm::dvec3(0.686, -0.441, 0.579)));
  run.world.walkTo(Geography::start());
  EXPECT_EQ(run.finishJourney(40), Journey::arrived);
}

// Random keys find the tips of the nooks between props and the shore, which no cell of the route map is near.
TEST(Clicks, TheTightestNooksThatTheKeysFindAreReachedAndLeft) {
  int nooks = 0;
  for (std::uint32_t seed = 0; seed < 12; ++seed) {
    WorldRun run(seed);
    const RouteMap& map = run.world.landscape().routeMap();
    const auto onMainland = [&](int cell) {
      const int region = cell == RouteMap::kNone ? RouteMap::kNone : map.cells()[cell].region;
      return region != RouteMap::kNone && map.regionSize(region) > 3000;
    };
    Random random(seed);
    Input input = holding(Button::forward);
    std::vector<glm::dvec3> places;
    for (int tick = 0, rest = 0; tick < 150 * kTicksPerSecond && places.size() < 4; ++tick) {
      for (const Button turn : {Button::left, Button::right}) {
        if (tick % 60 == 0) input.buttons[static_cast<std::size_t>(turn)].held = random.below(8) == 0;
      }
      run.world.tick(input);
      const WalkerState& walker = run.world.walker();
      const int cell = map.cellAt(walker.pose.up);
      if (--rest > 0 || walker.floor.id != kLandId || !walker.grounded) continue;
      if (onMainland(cell) || std::ranges::any_of(map.cells()[cell].neighbours, onMainland)) continue;
      places.push_back(walker.pose.up);
      rest = 200;
    }
    for (const glm::dvec3& place : places) {
      ++nooks;
      for (const auto& [from, to] :
           {std::pair(Geography::start(), place), std::pair(place, Geography::start())}) {
        run.world.teleport(from);
        run.world.walkTo(to);
        EXPECT_EQ(run.finishJourney(150), Journey::arrived) << "seed " << seed;
      }
    }
  }
  EXPECT_GT(nooks, 20);
}

TEST(Clicks, WhereverTheKeysHaveWalkedAnOrderGoesAndComesBack) {
  for (std::uint32_t seed = 0; seed < 20; ++seed) {
    WorldRun run(seed);
    for (int spell = 0; spell < 3; ++spell) {
      run.wait(0.1 * seed + spell, holding(Button::left));
      run.wait(25, holding(Button::forward));
      const SurfacePose reached = run.world.walker().pose;
      if (run.world.walker().floor.id != kLandId) continue;
      run.world.walkTo(Geography::start());
      ASSERT_EQ(run.finishJourney(120), Journey::arrived) << "back, seed " << seed << ", spell " << spell;
      run.world.walkTo(reached.up);
      ASSERT_EQ(run.finishJourney(120), Journey::arrived) << "out, seed " << seed << ", spell " << spell;
    }
  }
}

}  // namespace
}  // namespace tinyworlds::planet

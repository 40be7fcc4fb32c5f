#include "scenes/planet/world/geography.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <glm/geometric.hpp>
#include <glm/gtc/constants.hpp>
#include <set>

#include "techniques/noise.h"

namespace tinyworlds::planet {
namespace {

const std::vector<Geography>& manyPlanets() {
  static const std::vector<Geography> planets = [] {
    std::vector<Geography> made;
    made.reserve(60);
    for (std::uint32_t i = 0; i < 60; ++i) made.emplace_back(i < 30 ? i : hash(i), Terrain::hills);
    return made;
  }();
  return planets;
}

bool isDryAndFree(const Geography& planet, const glm::dvec3& up, double clearance = 0) {
  return planet.isDry(up) && std::ranges::none_of(planet.props(), [&](const Prop& prop) {
           return prop.solid() && glm::distance(prop.up, up) * kSeaRadius < prop.radius + clearance;
         });
}

glm::dvec3 placeAround(const glm::dvec3& centre, double distance, double bearing) {
  const glm::dvec3 east = glm::normalize(glm::cross({0, 1, 0}, centre));
  const glm::dvec3 heading = east * std::cos(bearing) + glm::cross(centre, east) * std::sin(bearing);
  return centre * std::cos(distance / kSeaRadius) + heading * std::sin(distance / kSeaRadius);
}

TEST(Geography, TheGridIsASmoothDryEmptyBall) {
  const Geography grid(3, Terrain::grid);
  Random random(1);
  for (int i = 0; i < 100; ++i) {
    const glm::dvec3 up = random.direction();
    EXPECT_EQ(grid.surface(up), kPlanetRadius);
    EXPECT_TRUE(grid.isDry(up));
  }
  EXPECT_TRUE(grid.props().empty());
  EXPECT_TRUE(grid.turntables().empty());
}

TEST(Geography, FollowsFromItsSeed) {
  const Geography again(1, Terrain::hills);
  const Geography& first = manyPlanets()[1];
  ASSERT_EQ(again.props().size(), first.props().size());
  EXPECT_EQ(again.props().back().foot(), first.props().back().foot());
  EXPECT_NE(manyPlanets()[2].land({0, -1, 0}), first.land({0, -1, 0}));
}

TEST(Geography, AWideClearPathRunsFromTheStartToItsAntipode) {
  for (const Geography& planet : manyPlanets()) {
    EXPECT_LT(surfaceDistance(planet.path(0), Geography::start()), 1e-6);
    EXPECT_LT(surfaceDistance(planet.path(glm::pi<double>()), -Geography::start()), 1e-6);
    for (int step = 0; step < 315; ++step) {
      const glm::dvec3 middle = planet.path(0.02 * step);
      ASSERT_TRUE(isDryAndFree(planet, middle, kPathWidth / 2)) << planet.seed() << " step " << step;
      for (int bearing = 0; bearing < 6; ++bearing) {
        ASSERT_TRUE(planet.isDry(placeAround(middle, kPathWidth / 2, bearing))) << planet.seed();
      }
    }
  }
}

TEST(Geography, TurntablesStandCloseTogetherOnLevelClearLand) {
  for (const Geography& planet : manyPlanets()) {
    const auto sites = planet.turntables();
    ASSERT_EQ(sites.size(), 2U);
    const double apart = surfaceDistance(sites[0].axis, sites[1].axis) * sites[0].deck / kSeaRadius;
    EXPECT_NEAR(apart - sites[0].radius - sites[1].radius, 0.5, 1e-9);
    for (const TurntableSite& site : sites) {
      EXPECT_GE(site.radius, 2.5);
      EXPECT_LT(site.deck - site.ground, 0.15);
      for (int bearing = 0; bearing < 63; ++bearing) {
        const glm::dvec3 outside = placeAround(site.axis, site.radius + 0.5, 0.1 * bearing);
        ASSERT_NEAR(planet.land(outside), site.ground, 1e-9) << planet.seed();
        ASSERT_TRUE(isDryAndFree(planet, outside, 0.3)) << planet.seed();
      }
    }
    for (int step = 0; step <= 20; ++step) {
      const glm::dvec3 way = glm::normalize(glm::mix(Geography::start(), sites[0].axis, step / 20.0));
      ASSERT_TRUE(isDryAndFree(planet, way, kPathWidth / 2)) << planet.seed();
    }
  }
}

TEST(Geography, TheBayHasWaterBetweenTwoFreeShores) {
  const Bay bay = Geography::bay();
  for (const Geography& planet : manyPlanets()) {
    EXPECT_TRUE(isDryAndFree(planet, bay.nearShore, 0.5)) << planet.seed();
    EXPECT_TRUE(isDryAndFree(planet, bay.farShore, 0.5)) << planet.seed();
    EXPECT_LT(planet.land(glm::normalize(bay.nearShore + bay.farShore)), kSeaRadius - 0.15) << planet.seed();
  }
}

TEST(Geography, HasHundredsOfPropsOfEveryKindWithRoomBetweenThem) {
  for (const Geography& planet : manyPlanets()) {
    EXPECT_GE(planet.props().size(), 560U);
    std::set<PropKind> kinds;
    for (const Prop& prop : planet.props()) {
      kinds.insert(prop.kind);
      ASSERT_GT(prop.ground, kSeaRadius);
      ASSERT_EQ(prop.ground, planet.land(prop.up));
      if (!prop.solid()) continue;
      for (const Prop* other = planet.props().data(); other != &prop; ++other) {
        ASSERT_GE(glm::distance(prop.up, other->up) * kSeaRadius, prop.radius + other->radius + kPropGap);
      }
    }
    EXPECT_GE(kinds.size(), kPropKinds - 1U) << planet.seed();
  }
}

TEST(Geography, HasSeaAndPeaksAndNoCliffs) {
  for (const Geography& planet : manyPlanets()) {
    Random random(5);
    int wet = 0;
    double highest = 0;
    for (int i = 0; i < 4000; ++i) {
      const glm::dvec3 up = random.direction();
      const double radius = planet.land(up);
      wet += radius < kSeaRadius ? 1 : 0;
      highest = std::max(highest, radius);
      ASSERT_LT(std::abs(planet.land(placeAround(up, 0.01, i)) - radius), 0.035) << planet.seed();
    }
    EXPECT_GT(wet, 400) << planet.seed();
    EXPECT_GT(highest, kSeaRadius + 2) << planet.seed();
    EXPECT_LT(highest, kHighestLand) << planet.seed();
  }
}

}  // namespace
}  // namespace tinyworlds::planet

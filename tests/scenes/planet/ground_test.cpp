// What only adorns the ground must not contradict the simulation, which knows nothing of it.
#include <gtest/gtest.h>

#include <algorithm>
#include <glm/geometric.hpp>
#include <numbers>

#include "scenes/planet/view/ground/land.h"
#include "scenes/planet/view/ground/relief.h"
#include "techniques/noise.h"

namespace tinyworlds::planet {
namespace {

class PlanetGround : public testing::TestWithParam<std::uint32_t> {
 protected:
  Geography geography{GetParam(), Terrain::hills};
  GroundShapes shapes = groundShapes(geography, gfx::kQualityTable[1]);
};

TEST_P(PlanetGround, FlagstonesLieFlushAlongTheWholeFootpath) {
  for (const gfx::Vertex& vertex : shapes.paving.vertices) {
    const glm::dvec3 up = glm::normalize(glm::dvec3(vertex.position));
    ASSERT_NEAR(glm::length(vertex.position), geography.land(up), 0.025);
    ASSERT_LT(std::abs(geography.pathOffset(up)), kPathWidth / 2);
  }
  for (int degrees = 0; degrees < 360; ++degrees) {
    const glm::dvec3 place = geography.path(degrees * std::numbers::pi / 180);
    const auto isNear = [&](const gfx::Vertex& vertex) {
      return surfaceDistance(glm::normalize(glm::dvec3(vertex.position)), place) < 0.4;
    };
    ASSERT_TRUE(std::ranges::any_of(shapes.paving.vertices, isNear)) << degrees;
  }
}

TEST_P(PlanetGround, NoBoulderOfTheShoreStandsInTheWalkersWay) {
  ASSERT_GT(shapes.shore.boulders.vertices.size(), 100U);
  for (const gfx::Vertex& vertex : shapes.shore.boulders.vertices) {
    const glm::dvec3 up = glm::normalize(glm::dvec3(vertex.position));
    if (!geography.isDry(up)) continue;
    ASSERT_LT(glm::length(vertex.position), geography.land(up) + 0.03);
  }
}

TEST_P(PlanetGround, SiltLiesOnlyWhereNoOneCanWalk) {
  Random random(1);
  int silted = 0;
  for (int i = 0; i < 20000; ++i) {
    const glm::dvec3 up = random.direction();
    const double altitude = siltedAltitude(geography, up);
    const double silt = altitude - (geography.land(up) - kSeaRadius);
    ASSERT_GE(silt, 0);
    ASSERT_TRUE(geography.isDry(up) ? silt == 0 : altitude <= kDryMargin);
    silted += silt > 0.02 ? 1 : 0;
  }
  EXPECT_GT(silted, 100);
}

TEST_P(PlanetGround, LanternsFloatClearOfTheShore) {
  ASSERT_GT(shapes.lanterns.size(), 10U);
  for (const glm::vec3& lantern : shapes.lanterns) {
    ASSERT_NEAR(glm::length(lantern), kDrawnSeaRadius, 1e-4);
    for (const gfx::Vertex& vertex : shapes.land.vertices)
      ASSERT_TRUE(vertex.waterDepth > 0 || glm::distance(vertex.position, lantern) > 0.2F);
  }
}

TEST_P(PlanetGround, NoGrassGrowsInTheWater) {
  ASSERT_GT(shapes.meadow.vertices.size(), 1000U);
  for (const gfx::Vertex& vertex : shapes.meadow.vertices)
    ASSERT_GT(geography.land(glm::normalize(glm::dvec3(vertex.position))), kSeaRadius);
}

TEST_P(PlanetGround, TurfLiesOnTheLand) {
  ASSERT_GT(shapes.turf.places.size(), 1000U);
  for (const gfx::Instance& place : shapes.turf.places) {
    for (const gfx::Vertex& vertex : shapes.turf.patch.vertices) {
      const glm::dvec3 point = place.place({vertex.position, 0}).centre;
      ASSERT_GT(geography.land(glm::normalize(point)), kSeaRadius);
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Seeds, PlanetGround, testing::Values(7, 12));

}  // namespace
}  // namespace tinyworlds::planet

#include "techniques/sphere_picking.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>
#include <cmath>
#include <glm/gtc/quaternion.hpp>

#include "techniques/noise.h"

namespace tinyworlds {
namespace {

PickRay rayThrough(const glm::dvec3& from, const glm::dvec3& to) { return {from, glm::normalize(to - from)}; }

// Checks a pick against a convex shape's signed distance. Along a ray that is a convex function, so a ternary
// search finds its least value, and bisection its first zero. Returns whether the ray hits.
template <typename Distance>
bool checkPickAgainst(const std::optional<double>& pick, const PickRay& ray, Distance distance) {
  double low = 0;
  double high = 30;
  for (int i = 0; i < 80; ++i) {
    const double third = (high - low) / 3;
    if (distance(ray.at(low + third)) < distance(ray.at(high - third))) {
      high -= third;
    } else {
      low += third;
    }
  }
  const bool hits = distance(ray.at(high)) < 0;
  EXPECT_EQ(pick.has_value(), hits);
  low = 0;
  for (int i = 0; i < 60; ++i) {
    const double middle = (low + high) / 2;
    if (distance(ray.at(middle)) < 0) {
      high = middle;
    } else {
      low = middle;
    }
  }
  if (hits) {
    EXPECT_NEAR(pick.value_or(-1), high, 1e-9);
  }
  return hits;
}

// The ball is off centre, so that the ground's height differs from place to place.
RC_GTEST_PROP(SpherePicking, TheGroundIsHitWhereTheQuadraticSays, (std::uint32_t seed)) {
  Random random(seed);
  const glm::dvec3 centre = random.direction() * 3.0;
  const RadiusField ball = [&](const glm::dvec3& place) {
    const double along = glm::dot(place, centre);
    return along + std::sqrt(along * along + 100 - 9);
  };
  const glm::dvec3 eye = random.direction() * random.between(14.0, 60.0);
  const PickRay ray = rayThrough(eye, random.direction() * random.between(0.0, 13.5));
  const double middle = glm::dot(centre - eye, ray.direction);
  const double miss = glm::distance(ray.at(middle), centre);
  RC_PRE(std::abs(miss - 10) > 1e-3);  // a ray that only grazes may pass between two samples
  const std::optional<double> pick = pickGround(ray, {}, ball);
  RC_ASSERT(pick.has_value() == (miss < 10 && middle > 0));
  if (pick) RC_ASSERT(std::abs(*pick - (middle - std::sqrt(100 - miss * miss))) < 2e-6);
}

TEST(SpherePicking, AThinRidgeHidesTheGroundBehindIt) {
  const RadiusField ridged = [](const glm::dvec3& place) { return std::abs(place.x) < 0.003 ? 12.0 : 10.0; };
  const PickRay ray = rayThrough({-3, 12, 0}, {3, 9, 0});
  const glm::dvec3 hit = ray.at(pickGround(ray, {}, ridged).value_or(0));
  EXPECT_NEAR(glm::normalize(hit).x, -0.003, 1e-6);
}

TEST(SpherePicking, CylindersAreHitWhereTheirSignedDistanceIsZero) {
  Random random(1);
  int hits = 0;
  for (int trial = 0; trial < 400; ++trial) {
    const glm::dvec3 base = random.direction() * 10.0;
    const glm::dvec3 axis = random.direction();
    const double radius = random.between(0.2, 1.5);
    const double height = random.between(0.2, 3.0);
    const PickRay ray = rayThrough(base + random.direction() * 8.0, base + axis + random.direction() * 1.2);
    const auto distance = [&](const glm::dvec3& point) {
      return std::max(glm::length(glm::cross(point - base, axis)) - radius,
                      std::abs(glm::dot(point - base, axis) - height / 2) - height / 2);
    };
    hits += checkPickAgainst(pickCylinder(ray, base, axis, radius, height), ray, distance) ? 1 : 0;
  }
  EXPECT_GT(hits, 100);
  EXPECT_LT(hits, 300);
}

TEST(SpherePicking, BoxesAreHitWhereTheirSignedDistanceIsZero) {
  Random random(2);
  int hits = 0;
  for (int trial = 0; trial < 400; ++trial) {
    const glm::dvec3 centre = random.direction() * 10.0;
    const double angle = random.between(-3.0, 3.0);
    const glm::dquat turn = glm::angleAxis(angle, random.direction());
    const glm::dvec3 half{random.between(0.2, 1.2), random.between(0.2, 1.2), random.between(0.2, 1.2)};
    const PickRay ray = rayThrough(centre + random.direction() * 8.0, centre + random.direction() * 1.2);
    const auto distance = [&](const glm::dvec3& point) {
      const glm::dvec3 outside = glm::abs(glm::conjugate(turn) * (point - centre)) - half;
      return std::max({outside.x, outside.y, outside.z});
    };
    hits += checkPickAgainst(pickBox(ray, centre, glm::mat3_cast(turn), half), ray, distance) ? 1 : 0;
  }
  EXPECT_GT(hits, 100);
  EXPECT_LT(hits, 300);
}

// Both shapes reach 1 m from the y axis, and from y = 0 to y = 2.
TEST(SpherePicking, RaysAlongAnAxisFromInsideAndPointingAway) {
  struct Case {
    PickRay ray;
    std::optional<double> distance;
  };
  for (const Case& c : {Case{{{0.5, 5, 0}, {0, -1, 0}}, 3},             // down onto the top
                        Case{{{1.5, 5, 0}, {0, -1, 0}}, std::nullopt},  // down beside it
                        Case{{{5, 1, 0}, {-1, 0, 0}}, 4},               // level, into the side
                        Case{{{5, 2.5, 0}, {-1, 0, 0}}, std::nullopt},  // level, over it
                        Case{{{5, 1, 0}, {1, 0, 0}}, std::nullopt},     // away
                        Case{{{0, 1, 0}, {1, 0, 0}}, std::nullopt}}) {  // from inside
    EXPECT_EQ(pickCylinder(c.ray, glm::dvec3(0), {0, 1, 0}, 1, 2), c.distance);
    EXPECT_EQ(pickBox(c.ray, {0, 1, 0}, glm::dmat3(1), glm::dvec3(1)), c.distance);
  }
}

}  // namespace
}  // namespace tinyworlds

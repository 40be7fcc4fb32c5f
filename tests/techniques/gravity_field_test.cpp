#include "techniques/gravity_field.h"

#include <gtest/gtest.h>

#include <algorithm>

#include "playground.h"

namespace tinyworlds::test {
namespace {

// The most that up turns in one millimetre of a straight line, in degrees.
double sharpestTurn(std::span<const GravityField> fields, const glm::dvec3& from, const glm::dvec3& to) {
  const int steps = static_cast<int>(glm::distance(from, to) * 1000);
  double sharpest = 0;
  for (int i = 0; i < steps; ++i) {
    sharpest = std::max(sharpest, angleBetween(gravityAt(fields, glm::mix(from, to, 1.0 * i / steps)).up,
                                               gravityAt(fields, glm::mix(from, to, (i + 1.0) / steps)).up));
  }
  return glm::degrees(sharpest);
}

TEST(GravityField, UpIsContinuousAcrossACubesEdge) {
  const std::array fields{GravityField{.shape = boxShape({}, glm::dvec3(2))}};
  EXPECT_EQ(gravityAt(fields, {1.9, 2.3, 0}).up, kY);
  EXPECT_LT(glm::distance(gravityAt(fields, {2.3, 2.3, 0}).up, glm::normalize(kX + kY)), 1e-12);
  EXPECT_LT(sharpestTurn(fields, {1, 3.5, 0}, {3.5, 1, 0}), 0.2);
}

TEST(GravityField, UpIsContinuousBetweenBodiesAndTheNearerOneWins) {
  const std::array fields{GravityField{.shape = sphereShape({0, 0, 0}, 5), .range = 4},
                          GravityField{.shape = sphereShape({0, 11, 0}, 3), .range = 4, .strength = 0.5}};
  EXPECT_LT(sharpestTurn(fields, {1, 5.1, 0}, {1, 8, 0}), 1);
  EXPECT_LT(angleBetween(gravityAt(fields, {1, 5.2, 0}).up, {1, 5.2, 0}), 1e-3);
  EXPECT_NEAR(gravityAt(fields, {0, 7.7, 0}).strength, 0.5, 1e-3);
  EXPECT_NEAR(gravityAt(fields, {1e-3, 6.5, 0}).strength, 0.75, 1e-3) << "no weightless gap";
}

TEST(GravityField, AHigherPriorityHidesALowerOneUntilItFades) {
  std::array fields{GravityField{.shape = planeShape({0, 0, 0}, kY)},
                    GravityField{.shape = sphereShape({0, 2, 0}, 1), .range = 3, .fade = 1, .priority = 7}};
  for (int order = 0; order < 2; ++order) {
    EXPECT_EQ(gravityAt(fields, {0, 0.1, 0}).up, -kY);
    EXPECT_LT(glm::distance(gravityAt(fields, {3.5, 2, 0}).up, glm::normalize(kX + kY)), 1e-12);
    EXPECT_EQ(gravityAt(fields, {4, 2, 0}).up, kY);
    EXPECT_LT(sharpestTurn(fields, {2, 2, 0}, {5, 2, 0}), 0.2);
    std::ranges::reverse(fields);
  }
}

TEST(GravityField, EndsOutsideItsZone) {
  const std::array fields{GravityField{
      .shape = planeShape({0, 0, 0}, kZ), .range = 2, .fade = 2, .zone = boxShape({}, glm::dvec3(5))}};
  EXPECT_EQ(gravityAt(fields, {4, 4, 4}).strength, 1);
  EXPECT_NEAR(gravityAt(fields, {6, 0, 1}).strength, 0.5, 1e-12);
  EXPECT_EQ(gravityAt(fields, {7, 0, 1}).strength, 0);
  EXPECT_EQ(gravityAt(fields, {7, 0, 1}).up, glm::dvec3(0));
  EXPECT_EQ(gravityAt({}, kX).strength, 0);
}

}  // namespace
}  // namespace tinyworlds::test

#include "techniques/shape_distance.h"

#include <gtest/gtest.h>

#include "playground.h"

namespace tinyworlds::test {
namespace {

TEST(ShapeDistance, MatchesClosedForms) {
  EXPECT_NEAR(signedDistance(planeShape({1, 0, 0}, {-2, 0, 0}), {4, 7, 7}).distance, -3, 1e-12);
  EXPECT_NEAR(signedDistance(sphereShape({1, 1, 1}, 2), {4, 5, 1}).distance, 3, 1e-12);
  EXPECT_NEAR(signedDistance(boxShape({}, {1, 2, 3}), {4, 6, 0}).distance, 5, 1e-12);
  EXPECT_NEAR(signedDistance(boxShape({}, {1, 2, 3}), {0, 0, -2.5}).distance, -0.5, 1e-12);
  EXPECT_NEAR(signedDistance(boxShape({}, {2, 3, 4}, 1), {4, 6, 0}).distance, 4, 1e-12);
  EXPECT_NEAR(signedDistance(capsuleShape(-kX, kX, 1), {4, 4, 0}).distance, 4, 1e-12);
  EXPECT_NEAR(signedDistance(torusShape({0, 0, 0}, kZ, 3, 1), {0, 0, 4}).distance, 4, 1e-12);
}

TEST(ShapeDistance, TheNormalIsTheGradientAndIsUnitEvenAtTheCentre) {
  Random random(1);
  for (const Shape& shape :
       {planeShape(kX, {1, 2, 3}), sphereShape(kX, 2), boxShape(randomFrame(1), {30, 20, 25}, 3),
        capsuleShape(kX, kX, 1), capsuleShape(kY, -kY, 1), torusShape(kZ, {1, 1, 0}, 3, 1)}) {
    EXPECT_NEAR(glm::length(signedDistance(shape, shape.pose.position).normal), 1, 1e-12);
    for (int i = 0; i < 200; ++i) {
      const glm::dvec3 point = random.direction() * 6.0;
      const glm::dvec3 step = random.direction() * 1e-6;
      const SurfaceDistance here = signedDistance(shape, point);
      EXPECT_NEAR(signedDistance(shape, point + step).distance - here.distance, glm::dot(here.normal, step),
                  1e-10);
    }
  }
}

}  // namespace
}  // namespace tinyworlds::test

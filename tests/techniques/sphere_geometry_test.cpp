#include "techniques/sphere_geometry.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <numbers>

#include "techniques/noise.h"

namespace tinyworlds {
namespace {

double frameError(const SurfacePose& pose) {
  return std::abs(glm::length(pose.up) - 1) + std::abs(glm::length(pose.forward) - 1) +
         std::abs(glm::dot(pose.up, pose.forward));
}

RC_GTEST_PROP(SphereGeometry, RotationBetweenMapsOnePlaceToTheOtherAtAnyAngle, (std::uint32_t seed)) {
  Random random(seed);
  const glm::dvec3 from = random.direction();
  for (const double angle : {0.0, 1e-12, 1e-5, 1.0, 3.0, std::numbers::pi - 1e-9, std::numbers::pi}) {
    const glm::dvec3 to = stepTowards(from, random.direction(), angle);
    RC_ASSERT(std::abs(angleBetween(from, to) - angle) < 1e-14);
    RC_ASSERT(glm::distance(rotationBetween(from, to) * from, to) < 1e-14);
  }
}

RC_GTEST_PROP(SphereGeometry, TransportToTheExactAntipodeIsOrthonormal, (std::uint32_t seed)) {
  Random random(seed);
  for (const glm::dvec3& up : {random.direction(), glm::dvec3(0, 1, 0), glm::dvec3(0, 0, -1)}) {
    RC_ASSERT(frameError(transported({up, tangentAt(up, random.direction())}, -up)) < 1e-14);
    RC_ASSERT(frameError({up, tangentAt(up, up)}) < 1e-14);
  }
}

// By the Gauss-Bonnet theorem, a vector carried round a loop turns by the area enclosed.
TEST(SphereGeometry, TransportRoundAnOctantTurnsByAQuarter) {
  const SurfacePose start{{0, 1, 0}, {0, 0, 1}};
  const SurfacePose end = transported(transported(transported(start, {0, 0, 1}), {1, 0, 0}), start.up);
  EXPECT_NEAR(bearingOf(start, end.forward), std::numbers::pi / 2, 1e-14);
}

TEST(SphereGeometry, PositiveTurnsAreToTheLeft) {
  const SurfacePose start{{0, 1, 0}, {0, 0, -1}};
  EXPECT_LT(glm::distance(turned(start, std::numbers::pi / 2).forward, glm::dvec3(-1, 0, 0)), 1e-15);
  EXPECT_NEAR(bearingOf(start, turned(start, -2).forward), -2, 1e-15);
}

RC_GTEST_PROP(SphereGeometry, UprightBasisIsARotationThatStandsAModelUp, (std::uint32_t seed)) {
  Random random(seed);
  const glm::dvec3 up = random.direction();
  const glm::dvec3 position = up * random.between(0.1, 100.0);
  const glm::dvec3 facing = random.direction();
  const glm::dvec3 front = glm::normalize(facing - up * glm::dot(facing, up));
  RC_ASSERT(glm::distance(uprightBasis(position, facing) * glm::dvec3(0, 0, 1), front) < 1e-12);
  for (const glm::dvec3& wanted : {facing, up, -up, glm::dvec3(0)}) {  // the last three name no heading
    const glm::dmat3 basis = uprightBasis(position, wanted);
    RC_ASSERT(glm::distance(basis * glm::dvec3(0, 1, 0), up) < 1e-14);
    RC_ASSERT(frameError({basis[1], basis[2]}) + frameError({basis[1], basis[0]}) < 1e-14);
    RC_ASSERT(std::abs(glm::determinant(basis) - 1) < 1e-14);  // not a mirror image
  }
}

}  // namespace
}  // namespace tinyworlds

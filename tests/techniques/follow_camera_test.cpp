#include "techniques/follow_camera.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>

#include "techniques/noise.h"

namespace tinyworlds {
namespace {

double smoothBall(const glm::dvec3& /*place*/) { return 10; }

// A ridge three high, from 1 to 3 behind a subject at the north pole.
double ridge(const glm::dvec3& place) { return 10 + 3 * std::max(0.0, 1 - std::abs(place.z * 10 + 2)); }

RC_GTEST_PROP(FollowCamera, IsUprightWithinTwoSecondsOfAJumpToTheAntipode, (std::uint32_t seed)) {
  Random random(seed);
  const glm::dvec3 up = seed % 3 == 0 ? glm::dvec3(0, 1, 0) : random.direction();
  CameraSubject subject{{up, tangentAt(up, random.direction())}, 10};
  FollowCameraState state;
  snapCamera(state, {}, subject, smoothBall);
  subject.pose = {-up, tangentAt(-up, random.direction())};
  CameraPose pose{};
  for (int tick = 0; tick < 240; ++tick) {
    followSubject(state, {}, subject, smoothBall, 1.0 / 120);
    pose = cameraPose(state, {}, smoothBall);
    RC_ASSERT(std::abs(glm::dot(pose.forward, pose.up)) < 1e-12);
    RC_ASSERT(glm::dot(pose.up, subject.pose.up) > 0);
  }
  RC_ASSERT(std::abs(glm::dot(glm::cross(pose.forward, pose.up), subject.pose.up)) < 1e-4);
  RC_ASSERT(glm::dot(pose.forward, subject.pose.forward) > 0.5);
}

RC_GTEST_PROP(FollowCamera, KeepsItsClearanceAtAnyOrbit, (std::uint32_t seed)) {
  Random random(seed);
  FollowCameraState state;
  state.radius = 10;
  state.orbit = {random.between(-0.5, 0.5), random.between(-2.0, 2.0), random.between(0.2, 0.6)};
  const CameraPose pose = cameraPose(state, {}, ridge);
  RC_ASSERT(glm::length(pose.position) >= ridge(glm::normalize(pose.position)) + 0.7);
}

TEST(FollowCamera, RisesToSeeOverAHill) {
  const CameraSubject subject{{}, 10};
  FollowCameraState state;
  snapCamera(state, {}, subject, smoothBall);
  for (int tick = 0; tick < 120; ++tick) followSubject(state, {}, subject, ridge, 1.0 / 120);
  const glm::dvec3 eye = cameraPose(state, {}, ridge).position;
  for (int i = 0; i <= 200; ++i) {
    const glm::dvec3 point = glm::mix(glm::dvec3(0, 10.4, 0), eye, i / 200.0);
    ASSERT_GT(glm::length(point), ridge(glm::normalize(point))) << i;
  }
}

TEST(FollowCamera, TheWideViewLooksAtTheCentre) {
  FollowCameraState state;
  snapCamera(state, {}, {{}, 10, true}, smoothBall);
  const CameraPose pose = cameraPose(state, {}, smoothBall);
  EXPECT_LT(glm::length(pose.position + pose.forward * FollowCameraSettings{}.wideDistance), 1e-12);
}

}  // namespace
}  // namespace tinyworlds

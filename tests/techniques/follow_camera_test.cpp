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

// A camera that follows a subject over a smooth ball, and notes its eye's greatest acceleration.
struct CameraRide {
  static constexpr double kDt = 1.0 / 120;

  explicit CameraRide(const FollowCameraSettings& chosen = {}) : settings(chosen) {
    snapCamera(state, settings, subject, smoothBall);
    eye = cameraPose(state, settings, smoothBall).position;
  }
  void run(int ticks, const RadiusField& skyline = smoothBall) {
    for (int tick = 0; tick < ticks; ++tick) {
      subject.pose = advanced(turned(subject.pose, turnSpeed * kDt), walkSpeed * kDt / subject.radius);
      followSubject(state, settings, subject, skyline, kDt);
      const glm::dvec3 next = cameraPose(state, settings, smoothBall).position;
      peak = std::max(peak, glm::length((next - eye) / kDt - velocity) / kDt);
      velocity = (next - eye) / kDt;
      eye = next;
    }
  }

  FollowCameraSettings settings;
  CameraSubject subject{{}, 10};
  FollowCameraState state;
  double walkSpeed = 0;  // m/s
  double turnSpeed = 0;  // rad/s
  glm::dvec3 eye{0};
  glm::dvec3 velocity{0};
  double peak = 0;  // m/s²
};

constexpr FollowCameraSettings kUnlimitedCamera{.maxAcceleration = 1e12};

TEST(FollowCamera, RisesOverAWallThatAppearsWithoutAKick) {
  for (const double height : {1.5, 2.5, 4.0}) {
    SCOPED_TRACE(height);
    const RadiusField wall = [height](const glm::dvec3& place) {  // from 1 to 2.5 m behind the north pole
      return place.z < -0.1 && place.z > -0.25 ? 10 + height : 10;
    };
    CameraRide ride;
    const auto seesSubject = [&] {
      for (int i = 0; i <= 500; ++i) {
        const glm::dvec3 point = glm::mix(glm::dvec3(0, 10.4, 0), ride.eye, i / 500.0);
        if (glm::length(point) < wall(glm::normalize(point))) return false;
      }
      return true;
    };
    ride.run(10);
    ASSERT_FALSE(seesSubject());
    ride.run(120, wall);
    EXPECT_TRUE(seesSubject());
    ride.run(120);  // it goes again
    EXPECT_LT(ride.peak, 150);
  }
}

TEST(FollowCamera, FollowsAStepUpWithoutAKickAndEndsWhereItWouldHave) {
  for (const double step : {0.3, 1.0, 2.0}) {
    SCOPED_TRACE(step);
    CameraRide limited;
    CameraRide unlimited(kUnlimitedCamera);
    for (CameraRide* ride : {&limited, &unlimited}) {
      ride->walkSpeed = 2.1;
      ride->run(60);
      ride->subject.radius += step;
      ride->run(120);
    }
    EXPECT_GT(unlimited.peak, 250);  // about step × followRate / dt
    EXPECT_LT(limited.peak, 150);
    EXPECT_LT(glm::distance(limited.eye, unlimited.eye), 1e-9);
  }
}

RC_GTEST_PROP(FollowCamera, TheLimitDoesNotChangeSmoothMotion, (std::uint32_t seed)) {
  Random random(seed);
  CameraRide limited;
  CameraRide unlimited(kUnlimitedCamera);
  limited.walkSpeed = unlimited.walkSpeed = random.between(-2.1, 2.1);
  limited.turnSpeed = unlimited.turnSpeed = random.between(-2.6, 2.6);
  for (int tick = 0; tick < 120; ++tick) {
    limited.run(1);
    unlimited.run(1);
    RC_ASSERT(limited.state.eyeLag == glm::dvec3(0));
    RC_ASSERT(glm::distance(limited.eye, unlimited.eye) < 1e-12);
  }
}

TEST(FollowCamera, ATeleportIsACutThatTheLimitDoesNotHoldBack) {
  CameraRide ride;
  ride.subject.pose = advanced(ride.subject.pose, 2);
  ride.run(1);
  EXPECT_LT(glm::distance(ride.eye, 10.0 * ride.subject.pose.up), 1.2 * ride.settings.distance);
}

}  // namespace
}  // namespace tinyworlds

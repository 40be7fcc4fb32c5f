// A camera follows its subject from the north pole to the south, and never turns upside down.
#include "techniques/follow_camera.h"

#include <cstdio>

int main() {
  using namespace tinyworlds;
  const RadiusField ground = [](const glm::dvec3& /*place*/) { return 10.0; };
  const FollowCameraSettings settings;
  CameraSubject subject{.pose = {}, .radius = 10};
  FollowCameraState state;
  snapCamera(state, settings, subject, ground);

  for (int tick = 0; tick < 1800; ++tick) {
    subject.pose = advanced(subject.pose, 0.00175);
    followSubject(state, settings, subject, ground, 1.0 / 120);
    const CameraPose camera = cameraPose(state, settings, ground);
    // The view matrix is glm::lookAt(camera.position, camera.position + camera.forward, camera.up).
    if (glm::dot(camera.up, subject.pose.up) < 0.5) return 1;
  }
  std::printf("upright down to y = %.2f\n", subject.pose.up.y);
}

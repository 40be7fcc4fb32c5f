// The subject backs up to a wall, and the camera stays on this side of it.
#include "techniques/character_camera.h"

#include <cstdio>

using namespace tinyworlds;

struct Wall : CollisionQuery {  // everything behind x = 0; the camera asks with spheres only
  void findContacts(const Capsule& sphere, double margin, Contacts& contacts) const override {
    const double distance = sphere.a.x - sphere.radius;
    if (distance <= margin) contacts.add({{0, sphere.a.y, sphere.a.z}, {1, 0, 0}, distance});
  }
};

int main() {
  const Wall wall;
  const CharacterCameraSettings settings;
  CameraTarget target{.feet = {9, 0, 0}, .pose = {.up = {0, 1, 0}, .forward = {1, 0, 0}}};
  CharacterCamera camera;
  cutCamera(camera, settings, target, wall);

  for (int tick = 0; tick < 240; ++tick) {
    target.feet.x -= 2.0 / 60;
    followCharacter(camera, settings, target, wall, 1.0 / 60);  // then draw from position, forward and up
  }
  std::printf("the camera is %.2f m from the wall\n", camera.position.x);
  return camera.position.x >= settings.radius - 1e-6 && camera.position.x < 0.5 ? 0 : 1;
}

// The planet's camera: the follow camera, with the user's drag and zoom, and what it is pointed at.
#pragma once

#include <glm/vec2.hpp>

#include "core/camera.h"
#include "scenes/planet/world/world.h"
#include "techniques/follow_camera.h"

namespace tinyworlds::planet {

class CameraRig {
 public:
  void cut(const World& world);     // after a teleport
  void follow(const World& world);  // after a tick
  void look(const World& world, const glm::dvec2& drag, double zoom);
  void refresh(const World& world);  // after a setting has changed

  [[nodiscard]] const Camera& camera() const { return camera_; }
  [[nodiscard]] Camera camera(double blend) const { return interpolate(lastCamera_, camera_, blend); }
  [[nodiscard]] double wide(double blend) const;

 private:
  [[nodiscard]] CameraSubject subjectIn(const World& world) const;
  [[nodiscard]] static Camera cameraFor(const World& world, const FollowCameraState& state);

  FollowCameraState state_;
  FollowCameraState lastState_;
  Camera camera_;
  Camera lastCamera_;
  bool watchingTurntable_ = false;
};

}  // namespace tinyworlds::planet

// 캐릭터의 뒤쪽 위에서 따라가는 3인칭 카메라. 카메라의 업 벡터도 캐릭터를 따라 돌아서
// 행성 아래쪽에서도 화면이 뒤집히지 않는다. 언덕이 가리면 부드럽게 올라가고, 땅속으로는 들어가지 않는다.
//
// A third-person camera for a planet centred on the origin. Lengths are in metres, angles in radians and
// rates per second. It smooths a whole frame by rotations, so it survives a jump to the opposite point, where
// blending two up vectors gives zero. The ground is a height for each direction: there are no overhangs.
#pragma once

#include <glm/vec3.hpp>

#include "sphere_geometry.h"

namespace tinyworlds {

struct FollowCameraSettings {
  // m from the subject. Too near hides the way ahead; too far makes the subject a dot.
  double distance = 6.7;
  // rad above the subject's horizon. Low shows mostly sky on a small planet; high looks like a map.
  double pitch = 0.62;
  // 1/s. The camera trails by about speed / followRate. Too low loses the subject; too high shows every bump.
  double followRate = 8;
  // 1/s, for the heading. Too low leaves the camera at the side; too high whips it round on each turn.
  double turnRate = 4;
  // m above the ground under the camera. Less than the near plane clips the ground; more stops low views.
  double clearance = 0.7;
  // m above the feet. At 0 the head is high in the picture; too much drops the feet out of it.
  double aimHeight = 0.45;
  // m ahead of the feet. At 0 little of the way shows; too much drops the subject out of the picture.
  double aimAhead = 0.7;
  // m from the planet's centre in the wide view. Under radius / sin(fieldOfView / 2) the globe is cropped.
  double wideDistance = 33.5;
  // rad, in the wide view. Low puts the subject on the globe's edge; it stops short of straight down.
  double widePitch = 1.35;
  // 1/s, into and out of the wide view. Too low drags; too high looks like a cut.
  double wideRate = 3;
  // m/s², of the close view. Too low lets it lag and overshoot; too high passes on every jolt as a kick.
  double maxAcceleration = 140;
};

// What the camera follows.
struct CameraSubject {
  SurfacePose pose;
  double radius = 1;        // m from the planet's centre to its feet
  bool wide = false;        // whether to show the whole planet
  double recentreRate = 0;  // 1/s at which the user's yaw returns to straight behind; 0 keeps it
};

// What the user has added by dragging and zooming. Set it at any time: it is not smoothed.
struct CameraOrbit {
  double yaw = 0;    // rad
  double pitch = 0;  // rad
  double zoom = 1;   // multiplies the distance
};

struct FollowCameraState {
  SurfacePose frame;  // trails the subject's pose
  double radius = 1;  // m; trails the subject's
  double wide = 0;    // 0 to 1
  double lift = 0;    // rad of pitch added to look over whatever stands behind the subject
  CameraOrbit orbit;
  double liftSpeed = 0;       // rad/s
  glm::dvec3 eyeVelocity{0};  // m/s
  glm::dvec3 eyeLag{0};       // m from where the eye should be to where maxAcceleration has let it get
};

struct CameraPose {
  glm::dvec3 position;
  glm::dvec3 forward;  // forward and up are orthonormal
  glm::dvec3 up;
};

// One tick of following. `skyline` is the top of all that must not hide the subject: hills, and perhaps
// buildings.
void followSubject(FollowCameraState& state, const FollowCameraSettings& settings,
                   const CameraSubject& subject, const RadiusField& skyline, double dt);

// The pose to draw from, kept clear of the ground.
CameraPose cameraPose(const FollowCameraState& state, const FollowCameraSettings& settings,
                      const RadiusField& ground);

// Puts the camera straight behind the subject, as after a cut. The orbit is kept.
void snapCamera(FollowCameraState& state, const FollowCameraSettings& settings, const CameraSubject& subject,
                const RadiusField& skyline);

}  // namespace tinyworlds

// 캐릭터의 뒤쪽 위에서 따라가는 카메라. 카메라의 위쪽도 캐릭터의 위쪽을 따라 돌아서
// 행성 아래쪽에서도 화면이 뒤집히지 않는다. 언덕이 가리면 올라가고, 땅속으로는 들어가지 않는다.
//
// A third-person camera for a planet centred on the origin. Lengths are in world units, angles in radians and
// rates per second. It smooths a whole frame by rotations, so it survives a jump to the opposite point, where
// blending two up vectors gives zero. The ground is a height for each direction: there are no overhangs.
#pragma once

#include <functional>
#include <glm/vec3.hpp>

#include "sphere_geometry.h"

namespace tinyworlds {

struct FollowCameraSettings {
  double distance = 6.7;
  double pitch = 0.62;  // above the subject's horizon
  double followRate = 8;
  double turnRate = 4;
  double clearance = 0.7;  // above the ground under the camera
  double aimHeight = 0.45;
  double aimAhead = 0.7;
  double wideDistance = 33.5;  // from the planet's centre
  double widePitch = 1.35;
  double wideRate = 3;
};

struct CameraSubject {
  SurfacePose pose;
  double radius = 1;  // of its feet, from the planet's centre
  bool wide = false;  // whether to show the whole planet
};

// What the user has added by dragging and zooming.
struct CameraOrbit {
  double yaw = 0;
  double pitch = 0;
  double zoom = 1;  // multiplies the distance
};

struct FollowCameraState {
  SurfacePose frame;  // trails the subject's
  double radius = 1;
  double wide = 0;  // 0 to 1
  double lift = 0;  // pitch added to look over whatever stands behind the subject
  CameraOrbit orbit;
};

struct CameraPose {
  glm::dvec3 position;
  glm::dvec3 forward;  // forward and up are orthonormal
  glm::dvec3 up;
};

// For a direction from the centre, how far out the ground reaches.
using RadiusField = std::function<double(const glm::dvec3&)>;

// Puts the camera straight behind the subject, as after a cut. The orbit is kept.
void snapCamera(FollowCameraState& state, const FollowCameraSettings& settings, const CameraSubject& subject,
                const RadiusField& skyline);

// `skyline` is the top of all that must not hide the subject: hills, and perhaps buildings.
void followSubject(FollowCameraState& state, const FollowCameraSettings& settings,
                   const CameraSubject& subject, const RadiusField& skyline, double dt);

CameraPose cameraPose(const FollowCameraState& state, const FollowCameraSettings& settings,
                      const RadiusField& ground);

}  // namespace tinyworlds

// 중력의 방향이 바뀌는 월드를 위한 3인칭 카메라. 업 벡터와 위치가 모두 스프링을 거치므로 뒤집히거나 튀지
// 않는다. 카메라 자체가 작은 구여서 벽을 따라 미끄러지고, 시야가 가리면 캐릭터 쪽으로 다가간다.
//
// A third-person camera for character.h. Lengths are in metres, angles in radians and rates per second. The
// eye is a small sphere on a critically damped spring, which brakes before walls and slides along them. So it
// never jumps, and the price is that something may hide the subject for a moment. It cuts only if the subject
// stays hidden. It assumes no world axis.
#pragma once

#include <glm/vec3.hpp>

#include "collision_query.h"
#include "sphere_geometry.h"

namespace tinyworlds {

struct CharacterCameraSettings {
  // m from the subject. Too near hides the way ahead; too far makes the subject a dot.
  double distance = 6.7;
  // rad above the subject's horizon. Low shows mostly sky on a small planet; high looks like a map.
  double pitch = 0.62;
  // 1/s, of the springs that move the aim and the eye. Too low loses the subject; too high shows every bump.
  double followRate = 8;
  // 1/s, of the spring that turns up. Too low shows the subject upside down for long; too high is dizzying.
  double upRate = 4;
  // m above the feet. It must be inside the subject's capsule, or it may be inside a ceiling.
  double aimHeight = 0.6;
  // m between the eye and any wall. Less than the near plane's half diagonal lets walls cut the picture.
  double radius = 0.2;
  // m/s², of the eye. Too low lets it lag and overshoot; too high passes on every jolt as a kick.
  double maxAcceleration = 60;
  // s that the subject may stay hidden before a cut. Too short cuts at each pillar; too long loses the
  // player.
  double maxHiddenTime = 2;
};

// What the camera follows.
struct CameraTarget {
  glm::dvec3 feet{0};
  SurfacePose pose{};       // its up and its heading
  double recentreRate = 0;  // 1/s at which the camera swings behind it. Keep it low if the stick is relative
                            // to the camera, or a push to the side walks in circles.
};

struct CharacterCamera {
  // The pose to draw from. forward and up are orthonormal.
  glm::dvec3 position{0};
  glm::dvec3 forward{0};
  glm::dvec3 up{0};

  SurfacePose frame{};        // trails the subject's up, and holds the camera's own heading
  glm::dvec3 aim{0};          // trails the subject
  double extraPitch = 0;      // rad, from orbitCamera()
  double zoom = 1;            // multiplies the distance
  glm::dvec3 velocity{0};     // m/s
  glm::dvec3 aimVelocity{0};  // m/s
  glm::dvec3 spin{0};         // rad/s, the frame's angular velocity
  double hiddenTime = 0;      // s
};

// Puts the camera straight behind the subject, at rest. The user's pitch and zoom are kept.
void cutCamera(CharacterCamera& camera, const CharacterCameraSettings& settings, const CameraTarget& target,
               const CollisionQuery& world);

// One tick, after the character's. True if it had to cut: do not interpolate across that.
bool followCharacter(CharacterCamera& camera, const CharacterCameraSettings& settings,
                     const CameraTarget& target, const CollisionQuery& world, double dt);

// The user's drag and wheel. They act at once. Yaw is to the left, and zoom multiplies the distance.
void orbitCamera(CharacterCamera& camera, const CharacterCameraSettings& settings, double yaw, double pitch,
                 double zoom, const CollisionQuery& world);

// Camera-relative steering: the direction along the subject's ground for a stick pushed right and ahead.
glm::dvec3 stickDirection(const CharacterCamera& camera, const glm::dvec3& up, double right, double ahead);

}  // namespace tinyworlds

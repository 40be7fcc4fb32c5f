// 구 위의 자리는 중심에서 본 방향(up) 하나로, 바라보는 쪽은 그 접평면의 벡터(forward)로 나타낸다.
// 위도와 경도를 쓰지 않으므로 극에서도, 정반대 지점에서도 특별한 경우가 생기지 않는다.
//
// Places, headings and great circles on a sphere centred on the origin. A place is a unit vector. Distances
// are angles in radians: multiply by the radius for a length. Where geometry leaves a choice, as between
// opposite points, one valid answer is returned and never a NaN. Inputs must be finite.
#pragma once

#include <glm/gtc/quaternion.hpp>
#include <glm/vec3.hpp>

namespace tinyworlds {

struct SurfacePose {
  glm::dvec3 up{0, 1, 0};       // the place
  glm::dvec3 forward{0, 0, 1};  // unit, at right angles to up

  [[nodiscard]] glm::dvec3 left() const { return glm::cross(up, forward); }
};

// Exact for tiny angles too, where acos(dot) loses half of its digits.
double angleBetween(const glm::dvec3& a, const glm::dvec3& b);

// The unit tangent at `up` that is nearest to `direction`. Given another place, it is the heading towards it.
glm::dvec3 tangentAt(const glm::dvec3& up, const glm::dvec3& direction);

// How far the pose must turn to face along `direction`: from -pi to pi, positive to the left.
double bearingOf(const SurfacePose& pose, const glm::dvec3& direction);

// The shortest rotation between two places. Unlike glm::rotation, it does not round small ones to none.
glm::dquat rotationBetween(const glm::dvec3& from, const glm::dvec3& to);

// Each of these returns an orthonormal pose, so rounding errors never add up.
SurfacePose rotated(const SurfacePose& pose, const glm::dquat& rotation);
SurfacePose turned(const SurfacePose& pose, double angle);    // on the spot, positive to the left
SurfacePose advanced(const SurfacePose& pose, double angle);  // straight ahead, along a great circle
// Parallel transport: moves to another place without turning.
SurfacePose transported(const SurfacePose& pose, const glm::dvec3& to);

// The place that lies `angle` from `from` on the great circle towards `to`, a place or a heading.
glm::dvec3 stepTowards(const glm::dvec3& from, const glm::dvec3& to, double angle);

}  // namespace tinyworlds

// 구 위의 위치는 중심에서 본 방향(up) 하나로, 바라보는 쪽은 그 접평면의 벡터(forward)로 나타낸다.
// 위도와 경도를 쓰지 않으므로 극에서도, 정반대 지점에서도 예외 처리가 필요 없다.
//
// Places, headings and great circles on a sphere centred on the origin. A place is a unit vector. Distances
// are angles in radians: multiply by the radius for a length. Where geometry leaves a choice, as between
// opposite points, one valid answer is returned and never a NaN. Inputs must be finite.
#pragma once

#include <functional>
#include <glm/gtc/quaternion.hpp>
#include <glm/mat3x3.hpp>
#include <glm/vec3.hpp>

namespace tinyworlds {

struct SurfacePose {
  glm::dvec3 up{0, 1, 0};       // the place
  glm::dvec3 forward{0, 0, 1};  // unit, at right angles to up

  // The third axis of the frame.
  [[nodiscard]] glm::dvec3 left() const { return glm::cross(up, forward); }
};

// A height field on a sphere: for a place, how many metres from the centre the ground is.
using RadiusField = std::function<double(const glm::dvec3&)>;

// These four return an orthonormal pose, so rounding errors never add up.
// Moves straight ahead, along a great circle.
SurfacePose advanced(const SurfacePose& pose, double angle);
// Turns on the spot; positive is to the left.
SurfacePose turned(const SurfacePose& pose, double angle);
// Parallel transport: moves to another place without turning.
SurfacePose transported(const SurfacePose& pose, const glm::dvec3& to);
// Applies any rotation about the sphere's centre.
SurfacePose rotated(const SurfacePose& pose, const glm::dquat& rotation);

// The rotation that stands a model upright at a position, facing as nearly as it can along `facing`. The
// model's own up is +y and its front +z.
glm::dmat3 uprightBasis(const glm::dvec3& position, const glm::dvec3& facing);

// The angle between two vectors. Exact for tiny angles too, where acos(dot) loses half of its digits.
double angleBetween(const glm::dvec3& a, const glm::dvec3& b);

// The unit tangent at `up` that is nearest to `direction`. Given another place, it is the heading towards it.
glm::dvec3 tangentAt(const glm::dvec3& up, const glm::dvec3& direction);

// How far the pose must turn to face along `direction`: from -pi to pi, positive to the left.
double bearingOf(const SurfacePose& pose, const glm::dvec3& direction);

// The shortest rotation between two places. Unlike glm::rotation, it does not round small ones to none.
glm::dquat rotationBetween(const glm::dvec3& from, const glm::dvec3& to);

// The place that lies `angle` from `from` on the great circle towards `to`, a place or a heading.
glm::dvec3 stepTowards(const glm::dvec3& from, const glm::dvec3& to, double angle);

}  // namespace tinyworlds

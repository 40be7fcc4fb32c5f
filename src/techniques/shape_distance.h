// 평면, 구, 박스, 캡슐, 토러스까지의 부호 있는 거리(signed distance)와 그 지점의 노멀을 구한다.
// 중력장과 충돌 검사가 같은 도형을 쓰므로, 밟고 있는 면의 노멀과 중력의 방향이 어긋나지 않는다.
//
// The signed distance from a point to a simple shape, and the normal there. Lengths are in metres. Every
// shape is a core (a plane, a box or a circle) grown by a radius: a sphere is a box of no size, and a capsule
// is a box with length only. Shapes can be moved and turned, but not scaled.
#pragma once

#include <glm/vec3.hpp>

#include "platform_carry.h"

namespace tinyworlds {

struct Shape {
  enum class Core { plane, box, circle };

  Core core = Core::box;
  RigidPose pose{};        // a plane's normal and a circle's axis are its own +y
  glm::dvec3 halfSize{0};  // m, of the core; a circle's radius is x
  double radius = 0;       // m that the core is grown by
};

// All that lies behind the plane is solid.
Shape planeShape(const glm::dvec3& point, const glm::dvec3& normal);
Shape sphereShape(const glm::dvec3& centre, double radius);
// `halfSize` is the outer one. The edges are rounded to a radius of `rounding`.
Shape boxShape(const RigidPose& pose, const glm::dvec3& halfSize, double rounding = 0);
// `from` and `to` are the centres of its two ends.
Shape capsuleShape(const glm::dvec3& from, const glm::dvec3& to, double radius);
// A tube of `tubeRadius` round a circle of `ringRadius`.
Shape torusShape(const glm::dvec3& centre, const glm::dvec3& axis, double ringRadius, double tubeRadius);

struct SurfaceDistance {
  double distance = 0;   // m; negative inside
  glm::dvec3 normal{0};  // unit and outward. The nearest point of the surface is point - normal * distance.
};

// Where several points of the surface are equally near, as at a sphere's centre, one of them is returned.
SurfaceDistance signedDistance(const Shape& shape, const glm::dvec3& point);
// The same, with the point and the normal in the shape's own frame.
SurfaceDistance localSignedDistance(const Shape& shape, const glm::dvec3& local);

}  // namespace tinyworlds

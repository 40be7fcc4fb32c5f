#include "shape_distance.h"

#include <cmath>

#include "sphere_geometry.h"

namespace tinyworlds {
namespace {

constexpr glm::dvec3 kShapeAxis(0, 1, 0);

RigidPose poseAlong(const glm::dvec3& position, const glm::dvec3& axis) {
  if (axis == glm::dvec3(0)) return {.position = position};
  return {position, rotationBetween(kShapeAxis, glm::normalize(axis))};
}

// The length and direction of an offset from a core.
SurfaceDistance fromOffset(const glm::dvec3& offset) {
  const double length = glm::length(offset);
  return {length, length > 0 ? offset / length : kShapeAxis};
}

SurfaceDistance distanceToBox(const glm::dvec3& halfSize, const glm::dvec3& point) {
  const glm::dvec3 offset = point - glm::clamp(point, -halfSize, halfSize);
  if (offset != glm::dvec3(0)) return fromOffset(offset);
  // Inside, the way out is through the nearest face.
  const glm::dvec3 beyond = glm::abs(point) - halfSize;
  int axis = beyond.x > beyond.y ? 0 : 1;
  if (beyond.z > beyond[axis]) axis = 2;
  glm::dvec3 normal(0);
  normal[axis] = std::copysign(1.0, point[axis]);
  return {beyond[axis], normal};
}

SurfaceDistance distanceToCircle(double radius, const glm::dvec3& point) {
  return fromOffset(point - tangentAt(kShapeAxis, point) * radius);
}

}  // namespace

Shape planeShape(const glm::dvec3& point, const glm::dvec3& normal) {
  return {.core = Shape::Core::plane, .pose = poseAlong(point, normal)};
}

Shape sphereShape(const glm::dvec3& centre, double radius) {
  return {.pose = {.position = centre}, .radius = radius};
}

Shape boxShape(const RigidPose& pose, const glm::dvec3& halfSize, double rounding) {
  return {.pose = pose, .halfSize = glm::max(halfSize - rounding, 0.0), .radius = rounding};
}

Shape capsuleShape(const glm::dvec3& from, const glm::dvec3& to, double radius) {
  return {.pose = poseAlong((from + to) / 2.0, to - from),
          .halfSize = {0, glm::distance(from, to) / 2, 0},
          .radius = radius};
}

Shape torusShape(const glm::dvec3& centre, const glm::dvec3& axis, double ringRadius, double tubeRadius) {
  return {Shape::Core::circle, poseAlong(centre, axis), {ringRadius, 0, ringRadius}, tubeRadius};
}

SurfaceDistance localSignedDistance(const Shape& shape, const glm::dvec3& local) {
  SurfaceDistance toCore{local.y, kShapeAxis};
  if (shape.core == Shape::Core::box) toCore = distanceToBox(shape.halfSize, local);
  if (shape.core == Shape::Core::circle) toCore = distanceToCircle(shape.halfSize.x, local);
  // Growing a shape subtracts from every distance, and leaves the normals as they are.
  return {toCore.distance - shape.radius, toCore.normal};
}

SurfaceDistance signedDistance(const Shape& shape, const glm::dvec3& point) {
  const SurfaceDistance local = localSignedDistance(shape, shape.pose.toLocal(point));
  return {local.distance, shape.pose.orientation * local.normal};
}

}  // namespace tinyworlds

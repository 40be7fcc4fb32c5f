#include "sphere_geometry.h"

#include <cmath>

namespace tinyworlds {
namespace {

// Makes both vectors unit and at right angles again (Gram-Schmidt), keeping the direction of `up`.
SurfacePose orthonormalPose(const glm::dvec3& up, const glm::dvec3& forward) {
  const glm::dvec3 unitUp = glm::normalize(up);
  return {unitUp, tangentAt(unitUp, forward)};
}

}  // namespace

//! [parallel transport]
SurfacePose advanced(const SurfacePose& pose, double angle) {
  const double cosine = std::cos(angle);
  const double sine = std::sin(angle);
  const glm::dvec3 up = pose.up * cosine + pose.forward * sine;
  // Forward tips by the same angle, so the path is a great circle.
  const glm::dvec3 forward = pose.forward * cosine - pose.up * sine;
  return orthonormalPose(up, forward);
}
//! [parallel transport]

SurfacePose turned(const SurfacePose& pose, double angle) {
  return {pose.up, tangentAt(pose.up, pose.forward * std::cos(angle) + pose.left() * std::sin(angle))};
}

SurfacePose transported(const SurfacePose& pose, const glm::dvec3& to) {
  return orthonormalPose(to, rotationBetween(pose.up, to) * pose.forward);
}

SurfacePose rotated(const SurfacePose& pose, const glm::dquat& rotation) {
  return orthonormalPose(rotation * pose.up, rotation * pose.forward);
}

glm::dmat3 uprightBasis(const glm::dvec3& position, const glm::dvec3& facing) {
  //! [stand upright]
  // Up points away from the planet's centre.
  const glm::dvec3 up = glm::normalize(position);
  const glm::dvec3 front = tangentAt(up, facing);
  const glm::dvec3 side = glm::cross(up, front);
  return {side, up, front};
  //! [stand upright]
}

double angleBetween(const glm::dvec3& a, const glm::dvec3& b) {
  return std::atan2(glm::length(glm::cross(a, b)), glm::dot(a, b));
}

glm::dvec3 tangentAt(const glm::dvec3& up, const glm::dvec3& direction) {
  // Two cross products stay at right angles to up, even where subtracting a projection leaves only noise.
  glm::dvec3 side = glm::cross(up, direction);
  if (glm::dot(side, side) < 1e-26) {  // parallel to up: any tangent is as near as any other
    side = glm::cross(up, std::abs(up.z) < 0.9 ? glm::dvec3(0, 0, 1) : glm::dvec3(1, 0, 0));
  }
  return glm::normalize(glm::cross(side, up));
}

double bearingOf(const SurfacePose& pose, const glm::dvec3& direction) {
  return std::atan2(glm::dot(pose.left(), direction), glm::dot(pose.forward, direction));
}

glm::dquat rotationBetween(const glm::dvec3& from, const glm::dvec3& to) {
  const double cosine = glm::dot(from, to);
  // The half-angle form needs no trigonometry, but fails toward opposite points.
  if (cosine > 0) return glm::normalize(glm::dquat(1 + cosine, glm::cross(from, to)));
  return glm::angleAxis(angleBetween(from, to), glm::cross(from, tangentAt(from, to)));
}

glm::dvec3 stepTowards(const glm::dvec3& from, const glm::dvec3& to, double angle) {
  return glm::normalize(from * std::cos(angle) + tangentAt(from, to) * std::sin(angle));
}

}  // namespace tinyworlds

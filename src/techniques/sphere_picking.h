// 마우스 피킹: 커서에서 쏜 레이가 행성의 지형이나 그 위의 오브젝트에 처음 닿는 거리를 구한다.
// 지형은 레이 마칭과 이분법으로, 원기둥과 상자는 교차 공식으로 푼다. 가장 가까운 것이 클릭한 대상이다.
//
// Mouse picking on a planet centred on the origin: ray casts against its terrain and against simple shapes
// that stand on it. Each gives the distance along the ray in metres, or nothing for a miss. Cast against
// everything, and take the nearest hit. A ray that starts inside a shape misses that shape.
#pragma once

#include <glm/mat3x3.hpp>
#include <glm/vec3.hpp>
#include <optional>

#include "sphere_geometry.h"

namespace tinyworlds {

struct PickRay {
  glm::dvec3 origin;
  glm::dvec3 direction;  // unit

  // The point at a distance along the ray.
  [[nodiscard]] glm::dvec3 at(double distance) const { return origin + direction * distance; }
};

struct PickSettings {
  // m from the centre; no ground may reach it. Too low cuts off the peaks; too high only wastes time.
  double highestGround = 15;
  // m between samples. Too long steps over thin ridges; the time grows as it gets shorter.
  double stride = 0.04;
};

// Where a ray first meets the terrain.
std::optional<double> pickGround(const PickRay& ray, const PickSettings& settings, const RadiusField& ground);

// Where it meets a cylinder that rises from `base` along the unit vector `axis`.
std::optional<double> pickCylinder(const PickRay& ray, const glm::dvec3& base, const glm::dvec3& axis,
                                   double radius, double height);

// Where it meets an oriented box, whose axes are the columns of `axes`.
std::optional<double> pickBox(const PickRay& ray, const glm::dvec3& centre, const glm::dmat3& axes,
                              const glm::dvec3& halfSize);

}  // namespace tinyworlds

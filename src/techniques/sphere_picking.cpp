#include "sphere_picking.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace tinyworlds {

std::optional<double> pickGround(const PickRay& ray, const PickSettings& settings,
                                 const RadiusField& ground) {
  const auto isUnderground = [&](double distance) {
    const double radius = glm::length(ray.at(distance));
    return radius < settings.highestGround && radius < ground(ray.at(distance) / radius);
  };
  // 1. Ray marching: step along the ray until a point is under the ground.
  const int steps = static_cast<int>((glm::length(ray.origin) + settings.highestGround) / settings.stride);
  for (int step = 1; step <= steps; ++step) {
    double below = step * settings.stride;
    if (!isUnderground(below)) continue;

    // 2. Bisection: close in on the surface, between that point and the one before.
    constexpr double kTolerance = 1e-6;  // m
    double above = below - settings.stride;
    while (below - above > kTolerance) {
      const double middle = (above + below) / 2;
      if (isUnderground(middle)) {
        below = middle;
      } else {
        above = middle;
      }
    }
    return below;
  }
  return std::nullopt;
}

namespace {

// The slab method: the stretch of a ray that is inside a convex shape, cut down by one bound at a time.
struct RayInterval {
  double enter = -std::numeric_limits<double>::infinity();
  double exit = std::numeric_limits<double>::infinity();

  // Keeps the part between two distances, in either order.
  void clip(double a, double b) {
    enter = std::max(enter, std::min(a, b));
    exit = std::min(exit, std::max(a, b));
  }
  // Keeps the part where the coordinate start + rate * distance is from low to high.
  void clipToSlab(double start, double rate, double low, double high) {
    if (rate != 0) {
      clip((low - start) / rate, (high - start) / rate);
    } else if (start < low || start > high) {
      exit = -1;
    }
  }
  // Where the ray enters, if any of it is left ahead of its origin.
  [[nodiscard]] std::optional<double> hit() const {
    return enter >= 0 && enter <= exit ? std::optional(enter) : std::nullopt;
  }
};

}  // namespace

std::optional<double> pickCylinder(const PickRay& ray, const glm::dvec3& base, const glm::dvec3& axis,
                                   double radius, double height) {
  // 1. Between the two ends.
  const glm::dvec3 start = ray.origin - base;
  RayInterval inside;
  inside.clipToSlab(glm::dot(start, axis), glm::dot(ray.direction, axis), 0, height);

  // 2. Within the radius: seen along the axis, that is a line through a circle, a t² + 2 b t + c = 0.
  const glm::dvec3 flatStart = start - axis * glm::dot(start, axis);
  const glm::dvec3 flatDirection = ray.direction - axis * glm::dot(ray.direction, axis);
  const double a = glm::dot(flatDirection, flatDirection);
  const double b = glm::dot(flatStart, flatDirection);
  const double c = glm::dot(flatStart, flatStart) - radius * radius;
  if (a < 1e-24) return c <= 0 ? inside.hit() : std::nullopt;  // parallel to the axis
  const double discriminant = b * b - a * c;
  if (discriminant < 0) return std::nullopt;
  inside.clip((-b - std::sqrt(discriminant)) / a, (-b + std::sqrt(discriminant)) / a);
  return inside.hit();
}

std::optional<double> pickBox(const PickRay& ray, const glm::dvec3& centre, const glm::dmat3& axes,
                              const glm::dvec3& halfSize) {
  RayInterval inside;
  for (int i = 0; i < 3; ++i) {
    inside.clipToSlab(glm::dot(ray.origin - centre, axes[i]), glm::dot(ray.direction, axes[i]), -halfSize[i],
                      halfSize[i]);
  }
  return inside.hit();
}

}  // namespace tinyworlds

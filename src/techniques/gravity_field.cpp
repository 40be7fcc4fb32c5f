#include "gravity_field.h"

#include <algorithm>

namespace tinyworlds {
namespace {

// The blend of all fields of one priority.
struct GravityLayer {
  glm::dvec3 up{0};  // shorter than 1 where the fields disagree
  double strength = 0;
  double opacity = 0;  // how much of the lower priorities it hides, from 0 to 1
};

// 1 well inside the range, and 0 outside it.
double opacityAt(const GravityField& field, double distance) {
  if (distance >= field.range) return 0;
  if (distance <= field.range - field.fade) return 1;
  return glm::smoothstep(0.0, field.fade, field.range - distance);
}

GravityLayer blendLayer(std::span<const GravityField> fields, int priority, const glm::dvec3& point) {
  GravityLayer layer;
  double totalWeight = 0;
  for (const GravityField& field : fields) {
    if (field.priority != priority) continue;
    const SurfaceDistance surface = signedDistance(field.shape, point);
    const double opacity =
        opacityAt(field, field.zone ? signedDistance(*field.zone, point).distance : surface.distance);
    // Inverse distance weighting. With the fourth power, a neighbour hardly tilts the ground underfoot.
    constexpr double kNearest = 0.01;  // m; keeps the weight finite on the surface
    const double distance = std::max(surface.distance, kNearest);
    const double weight = opacity / (distance * distance * distance * distance);
    layer.up += surface.normal * weight;
    layer.strength += field.strength * weight;
    layer.opacity = std::max(layer.opacity, opacity);
    totalWeight += weight;
  }
  if (totalWeight == 0) return {};
  return {layer.up / totalWeight, layer.strength / totalWeight, layer.opacity};
}

std::optional<int> highestPriorityBelow(std::span<const GravityField> fields, std::optional<int> limit) {
  std::optional<int> highest;
  for (const GravityField& field : fields) {
    if (limit && field.priority >= *limit) continue;
    highest = std::max(highest.value_or(field.priority), field.priority);
  }
  return highest;
}

}  // namespace

Gravity gravityAt(std::span<const GravityField> fields, const glm::dvec3& point) {
  // From the highest priority down, each layer takes its share of what is left, as in alpha blending.
  glm::dvec3 up(0);
  double strength = 0;
  double shareLeft = 1;
  std::optional<int> priority = highestPriorityBelow(fields, std::nullopt);
  while (priority && shareLeft > 0) {
    const GravityLayer layer = blendLayer(fields, *priority, point);
    up += layer.up * (layer.opacity * shareLeft);
    strength += layer.strength * (layer.opacity * shareLeft);
    shareLeft *= 1 - layer.opacity;
    priority = highestPriorityBelow(fields, priority);
  }
  // The strength is blended apart from the direction, so opposed fields leave no weightless gap.
  const double length = glm::length(up);
  if (length == 0) return {.strength = 0};
  return {up / length, strength};
}

}  // namespace tinyworlds

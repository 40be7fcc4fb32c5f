#include "scenes/comet/world/mistakes.h"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

namespace tinyworlds::comet {

OrbitState evenlyTurningState(const KeplerSettings& orbit, double time, double angularSpeed) {
  const double angle = angularSpeed * time;
  const double closeness = 1 + orbit.eccentricity * std::cos(angle);
  const double radius = orbit.perihelion * (1 + orbit.eccentricity) / closeness;
  const glm::dvec3 outward(std::cos(angle), 0, -std::sin(angle));
  const glm::dvec3 onward(outward.z, 0, -outward.x);
  const double climb = orbit.eccentricity * std::sin(angle) / closeness;
  return {outward * radius, (onward + outward * climb) * (radius * angularSpeed)};
}

glm::dmat3 trailingFrame(const OrbitState& nucleus) {
  const glm::dvec3 behind = -glm::normalize(nucleus.velocity);
  const glm::dvec3 pole = sunFacingFrame(nucleus)[1];
  return {behind, pole, glm::cross(behind, pole)};
}

void moveDustByGravityAlone(ParticlePool& dust, float step) {
  for (std::size_t i = 0; i < dust.size(); ++i) {
    glm::vec3 position(dust[kPositionX][i], dust[kPositionY][i], dust[kPositionZ][i]);
    glm::vec3 velocity(dust[kVelocityX][i], dust[kVelocityY][i], dust[kVelocityZ][i]);
    position += velocity * (step / 2);
    const float distance = glm::length(position);
    velocity -= position * (step / (distance * distance * distance));
    position += velocity * (step / 2);
    for (int axis = 0; axis < 3; ++axis) {
      dust[kPositionX + axis][i] = position[axis];
      dust[kVelocityX + axis][i] = velocity[axis];
    }
  }
}

RemovalCost eraseDead(ParticlePool& pool) {
  RemovalCost cost;
  for (std::size_t slot = pool.size(); slot-- > 0;) {
    if (pool[ParticlePool::kAge][slot] < pool[ParticlePool::kLife][slot]) continue;
    for (std::size_t column = 0; column < pool.columns(); ++column) {
      std::copy(pool[column] + slot + 1, pool[column] + pool.size(), pool[column] + slot);
    }
    ++cost.removed;
    cost.moved += pool.size() - slot - 1;
    pool.truncate(pool.size() - 1);
  }
  return cost;
}

}  // namespace tinyworlds::comet

#include "scenes/comet/world/mistakes.h"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

namespace tinyworlds::comet {

OrbitState evenlyTurningState(const KeplerSettings& orbit, double time, double angularSpeed) {
  //! [even angle]
  // The angle round the Sun grows evenly with time.
  const double angle = angularSpeed * time;
  const double closeness = 1 + orbit.eccentricity * std::cos(angle);
  const double radius = orbit.perihelion * (1 + orbit.eccentricity) / closeness;
  const glm::dvec3 outward(std::cos(angle), 0, -std::sin(angle));
  const glm::dvec3 position = outward * radius;
  //! [even angle]
  const glm::dvec3 onward(outward.z, 0, -outward.x);
  const double climb = orbit.eccentricity * std::sin(angle) / closeness;
  return {position, (onward + outward * climb) * (radius * angularSpeed)};
}

//! [trailing tail]
glm::dmat3 trailingFrame(const OrbitState& nucleus) {
  const glm::dvec3 away = glm::normalize(nucleus.position);
  const glm::dvec3 pole = glm::normalize(glm::cross(away, nucleus.velocity));
  // The tail trails behind the comet, like smoke in air.
  const glm::dvec3 tail = -glm::normalize(nucleus.velocity);
  return {tail, pole, glm::cross(tail, pole)};
}
//! [trailing tail]

void moveDustByGravityAlone(ParticlePool& dust, float step) {
  for (std::size_t i = 0; i < dust.size(); ++i) {
    glm::vec3 position(dust[kPositionX][i], dust[kPositionY][i], dust[kPositionZ][i]);
    glm::vec3 velocity(dust[kVelocityX][i], dust[kVelocityY][i], dust[kVelocityZ][i]);
    //! [gravity alone]
    position += velocity * (step / 2);
    // Every grain feels all of gravity, as the nucleus does.
    const auto gravity = 1.0F;
    const auto squared = glm::dot(position, position);
    const auto cubed = squared * std::sqrt(squared);
    velocity -= position * (gravity * step / cubed);
    position += velocity * (step / 2);
    //! [gravity alone]
    for (int axis = 0; axis < 3; ++axis) {
      dust[kPositionX + axis][i] = position[axis];
      dust[kVelocityX + axis][i] = velocity[axis];
    }
  }
}

void releaseByFrame(TailState& state, const TailSettings& settings, const OrbitState& nucleus, double time,
                    double frameTime) {
  //! [emit by frame]
  // Emit for one frame, however fast the simulation runs.
  const double elapsed = frameTime;
  // All of them leave at the same instant, in a clump.
  const double spread = 0;
  releaseParticles(state, settings, nucleus, time, elapsed, spread);
  //! [emit by frame]
}

RemovalCost eraseDead(ParticlePool& pool) {
  const float* age = pool[ParticlePool::kAge];
  const float* life = pool[ParticlePool::kLife];
  const std::size_t begin = 0;
  const std::size_t end = pool.size();
  RemovalCost cost;
  //! [erase]
  for (std::size_t slot = end; slot-- > begin;) {
    if (age[slot] < life[slot]) continue;
    const std::size_t last = pool.size() - 1;
    for (std::size_t column = 0; column < pool.columns(); ++column) {
      float* values = pool[column];
      // Shift every later particle down, as vector::erase does.
      std::copy(values + slot + 1, values + last + 1, values + slot);
    }
    cost.moved += last - slot;
    cost.removed += 1;
    pool.truncate(last);
  }
  //! [erase]
  return cost;
}

}  // namespace tinyworlds::comet

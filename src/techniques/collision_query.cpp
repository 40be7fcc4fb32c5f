#include "collision_query.h"

#include <algorithm>

namespace tinyworlds {
namespace {

constexpr double kPlaneTolerance = 1e-9;  // m; rounding must not turn one plane, given twice, into a corner
constexpr double kParallel = 1e-6;        // the sine of an angle below which two planes do not meet

// Negative if the move ends behind the plane.
double gapAfter(const glm::dvec3& move, const Contact& plane) {
  return glm::dot(move, plane.normal) + plane.distance;
}

bool violates(const glm::dvec3& move, const Contact& plane) {
  return gapAfter(move, plane) < -kPlaneTolerance;
}

// Shifts the move along a direction until it ends on the plane. False if the two are parallel.
bool shiftOnto(glm::dvec3& move, const Contact& plane, const glm::dvec3& direction) {
  const double rate = glm::dot(direction, plane.normal);
  if (rate * rate <= kParallel * kParallel * glm::dot(direction, direction)) return false;
  move -= direction * (gapAfter(move, plane) / rate);
  return true;
}

// The nearest move on the crease of planes i and j that the planes before j allow.
bool solveOnCrease(glm::dvec3& move, const Contacts& planes, std::size_t i, std::size_t j) {
  const glm::dvec3 crease = glm::cross(planes[i].normal, planes[j].normal);
  if (glm::length(crease) < kParallel) return false;
  if (!shiftOnto(move, planes[j], glm::cross(crease, planes[i].normal))) return false;
  for (std::size_t k = 0; k < j; ++k) {
    if (violates(move, planes[k]) && !shiftOnto(move, planes[k], crease)) return false;
  }
  return true;
}

}  // namespace

void Contacts::add(const Contact& contact) {
  if (size_ == kCapacity && contact.distance >= items_.back().distance) return;
  size_ = std::min(size_ + 1, kCapacity);
  std::size_t slot = size_ - 1;
  for (; slot > 0 && items_[slot - 1].distance > contact.distance; --slot) items_[slot] = items_[slot - 1];
  items_[slot] = contact;
}

// Seidel's incremental method: if a new plane forbids the best move so far, the new best lies on that plane.
// It is exact. Pushing out of each plane in turn would take hundreds of rounds in an acute corner.
std::optional<glm::dvec3> nearestAllowedMove(const glm::dvec3& wanted, const Contacts& planes) {
  glm::dvec3 move = wanted;
  for (std::size_t i = 0; i < planes.size(); ++i) {
    if (!violates(move, planes[i])) continue;
    move = wanted - planes[i].normal * gapAfter(wanted, planes[i]);
    const glm::dvec3 onPlane = move;
    for (std::size_t j = 0; j < i; ++j) {
      if (!violates(move, planes[j])) continue;
      move = onPlane;
      if (!solveOnCrease(move, planes, i, j)) return std::nullopt;
    }
  }
  if (std::ranges::any_of(planes, [&](const Contact& plane) { return violates(move, plane); })) return {};
  return move;
}

glm::dvec3 clipVelocity(const glm::dvec3& velocity, const Contacts& planes) {
  if (planes.empty()) return velocity;
  Contacts touching;
  for (const Contact& plane : planes) touching.add({.normal = plane.normal});
  return nearestAllowedMove(velocity, touching).value_or(glm::dvec3(0));
}

// Conservative advancement: a convex piece lies wholly behind its contact's plane, so it is safe to go as far
// as the first plane, and to ask again there. A flat face takes one round, and a curved one a few.
std::optional<double> castCapsule(const CollisionQuery& world, const Capsule& capsule,
                                  const glm::dvec3& direction, double length, Contacts& touching) {
  constexpr double kLookAhead = 0.5;  // m; more makes each query dearer, and less takes more of them
  constexpr double kArrived = 1e-5;   // m
  constexpr double kGrazing = 1e-3;   // a wall along the way must not stop the cast
  constexpr int kSpareRounds = 32;
  const int rounds = static_cast<int>(length / kLookAhead) + kSpareRounds;
  double travelled = 0;
  for (int round = 0; round < rounds; ++round) {
    const double reach = std::min(length - travelled, kLookAhead);
    touching.clear();
    world.findContacts(capsule.moved(direction * travelled), reach + kTouchDistance, touching);
    double advance = reach;
    for (const Contact& contact : touching) {
      const double approach = -glm::dot(contact.normal, direction);
      if (approach < kGrazing) continue;
      if (contact.distance < kArrived) return travelled;
      advance = std::min(advance, contact.distance / approach);
    }
    if (advance >= length - travelled) return std::nullopt;
    travelled += advance;
  }
  return travelled;
}

}  // namespace tinyworlds

#include "collision_world.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace tinyworlds {
namespace {

// The contact of a capsule with a convex solid, given the solid's distance function. Along the capsule's axis
// that distance falls and then rises, so bisection on the sign of its slope finds the nearest point.
template <typename DistanceFunction>
Contact nearestContact(const Capsule& capsule, const DistanceFunction& distanceAt) {
  constexpr int kBisections = 24;  // to a ten-millionth of the axis
  constexpr double kLevel = 1e-9;  // m; along a wall, rounding alone would give a slope
  const glm::dvec3 axis = capsule.b - capsule.a;
  glm::dvec3 point = capsule.a;
  SurfaceDistance surface = distanceAt(point);
  const auto isFalling = [&] { return glm::dot(surface.normal, axis) < -kLevel; };
  if (isFalling()) {
    point = capsule.b;
    surface = distanceAt(point);
    const bool nearestIsBetween = !isFalling();
    glm::dvec3 stride = axis;
    for (int i = 0; nearestIsBetween && i < kBisections; ++i) {
      stride /= 2.0;
      point += isFalling() ? stride : -stride;
      surface = distanceAt(point);
    }
  }
  return {.point = point - surface.normal * surface.distance,
          .normal = surface.normal,
          .distance = surface.distance - capsule.radius};
}

// A quick test that is never wrongly false: it measures to the box round the capsule's axis.
bool mayTouchBox(const Capsule& capsule, double margin, const glm::dvec3& low, const glm::dvec3& high) {
  const glm::dvec3 below = low - glm::max(capsule.a, capsule.b);
  const glm::dvec3 above = glm::min(capsule.a, capsule.b) - high;
  const glm::dvec3 gap = glm::max(glm::max(below, above), 0.0);
  return glm::dot(gap, gap) <= (capsule.radius + margin) * (capsule.radius + margin);
}

glm::dvec3 areaNormal(const Triangle& corners) {
  return glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
}

SurfaceDistance distanceToTriangle(const Triangle& corners, const glm::dvec3& front,
                                   const glm::dvec3& point) {
  // The nearest point is straight below, unless that lies outside an edge. Then it is on such an edge.
  glm::dvec3 offset = front * glm::dot(point - corners[0], front);
  double nearest = std::numeric_limits<double>::infinity();
  for (std::size_t i = 0; i < 3; ++i) {
    const glm::dvec3 edge = corners[(i + 1) % 3] - corners[i];
    const glm::dvec3 fromCorner = point - corners[i];
    if (glm::dot(glm::cross(edge, fromCorner), front) >= 0) continue;
    const double along = std::clamp(glm::dot(fromCorner, edge) / glm::dot(edge, edge), 0.0, 1.0);
    const glm::dvec3 fromEdge = fromCorner - edge * along;
    if (glm::dot(fromEdge, fromEdge) >= nearest) continue;
    nearest = glm::dot(fromEdge, fromEdge);
    offset = fromEdge;
  }
  const double distance = glm::length(offset);
  return {distance, distance > 0 ? offset / distance : front};
}

Contact triangleContact(const Triangle& corners, const Capsule& capsule) {
  const glm::dvec3 front = glm::normalize(areaNormal(corners));
  Contact contact = nearestContact(
      capsule, [&](const glm::dvec3& point) { return distanceToTriangle(corners, front, point); });
  // If the axis pierces the triangle, its lower end must come out to the front.
  constexpr double kPierced = 1e-6;  // m
  if (contact.distance + capsule.radius < kPierced) {
    contact.normal = front;
    contact.distance =
        std::min(glm::dot(capsule.a - corners[0], front), glm::dot(capsule.b - corners[0], front)) -
        capsule.radius;
  }
  return contact;
}

}  // namespace

TriangleMesh::TriangleMesh(std::vector<Triangle> triangles) : triangles_(std::move(triangles)) {
  std::erase_if(triangles_, [](const Triangle& corners) { return !(glm::length(areaNormal(corners)) > 0); });
  if (!triangles_.empty()) build(0, triangles_.size());
}

// Splits the triangles in half across the longest side of their box, until few are left.
void TriangleMesh::build(std::size_t first, std::size_t count) {
  constexpr std::size_t kLeafSize = 2;
  Node node{.low = triangles_[first][0], .high = triangles_[first][0], .first = first};
  for (std::size_t i = first; i < first + count; ++i) {
    for (const glm::dvec3& corner : triangles_[i]) {
      node.low = glm::min(node.low, corner);
      node.high = glm::max(node.high, corner);
    }
  }
  if (count <= kLeafSize) node.count = count;
  const std::size_t index = nodes_.size();
  nodes_.push_back(node);
  if (count > kLeafSize) {
    const glm::dvec3 size = node.high - node.low;
    int axis = size.x > size.y ? 0 : 1;
    if (size.z > size[axis]) axis = 2;
    Triangle* const begin = triangles_.data() + first;
    std::nth_element(begin, begin + count / 2, begin + count, [axis](const Triangle& a, const Triangle& b) {
      return a[0][axis] + a[1][axis] + a[2][axis] < b[0][axis] + b[1][axis] + b[2][axis];
    });
    build(first, count / 2);
    build(first + count / 2, count - count / 2);
  }
  nodes_[index].next = nodes_.size();
}

void TriangleMesh::findContacts(const Capsule& capsule, double margin, Contacts& contacts) const {
  for (std::size_t index = 0; index < nodes_.size();) {
    const Node& node = nodes_[index];
    if (!mayTouchBox(capsule, margin, node.low, node.high)) {  // skip the whole branch
      index = node.next;
      continue;
    }
    for (std::size_t i = node.first; i < node.first + node.count; ++i) {
      const Contact contact = triangleContact(triangles_[i], capsule);
      if (contact.distance <= margin) contacts.add(contact);
    }
    ++index;
  }
}

int CollisionWorld::add(const Shape& shape) {
  const glm::dvec3 halfBounds = shape.core == Shape::Core::plane
                                    ? glm::dvec3(std::numeric_limits<double>::infinity())
                                    : shape.halfSize + shape.radius;
  solids_.push_back({shape, nullptr, halfBounds, glm::mat3_cast(shape.pose.orientation), shape.pose});
  return static_cast<int>(solids_.size()) - 1;
}

int CollisionWorld::add(std::shared_ptr<const TriangleMesh> mesh, const RigidPose& pose) {
  Shape bounds{.pose = pose};
  for (const Triangle& corners : mesh->triangles()) {
    for (const glm::dvec3& corner : corners) bounds.halfSize = glm::max(bounds.halfSize, glm::abs(corner));
  }
  const int solid = add(bounds);
  solids_.back().mesh = std::move(mesh);
  return solid;
}

void CollisionWorld::move(int solid, const RigidPose& pose) {
  solids_[solid].lastPose = std::exchange(solids_[solid].shape.pose, pose);
  solids_[solid].axes = glm::mat3_cast(pose.orientation);
  solids_[solid].moves = true;
}

PlatformMotion CollisionWorld::motionOf(int platform) const {
  return {solids_[platform].lastPose, solids_[platform].shape.pose};
}

void CollisionWorld::findContacts(const Capsule& capsule, double margin, Contacts& contacts) const {
  for (int id = 0; id < std::ssize(solids_); ++id) {
    // Work in the solid's own frame. A vector times the matrix is the inverse turn.
    const Solid& solid = solids_[id];
    const glm::dvec3& origin = solid.shape.pose.position;
    const Capsule local{(capsule.a - origin) * solid.axes, (capsule.b - origin) * solid.axes, capsule.radius};
    if (!mayTouchBox(local, margin, -solid.halfBounds, solid.halfBounds)) continue;

    const auto report = [&](const Contact& found) {
      if (found.distance > margin) return;
      contacts.add({origin + solid.axes * found.point, solid.axes * found.normal, found.distance,
                    solid.moves ? id : kNoPlatform, id});
    };
    if (solid.mesh) {
      Contacts onMesh;
      solid.mesh->findContacts(local, margin, onMesh);
      std::ranges::for_each(onMesh, report);
    } else {
      report(nearestContact(
          local, [&](const glm::dvec3& point) { return localSignedDistance(solid.shape, point); }));
    }
  }
}

}  // namespace tinyworlds

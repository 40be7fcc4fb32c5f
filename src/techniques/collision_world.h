// 물리 엔진이 없는 게임을 위한 충돌 쿼리 구현. 기본 도형과 삼각형 메시를 담고, 움직이는 플랫폼도 다룬다.
// 메시는 BVH로 가까운 삼각형만 골라 검사하며, 쿼리 중에는 메모리를 할당하지 않는다.
//
// collision_query.h for a game with no physics engine: simple shapes and triangle meshes, fixed or moving.
// Lengths are in metres. Every solid's bounds are tested on every query, which suits up to a few hundred;
// put a large level in one mesh. A mesh is a skin with two sides, so a capsule wholly inside it touches
// nothing. A torus gives one contact, so its hole must be wider than the capsule is long.
#pragma once

#include <array>
#include <glm/vec3.hpp>
#include <memory>
#include <vector>

#include "collision_query.h"
#include "shape_distance.h"

namespace tinyworlds {

// Anticlockwise seen from the front. A capsule whose axis pierces it is pushed out to the front.
using Triangle = std::array<glm::dvec3, 3>;

// Triangles in a bounding volume hierarchy (BVH).
class TriangleMesh {
 public:
  // Triangles with no area are dropped.
  explicit TriangleMesh(std::vector<Triangle> triangles);

  // The capsule is in the mesh's own frame, and so are the contacts.
  void findContacts(const Capsule& capsule, double margin, Contacts& contacts) const;
  [[nodiscard]] const std::vector<Triangle>& triangles() const { return triangles_; }

 private:
  // Nodes are stored depth first: a node's first child comes right after it.
  struct Node {
    glm::dvec3 low{0};  // the corners of its bounding box
    glm::dvec3 high{0};
    std::size_t first = 0;  // a leaf's triangles
    std::size_t count = 0;  // 0 if it has children
    std::size_t next = 0;   // the first node that is not below it
  };

  void build(std::size_t first, std::size_t count);

  std::vector<Triangle> triangles_;
  std::vector<Node> nodes_;
};

class CollisionWorld : public CollisionQuery {
 public:
  // These return the solid's number, from 0 up. It is the `id` of its contacts.
  int add(const Shape& shape);
  int add(std::shared_ptr<const TriangleMesh> mesh, const RigidPose& pose = {});

  // Makes a solid a platform, under the same number. From then on call it once in every tick, before the
  // characters' steps, even while the platform rests.
  void move(int solid, const RigidPose& pose);
  [[nodiscard]] const RigidPose& poseOf(int solid) const { return solids_[solid].shape.pose; }

  void findContacts(const Capsule& capsule, double margin, Contacts& contacts) const override;
  [[nodiscard]] PlatformMotion motionOf(int platform) const override;

 private:
  struct Solid {
    Shape shape;  // of a mesh, only the pose counts
    std::shared_ptr<const TriangleMesh> mesh;
    glm::dvec3 halfBounds;  // m, of a box about its position and along its own axes that holds it
    glm::dmat3 axes;        // its orientation; a matrix turns a vector faster than a quaternion does
    RigidPose lastPose;
    bool moves = false;
  };

  std::vector<Solid> solids_;
};

}  // namespace tinyworlds

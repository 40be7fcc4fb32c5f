#include <gtest/gtest.h>

#include <algorithm>

#include "playground.h"

namespace tinyworlds::test {
namespace {

// Hildreth's method: slow, but simple and independent. Nothing if it does not settle.
std::optional<glm::dvec3> moveByRelaxation(const glm::dvec3& wanted, const Contacts& planes) {
  glm::dvec3 move = wanted;
  std::array<double, Contacts::kCapacity> pushes{};
  for (int round = 0; round < 3000; ++round) {
    double change = 0;
    for (std::size_t i = 0; i < planes.size(); ++i) {
      const double push = std::max(pushes[i] - glm::dot(move, planes[i].normal) - planes[i].distance, 0.0);
      move += planes[i].normal * (push - pushes[i]);
      change += std::abs(push - std::exchange(pushes[i], push));
    }
    if (change < 1e-12) return move;
  }
  return std::nullopt;
}

TEST(CollisionQuery, TheAllowedMoveIsTheNearestOne) {
  Random random(2);
  int solved = 0;
  for (int i = 0; i < 300; ++i) {
    Contacts planes;
    for (int j = 0; j <= i % 6; ++j)
      planes.add({.normal = random.direction(), .distance = random.between(-0.2, 0.5)});
    const glm::dvec3 wanted = random.direction();
    const std::optional<glm::dvec3> expected = moveByRelaxation(wanted, planes);
    if (!expected) continue;
    ++solved;
    EXPECT_LT(glm::distance(nearestAllowedMove(wanted, planes).value_or(glm::dvec3(99)), *expected), 1e-7)
        << i;
  }
  EXPECT_GT(solved, 250);
}

TEST(CollisionQuery, FacingPlanesLeaveNoRoom) {
  Contacts planes;
  planes.add({.normal = kX, .distance = -0.1});
  planes.add({.normal = -kX, .distance = 0.05});
  EXPECT_FALSE(nearestAllowedMove(kY, planes));
  EXPECT_EQ(clipVelocity({1, 2, 3}, planes), glm::dvec3(0, 2, 3));
}

TEST(CollisionQuery, AFullListKeepsTheNearestInOrder) {
  Contacts contacts;
  for (int i = 0; i < 41; ++i) contacts.add({.distance = static_cast<double>(i * 17 % 41)});
  ASSERT_EQ(contacts.size(), Contacts::kCapacity);
  for (std::size_t i = 0; i < contacts.size(); ++i) EXPECT_EQ(contacts[i].distance, i);
}

TEST(CollisionQuery, ACastMeetsASphereWhereTheQuadraticSays) {
  CollisionWorld world;
  world.add(sphereShape({10, 0, 0}, 2));
  Contacts touching;
  for (const double miss : {0.0, 1.0, 2.4}) {
    const glm::dvec3 from(0, miss, 0);
    EXPECT_NEAR(castCapsule(world, {from, from + kY, 0.5}, kX, 20, touching).value_or(0),
                10 - std::sqrt(2.5 * 2.5 - miss * miss), 1e-4);
  }
  EXPECT_FALSE(castCapsule(world, {kY * 2.51, kY * 3.0, 0.5}, kX, 20, touching));
  EXPECT_FALSE(castCapsule(world, {{0, 0, 0}, kY, 0.5}, kX, 7.4, touching));
}

TEST(CollisionWorld, ABoxAndItsTwelveTrianglesAgreeWithPointsAlongTheAxis) {
  const RigidPose pose = randomFrame(3);
  const glm::dvec3 half(1, 0.5, 2);
  std::vector<Triangle> faces{{kX, kX, kY}};  // and one with no area
  for (int face = 0; face < 6; ++face) {
    for (const Triangle& triangle : gridOfTriangles(1, [&](double u, double v) {
           glm::dvec3 point;
           point[face % 3] = face < 3 ? 1 : -1;
           point[(face + 1) % 3] = 2 * u - 1;
           point[(face + 2) % 3] = 2 * v - 1;
           return point * half;
         }))
      faces.push_back(triangle);
  }
  CollisionWorld world;
  world.add(boxShape(pose, half));
  world.add(std::make_shared<const TriangleMesh>(faces), pose);

  Random random(4);
  for (int i = 0; i < 200; ++i) {
    const glm::dvec3 a = pose.toWorld(random.direction() * 3.4);
    const Capsule capsule{a, a + random.direction(), 0.3};
    double expected = 1e9;
    for (int j = 0; j <= 400; ++j) {
      const glm::dvec3 point = pose.toLocal(glm::mix(capsule.a, capsule.b, j / 400.0));
      expected = std::min(expected, glm::length(glm::max(glm::abs(point) - half, 0.0)) - 0.3);
    }
    Contacts contacts;
    world.findContacts(capsule, expected + 1e-3, contacts);
    for (const int id : {0, 1}) {
      const Contact* found = std::ranges::find(contacts, id, &Contact::id);
      ASSERT_NE(found, contacts.end());
      EXPECT_NEAR(found->distance, expected, 1e-5);
      EXPECT_NEAR(signedDistance(boxShape(pose, half), found->point).distance, 0, 1e-9);
    }
    contacts.clear();
    world.findContacts(capsule, expected - 1e-3, contacts);
    EXPECT_TRUE(contacts.empty());
  }
}

TEST(CollisionWorld, ACapsuleThatPiercesATriangleComesOutInFront) {
  Contacts contacts;
  TriangleMesh({{glm::dvec3(-5, 0, -5), kZ * 5.0, kX * 5.0}})
      .findContacts({kY * -0.2, kY * 0.7, 0.3}, 0, contacts);
  ASSERT_EQ(contacts.size(), 1U);
  EXPECT_EQ(contacts[0].normal, kY);
  EXPECT_NEAR(contacts[0].distance, -0.5, 1e-12);
}

}  // namespace
}  // namespace tinyworlds::test

#include <gtest/gtest.h>

#include <glm/gtc/constants.hpp>
#include <glm/gtc/matrix_transform.hpp>

#include "gfx/baked_occlusion.h"
#include "gfx/clusters.h"
#include "gfx/image.h"
#include "gfx/mesh_builder.h"
#include "gfx/plant_cards.h"
#include "techniques/noise.h"

namespace tinyworlds::gfx {
namespace {

// By the divergence theorem, so it is right only if the mesh is closed and every face looks outward.
float volumeOf(const MeshData& mesh) {
  float sum = 0;
  for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
    const auto corner = [&](std::size_t n) { return mesh.vertices[mesh.indices[i + n]].position; };
    sum += glm::dot(corner(0), glm::cross(corner(1), corner(2))) / 6;
  }
  return sum;
}

TEST(MeshBuilder, ShapesHaveTheirVolumes) {
  const auto pi = glm::pi<float>();
  EXPECT_NEAR(volumeOf(box({1, 2, 3})), 6, 1e-5);
  EXPECT_NEAR(volumeOf(roundedBox({1, 1, 1}, 0.5F)), 1.0 / 6, 1e-5);  // an octahedron
  EXPECT_NEAR(volumeOf(roundedBox({1, 2, 3}, 0.001F)), 6, 1e-3);
  EXPECT_NEAR(volumeOf(cylinder(1, 1, 2, 200)), 2 * pi, 0.01);
  EXPECT_NEAR(volumeOf(cone(1, 3, 200)), pi, 0.01);
  EXPECT_NEAR(volumeOf(sphere(100, 100)), 4 * pi / 3, 0.01);
  EXPECT_NEAR(volumeOf(icosphere(4)), 4 * pi / 3, 0.01);
}

TEST(MeshBuilder, AStretchedMirrorImageKeepsItsFacesAndNormalsOutward) {
  const glm::vec3 radii(-2, 1, 0.5F);
  const MeshData mesh = MeshData().add(icosphere(2), place({}, radii));
  EXPECT_NEAR(volumeOf(mesh), volumeOf(icosphere(2)), 1e-4);
  for (const Vertex& vertex : mesh.vertices) {
    EXPECT_LT(glm::distance(vertex.normal, glm::normalize(vertex.position / (radii * radii))), 1e-5);
  }
}

TEST(Frustum, KeepsASphereUntilAllOfItIsOutside) {
  const Frustum frustum(glm::perspective(glm::half_pi<float>(), 1.0F, 1.0F, 100.0F));
  EXPECT_TRUE(frustum.sees({11, 0, -10}, 0.72F));  // it is 1 / sqrt(2) from the side
  EXPECT_FALSE(frustum.sees({11, 0, -10}, 0.7F));
  EXPECT_FALSE(frustum.sees({0, 0, 5}, 1));
}

TEST(Image, HalvesToTheMeanOfEachFourEvenIfASideIsOne) {
  const auto grey = [](std::uint8_t level) { return glm::u8vec4(level, level, level, 255); };
  const Image half = Image{
      {4, 2},
      {grey(0), grey(40), grey(255), grey(255), grey(80), grey(120), grey(255),
       grey(255)}}.halved();
  EXPECT_EQ(half.size, glm::ivec2(2, 1));
  EXPECT_EQ(half.pixels, std::vector({grey(60), grey(255)}));
  EXPECT_EQ(half.halved().pixels, std::vector({grey(158)}));
  const Image cutOut{{2, 1}, {grey(200), glm::u8vec4(0)}};
  EXPECT_EQ(cutOut.halved().pixels.at(0), glm::u8vec4(199, 199, 199, 128));
}

// The reference traces a line from the eye to points all over the ball.
TEST(Culler, NeverHidesABallOfWhichSomethingShowsPastThePlanet) {
  const glm::vec3 eye(0, 0, 16);
  const glm::mat4 camera =
      glm::perspective(2.8F, 1.0F, 0.1F, 100.0F) * glm::lookAt(eye, {0, 0, 0}, {0, 1, 0});
  const Culler culler(camera, {eye, 1}, Sphere{{0, 0, 0}, 10});
  const MeshData ball = icosphere(1);
  Random random(1);
  int hidden = 0;
  for (int i = 0; i < 2000; ++i) {
    const Sphere bounds{random.direction() * random.between(10.0, 13.0), random.between(0.1F, 2.0F)};
    if (culler.sees(bounds)) continue;
    ++hidden;
    for (const Vertex& vertex : ball.vertices) {
      const glm::vec3 sight = bounds.centre + vertex.position * bounds.radius - eye;
      const float nearest = glm::clamp(-glm::dot(eye, sight) / glm::dot(sight, sight), 0.0F, 1.0F);
      ASSERT_LT(glm::length(eye + sight * nearest), 10.001F);
    }
  }
  EXPECT_GT(hidden, 800);
}

TEST(Clusters, KeepTheTrianglesThatFaceTheEye) {
  const MeshData ball = icosphere(3);
  Clusters clusters(ball, 0.5F);
  const glm::vec3 eye(0, 0, 2);
  const Culler culler(glm::perspective(2.0F, 1.0F, 0.1F, 9.0F) * glm::lookAt(eye, {0, 0, 0}, {0, 1, 0}),
                      {eye, 1});
  EXPECT_EQ(clusters.select(culler, {.doubleSided = true}).size(), ball.indices.size());
  std::size_t facing = 0;
  for (std::size_t i = 0; i < ball.indices.size(); i += 3) {
    const auto corner = [&](std::size_t n) { return ball.vertices[ball.indices[i + n]].position; };
    const glm::vec3 normal = glm::normalize(glm::cross(corner(1) - corner(0), corner(2) - corner(0)));
    if (glm::dot(normal, eye - corner(0)) > -0.1F) facing += 3;  // the wind may move it that far
  }
  const std::span<const std::uint32_t> selected = clusters.select(culler, {.doubleSided = false});
  EXPECT_EQ(selected.size(), facing);
  for (const std::uint32_t index : selected) ASSERT_GT(ball.vertices[index].position.z, 0.3F);
}

TEST(Clusters, AgreeWithATestOfEachTriangleFromAnyEyeOrSun) {
  const MeshData rock = lumpy(icosphere(3), 0.3F, 1);
  Random random(1);
  for (int trial = 0; trial < 60; ++trial) {
    Clusters clusters(rock, random.between(0.1F, 3.0F));
    const glm::vec3 way(random.direction());
    const glm::vec4 viewer =
        trial % 2 == 0 ? glm::vec4(way, 0) : glm::vec4(way * random.between(0.5F, 6.0F), 1);
    std::vector<std::uint32_t> facing;
    for (std::size_t i = 0; i < rock.indices.size(); i += 3) {
      const auto corner = [&](std::size_t n) { return rock.vertices[rock.indices[i + n]].position; };
      const glm::vec3 normal = glm::normalize(glm::cross(corner(1) - corner(0), corner(2) - corner(0)));
      if (glm::dot(normal, glm::vec3(viewer) - corner(0) * viewer.w) < -0.1F * viewer.w) continue;
      for (std::size_t n = 0; n < 3; ++n) facing.push_back(rock.indices[i + n]);
    }
    const Culler culler(glm::ortho(-9.0F, 9.0F, -9.0F, 9.0F, -9.0F, 9.0F), viewer);
    const std::span<const std::uint32_t> found = clusters.select(culler, {.doubleSided = false});
    std::vector<std::uint32_t> selected(found.begin(), found.end());
    std::ranges::sort(selected);
    std::ranges::sort(facing);
    ASSERT_EQ(selected, facing) << "trial " << trial;
  }
}

// A wall in the plane z = 0, 4 m square.
MeshData occludingWall() { return quad({-2, -2, 0}, {2, -2, 0}, {2, 2, 0}, {-2, 2, 0}); }

glm::mat4 cameraAt(const glm::vec3& eye) {
  return glm::perspective(1.0F, 1.6F, 0.2F, 99.0F) * glm::lookAt(eye, {0, 0, 0}, {0, 1, 0});
}

TEST(OcclusionCuller, HidesOnlyWhatNoEyeThatItServesCanSeeAndMostOfThat) {
  Random random(2);
  int behind = 0;
  int hidden = 0;
  for (int trial = 0; trial < 40; ++trial) {
    const glm::vec3 eye = glm::vec3(0, 0, 12) + glm::vec3(random.direction()) * 5.0F;
    OcclusionCuller occlusion;
    occlusion.begin(cameraAt(eye), eye);
    Clusters(occludingWall(), 9).addOccluders(Culler(cameraAt(eye), {eye, 1}), occlusion);
    const glm::vec3 way(random.direction());
    glm::vec3 moved = eye;
    while (occlusion.servesFor(moved + way * 0.002F)) moved += way * 0.002F;
    ASSERT_GT(glm::distance(moved, eye), 0.05F);

    for (int i = 0; i < 500; ++i) {
      const float depth = random.between(-25.0F, 2.0F);
      const glm::vec3 centre =
          glm::mix(glm::vec3(random.direction()) * glm::vec3(2.6F, 2.6F, 0), eye, depth / eye.z);
      OcclusionCuller::Triangle small{};
      for (glm::vec3& corner : small) corner = centre + glm::vec3(random.direction()) * 0.1F;
      const auto isBehindWallFrom = [&](const glm::vec3& from) {
        return std::ranges::all_of(small, [&](const glm::vec3& corner) {
          const glm::vec3 crossing = glm::mix(from, corner, from.z / (from.z - corner.z));
          return corner.z < 0 && std::max(std::abs(crossing.x), std::abs(crossing.y)) < 2;
        });
      };
      behind += isBehindWallFrom(eye) ? 1 : 0;
      if (!occlusion.hides(small)) continue;
      ++hidden;
      ASSERT_TRUE(isBehindWallFrom(eye) && isBehindWallFrom(moved)) << "trial " << trial;
    }
  }
  EXPECT_GT(behind, 5000);
  EXPECT_GT(hidden, 0.7 * behind);
}

TEST(Clusters, LeaveOutWhatIsHiddenUntilTheEyeGoesRoundTheWall) {
  MeshData scenery = occludingWall();
  scenery.add(triangle({0, 0, -3}, {0.5F, 0, -3}, {0, 0.5F, -3}));
  Clusters clusters(scenery, 1);
  OcclusionCuller occlusion;
  const auto trianglesFrom = [&](const glm::vec3& eye) {
    const Culler culler(cameraAt(eye), {eye, 1});
    EXPECT_FALSE(occlusion.servesFor(eye));
    occlusion.begin(cameraAt(eye), eye);
    EXPECT_FALSE(clusters.occludesIn(occlusion));
    clusters.addOccluders(culler, occlusion);
    EXPECT_TRUE(clusters.occludesIn(occlusion));
    EXPECT_EQ(clusters.select(culler, {}).size(), 9U) << "a shadow map has no occlusion culler";
    return clusters.select(culler, {.occlusion = &occlusion}).size() / 3;
  };
  EXPECT_EQ(trianglesFrom({0, 0, 10}), 2U);
  EXPECT_EQ(trianglesFrom({9, 0, 3}), 3U);
  EXPECT_EQ(trianglesFrom({1, 0, 10}), 2U);
}

TEST(Clusters, APlantCardIsDrawnIfItsEdgeShowsPastAnOccluder) {
  const glm::vec3 eye(0, 0, 12);
  const Culler camera(cameraAt(eye), {eye, 1});
  OcclusionCuller occlusion;
  occlusion.begin(cameraAt(eye), eye);
  Clusters(occludingWall(), 9).addOccluders(camera, occlusion);
  const auto cornersDrawn = [&](float halfSize) {
    MeshData mesh;
    addPlantCard(mesh, {.position = {1.5F, 0, -3}}, Card::leaves, glm::vec2(halfSize), 0);
    return Clusters(mesh, 9).select(camera, {.occlusion = &occlusion}).size();
  };
  // Three metres behind the wall, it hides all that is within 2.5 m of its axis.
  EXPECT_EQ(cornersDrawn(0.3F), 0U);
  EXPECT_EQ(cornersDrawn(1.05F), 6U);
}

TEST(BakedOcclusion, IsNoneInTheOpenAboutHalfBesideAWallAndWholeInABox) {
  OcclusionGrid grid({glm::vec3(-4), glm::vec3(4)}, 0.1F);
  const glm::vec3 slope = glm::normalize(glm::vec3(0, 1, 1));
  grid.add(quad({-4, 0, 4}, {4, 0, 4}, {4, 0, -4}, {-4, 0, -4}));
  grid.add(quad({-4, 1, 4}, {-2, 1, 4}, {-2, 3, 2}, {-4, 3, 2}));
  grid.add(quad({1, 0, -4}, {1, 0, 0}, {1, 3, 0}, {1, 3, -4}));
  grid.add(MeshData().add(box(glm::vec3(0.22F)), place({3, 0.11F, 2})));
  EXPECT_EQ(grid.occlusionAt({-1, 0, 0}, {0, 1, 0}), 0);
  EXPECT_EQ(grid.occlusionAt({-3, 2, 3}, slope), 0) << "a slope must not hide itself";
  EXPECT_EQ(grid.occlusionAt({40, -9, 0}, {0, 1, 0}), 0);
  EXPECT_NEAR(grid.occlusionAt({0.98F, 0, -2}, {0, 1, 0}), 0.5, 0.13);  // one ray of eight
  EXPECT_GT(grid.occlusionAt({3, 0, 2}, {0, 1, 0}), 0.8);

  MeshData white = triangle({3, 0, 2}, {-1, 0, 0}, {-1, 0, 3});
  grid.shade(white, 1);
  EXPECT_LT(white.vertices[0].colour.g, 150);
  EXPECT_EQ(white.vertices[1].colour, glm::u8vec4(255));
}

}  // namespace
}  // namespace tinyworlds::gfx

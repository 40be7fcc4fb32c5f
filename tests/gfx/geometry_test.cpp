#include <gtest/gtest.h>

#include <array>
#include <glm/gtc/constants.hpp>
#include <glm/gtc/matrix_transform.hpp>
#include <numeric>

#include "gfx/frustum.h"
#include "gfx/image.h"
#include "gfx/mesh_builder.h"
#include "gfx/shade_mask.h"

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

float totalOf(const ShadeMask& mask) {
  return std::accumulate(mask.values().begin(), mask.values().end(), 0.0F);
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
  const auto grey = [](std::uint8_t level) { return glm::u8vec4(level); };
  const Image half = Image{
      {4, 2},
      {grey(0), grey(40), grey(255), grey(255), grey(80), grey(120), grey(255),
       grey(255)}}.halved();
  EXPECT_EQ(half.size, glm::ivec2(2, 1));
  EXPECT_EQ(half.pixels, std::vector({grey(60), grey(255)}));
  EXPECT_EQ(half.halved().pixels, std::vector({grey(158)}));
}

TEST(ShadeMask, CoversAShapesAreaAndKeepsItThroughABlur) {
  ShadeMask mask({128, 96});
  mask.fillTriangle({20, 20}, {100, 30}, {40, 80});
  mask.fillTriangle({40, 80}, {100, 30}, {20, 20}, 0.5F);
  const float area = totalOf(mask);
  EXPECT_NEAR(area, 2300, 15);
  mask.blur(4);
  EXPECT_NEAR(totalOf(mask), area, 0.5);
  std::array<float, 3> samples{};  // outside, on an edge, and outside again
  mask.sampleRow({0, 25}, 60, samples);
  EXPECT_NEAR(samples[0], 0, 1e-5);
  EXPECT_NEAR(samples[1], 0.5, 0.05);
  EXPECT_NEAR(samples[2], 0, 1e-5);
}

TEST(ShadeMask, ClipsToItsEdges) {
  ShadeMask mask({16, 8});
  mask.fillTriangle({-1e4, -1e4}, {1e4, -1e4}, {0, 1e4}, 0.5F);
  mask.fillDisc({-50, 200}, 5);
  EXPECT_FLOAT_EQ(totalOf(mask), 64);
}

}  // namespace
}  // namespace tinyworlds::gfx

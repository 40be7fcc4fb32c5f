#include "scenes/planet/view/shapes/far_worlds.h"

#include "scenes/kit/pieces.h"

#include <glm/glm.hpp>

#include "techniques/noise.h"

namespace tinyworlds::planet {
namespace {

using gfx::MeshData;
using gfx::rgb;

// Sunlight from the upper right, and `shade` times the colour elsewhere. What faces away is left out.
MeshData withPaintedLight(MeshData shape, const glm::vec3& shade) {
  constexpr glm::vec3 kToLight(0.7F, 0.55F, 0.45F);
  for (gfx::Vertex& vertex : shape.vertices) {
    const float lit = glm::smoothstep(-0.1F, 0.8F, glm::dot(vertex.normal, kToLight));
    vertex.colour =
        gfx::packColour(glm::vec3(vertex.colour) / 255.0F * glm::mix(shade, {1.06F, 1.03F, 0.96F}, lit));
  }
  return shape.where([](const gfx::Vertex& vertex) { return vertex.normal.z > -0.3F; });
}

}  // namespace

MeshData moonShape() {
  MeshData moon = gfx::icosphere(3);
  for (gfx::Vertex& vertex : moon.vertices) {
    const auto sea = static_cast<float>(fractalNoise(glm::dvec3(vertex.position) * 2.4 + 9.0, 4, 2));
    vertex.colour =
        gfx::packColour(glm::mix(rgb(0xfffae4), rgb(0xd8d4dc), glm::smoothstep(0.0F, 0.25F, sea)));
  }
  return withPaintedLight(moon, {0.8F, 0.84F, 1});
}

MeshData ringedGiantShape() {
  MeshData globe = gfx::sphere(28, 26);
  for (gfx::Vertex& vertex : globe.vertices) {
    const float band =
        0.5F + 0.35F * std::sin(11 * vertex.position.y) + 0.25F * std::sin(23 * vertex.position.y);
    vertex.colour = gfx::packColour(glm::mix(rgb(0xffe0a0), rgb(0xff9484), band));
    vertex.glow = 0.5F;
  }
  MeshData giant = withPaintedLight(globe, {0.16F, 0.5F, 1.25F});
  giant.add(gfx::twoSided(gfx::lathe({{1.35F, 0}, {1.7F, 0}}, 48)), glm::mat4(1),
            {.bottom = rgb(0xf0dcd8), .glow = 0.3F});
  return giant.add(gfx::twoSided(gfx::lathe({{1.77F, 0}, {1.95F, 0}}, 48)), glm::mat4(1),
                   {.bottom = rgb(0xb8c0e8), .glow = 0.2F});
}

MeshData rainbowShape() {
  constexpr int kSteps = 16;
  constexpr std::array kBands{0xc8b0ffU, 0xc8a8ffU, 0x88e4ffU, 0xb0ffb0U,
                              0xfffc98U, 0xffcc90U, 0xffa0a8U, 0xffb0d0U};
  constexpr int kRows = kBands.size() - 1;
  return kit::sheet(kSteps, kRows, [&](int column, int row) {
    const float along = kit::fraction(column, kSteps);
    const float angle = glm::mix(-1.5F, 0.7F, along);
    const float radius = 0.87F + 0.13F * kit::fraction(row, kRows);
    const float opacity = row == 0 || row == kRows
                              ? 0
                              : glm::smoothstep(0.0F, 0.2F, along) * glm::smoothstep(1.0F, 0.35F, along);
    return gfx::Vertex{.position = glm::vec3(std::sin(angle), std::cos(angle), 0) * radius,
                       .colour = gfx::packColour(rgb(kBands[row]), opacity)};
  });
}

}  // namespace tinyworlds::planet

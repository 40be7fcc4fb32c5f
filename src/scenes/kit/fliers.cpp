#include "scenes/kit/fliers.h"

#include <algorithm>

#include "scenes/kit/pieces.h"

namespace tinyworlds::kit {

using gfx::MeshData;
using gfx::place;
using gfx::rgb;

MeshData bird(const Plumage& plumage, int sides) {
  const MeshData ball = gfx::sphere(sides, sides / 2);
  MeshData mesh;
  mesh.add(ball, place({0, 0.12F, 0}, {0.11F, 0.115F, 0.155F}, {-0.3F, 0, 0}));
  for (gfx::Vertex& vertex : mesh.vertices) {
    const float front = glm::smoothstep(-0.1F, 0.35F, vertex.normal.z - 0.8F * vertex.normal.y);
    vertex.colour = gfx::packColour(glm::mix(plumage.back, plumage.breast, front));
  }
  mesh.add(ball, place({0, 0.25F, 0.1F}, glm::vec3(0.085F)),
           {glm::mix(plumage.back, plumage.breast, 0.4F), plumage.back});
  mesh.add(gfx::cone(0.03F, 1, 3), gfx::stretch({0, 0.25F, 0.16F}, {0, 0.235F, 0.255F}), {plumage.beak});
  mesh.add(gfx::cone(0.075F, 1, 4), gfx::stretch({0, 0.11F, -0.08F}, {0, 0.22F, -0.3F}), {plumage.wings});
  for (const float side : {-1.0F, 1.0F}) {
    mesh.add(gfx::sphere(sides - 2, (sides + 1) / 3),
             place({side * 0.09F, 0.14F, -0.04F}, {0.04F, 0.07F, 0.14F}, {-0.2F, 0, 0}), {plumage.wings});
    mesh.add(gfx::sphere(sides / 2 + 1, sides / 3 + 1),
             place({side * 0.063F, 0.272F, 0.14F}, glm::vec3(0.018F)), {rgb(0x302838)});
  }
  return mesh;
}

MeshData balloon(const glm::vec3& stripe, const glm::vec3& ground) {
  constexpr std::uint32_t kGores = 14;
  const MeshData envelope = gfx::lathe(
      {{0.22F, 0.75F}, {0.62F, 1.25F}, {0.95F, 1.8F}, {1.02F, 2.25F}, {0.85F, 2.7F}, {0.48F, 3}, {0, 3.1F}},
      kGores);
  MeshData mesh;
  for (std::size_t i = 0; i < envelope.indices.size(); ++i) {
    gfx::Vertex vertex = envelope.vertices[envelope.indices[i]];
    const std::uint32_t gore = envelope.indices[i - i % 3] % kGores;  // a triangle starts on its gore's left
    vertex.colour = gfx::packColour(gore % 2 == 0 ? stripe : ground);
    vertex.glow = std::max(1.1F - 0.5F * vertex.position.y, 0.05F);  // the burner lights it from inside
    mesh.indices.push_back(static_cast<std::uint32_t>(i));
    mesh.vertices.push_back(vertex);
  }
  mesh.add(gfx::cylinder(0.18F, 0.23F, 0.28F, 6), glm::mat4(1), {kTimber, kPaleWood});
  for (const float x : {-0.19F, 0.19F}) addBeam(mesh, {x, 0.25F, 0}, {x, 0.8F, 0}, 0.03F, {kTimber});
  return mesh;
}

}  // namespace tinyworlds::kit

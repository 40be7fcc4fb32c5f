#include "scenes/village/view/shapes/figures.h"

#include "scenes/kit/fliers.h"
#include "scenes/kit/pieces.h"

namespace tinyworlds::village {

using gfx::MeshData;
using gfx::place;
using gfx::rgb;

MeshData doveMesh(int sides) {
  return kit::bird({rgb(0xf0f0f6), rgb(0xd8d8e4), rgb(0xb8c0d8), rgb(0xff9a4a)}, sides);
}

MeshData duckMesh(int sides) {
  return kit::bird({rgb(0xf8dc5c), rgb(0xe8c850), rgb(0xe8b440), rgb(0xff7a2a)}, sides);
}

MeshData sheepMesh(gfx::Detail detail, int sides) {
  const gfx::Paint wool{rgb(0xc8bcc0), rgb(0xf8f4f0), 0, 0, 0.05F};
  const gfx::Paint dark{rgb(0x5a4c54)};
  const MeshData ball = gfx::sphere(sides, (sides + 1) / 2);
  MeshData sheep;
  const int curls = byDetail(detail, 11, 6, 6);
  for (int i = 0; i < curls; ++i) {
    const float high = kit::fraction(i, curls);
    const glm::vec3 at =
        kit::outward(static_cast<float>(i) * 2.4F) * glm::vec3(0.18F, 0, 0.26F) * std::sqrt(1 - high * high);
    sheep.add(
        ball,
        place(at + glm::vec3(0, 0.32F + 0.19F * high, 0), glm::vec3(byDetail(detail, 0.16F, 0.2F, 0.2F))),
        wool);
  }
  sheep.add(ball, place({0, 0.45F, 0.44F}, {0.11F, 0.12F, 0.15F}, {0.5F, 0, 0}), dark);
  sheep.add(ball, place({0, 0.56F, 0.38F}, glm::vec3(0.1F)), wool);
  for (const float side : {-1.0F, 1.0F}) {
    sheep.add(gfx::sphere(4, 2), place({side * 0.15F, 0.49F, 0.4F}, {0.09F, 0.04F, 0.04F}), dark);
    kit::addBud(sheep, {side * 0.065F, 0.5F, 0.525F}, 0.025F, {});
    for (const float z : {-0.17F, 0.17F})
      kit::addBeam(sheep, {side * 0.12F, -0.04F, z}, {side * 0.12F, 0.25F, z}, 0.075F, dark);
  }
  return sheep;
}

MeshData carrotMesh() {
  MeshData carrot;
  carrot.add(gfx::lathe({{0, -0.55F}, {0.12F, -0.1F}, {0.16F, 0.2F}, {0, 0.3F}}, 5), glm::mat4(1),
             {rgb(0xd84c08), rgb(0xe87010), 0, 0, 0.2F});
  for (const float lean : {-0.2F, 0.0F, 0.2F})
    carrot.add(gfx::lathe({{0, 0}, {0.08F, 0.7F}, {0, 1}}, 3),
               gfx::stretch({0, 0.25F, 0}, {lean, 0.7F - lean * lean, 0}),
               {rgb(0x207838), rgb(0x409c38), 0, 0, 0.2F});
  return carrot;
}

// Flat, as it is seen through the water.
MeshData carpMesh() {
  constexpr std::array<glm::vec2, 6> kOutline{
      {{0.09F, -0.26F}, {0.015F, -0.15F}, {0.06F, -0.03F}, {0.085F, 0.08F}, {0.06F, 0.17F}, {0.015F, 0.21F}}};
  return kit::sheet(1, static_cast<int>(kOutline.size()) - 1, [&](int column, int row) {
    return gfx::Vertex{.position = {column == 0 ? kOutline[row].x : -kOutline[row].x, 0, kOutline[row].y},
                       .colour = gfx::packColour(rgb(row == 0   ? 0x58b0d0
                                                     : row == 3 ? 0x80c4e0
                                                                : 0xc8946c))};
  });
}

// A ring of radius 1, which fades to both sides.
MeshData rippleMesh() {
  constexpr int kSides = 12;
  return kit::sheet(kSides, 2, [](int column, int row) {
    return gfx::Vertex{.position = kit::outward(kit::kTurn * kit::fraction(column, kSides)) *
                                   (1.1F - 0.1F * static_cast<float>(row)),
                       .colour = gfx::packColour(rgb(0xd8f4ff), row == 1 ? 1.0F : 0.0F),
                       .glow = 0.35F};
  });
}

// It arches up to the wrist, and sweeps back to a point.
MeshData wingMesh() {
  MeshData wing = gfx::quad({0, 0, 0.09F}, {0.2F, 0.08F, 0.14F}, {0.2F, 0.07F, -0.04F}, {0, 0, -0.08F});
  wing.add(gfx::triangle({0.2F, 0.08F, 0.14F}, {0.54F, 0.02F, -0.1F}, {0.2F, 0.07F, -0.04F}));
  return MeshData().add(gfx::twoSided(wing), glm::mat4(1), {.bottom = rgb(0xf4f0f0), .glow = 0.25F});
}

}  // namespace tinyworlds::village

#include "scenes/village/view/shapes/figures.h"

#include <algorithm>

#include "scenes/kit/pieces.h"

namespace tinyworlds::village {
namespace {

using gfx::MeshData;
using gfx::place;
using gfx::rgb;

MeshData birdMesh(const glm::vec3& plumage, const glm::vec3& beak, const glm::vec3& wings, int sides) {
  const MeshData ball = gfx::sphere(sides, sides / 2);
  MeshData bird;
  bird.add(ball, place({0, 0.12F, 0}, {0.105F, 0.11F, 0.17F}), {plumage * 0.8F, plumage * 0.96F});
  bird.add(ball, place({0, 0.25F, 0.11F}, glm::vec3(0.075F)), {plumage});
  bird.add(gfx::cone(0.032F, 1, 3), gfx::stretch({0, 0.25F, 0.16F}, {0, 0.23F, 0.26F}), {beak});
  bird.add(gfx::cone(0.075F, 1, 4), gfx::stretch({0, 0.13F, -0.08F}, {0, 0.22F, -0.3F}), {wings});
  for (const float side : {-1.0F, 1.0F}) {
    bird.add(gfx::sphere(sides - 2, (sides + 1) / 3),
             place({side * 0.085F, 0.15F, -0.03F}, {0.04F, 0.07F, 0.16F}), {wings});
    bird.add(gfx::sphere(3, 2), place({side * 0.056F, 0.275F, 0.14F}, glm::vec3(0.018F)), {rgb(0x302838)});
  }
  return bird;
}

}  // namespace

MeshData doveMesh(int sides) { return birdMesh(rgb(0xf4f4fa), rgb(0xff9a4a), rgb(0xb8c0d8), sides); }

MeshData duckMesh(int sides) { return birdMesh(rgb(0xffe25e), rgb(0xff7a2a), rgb(0xe8b440), sides); }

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

// Flat, as it is seen through the water.
MeshData carpMesh() {
  constexpr std::array<glm::vec2, 6> kOutline{
      {{0.06F, -0.26F}, {0.012F, -0.17F}, {0.045F, -0.03F}, {0.06F, 0.08F}, {0.045F, 0.16F}, {0.012F, 0.2F}}};
  return kit::sheet(1, static_cast<int>(kOutline.size()) - 1, [&](int column, int row) {
    return gfx::Vertex{.position = {column == 0 ? kOutline[row].x : -kOutline[row].x, 0, kOutline[row].y},
                       .colour = gfx::packColour(rgb(row == 0 || row == 3 ? 0xc0dce4 : 0xf07844))};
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

MeshData wingMesh() {
  MeshData wing;
  wing.add(gfx::twoSided(gfx::quad({0, 0, 0.1F}, {0.22F, 0.04F, 0.14F}, {0.44F, 0, -0.08F}, {0, 0, -0.12F})),
           glm::mat4(1), {.bottom = rgb(0xfffdfa), .glow = 0.1F});
  return wing;
}

MeshData balloonMesh() {
  constexpr std::uint32_t kGores = 14;
  const MeshData envelope = gfx::lathe(
      {{0.22F, 0.75F}, {0.62F, 1.25F}, {0.95F, 1.8F}, {1.02F, 2.25F}, {0.85F, 2.7F}, {0.48F, 3}, {0, 3.1F}},
      kGores);
  MeshData balloon;
  for (std::size_t i = 0; i < envelope.indices.size(); ++i) {
    gfx::Vertex vertex = envelope.vertices[envelope.indices[i]];
    const std::uint32_t gore = envelope.indices[i - i % 3] % kGores;  // a triangle starts on its gore's left
    vertex.colour = gfx::packColour(rgb(gore % 2 == 0 ? 0xe05844 : 0xf8dcac));
    vertex.glow = std::max(1.1F - 0.5F * vertex.position.y, 0.05F);  // the burner lights it from inside
    balloon.indices.push_back(static_cast<std::uint32_t>(i));
    balloon.vertices.push_back(vertex);
  }
  balloon.add(gfx::cylinder(0.18F, 0.23F, 0.28F, 6), glm::mat4(1), {kit::kTimber, kit::kPaleWood});
  for (const float x : {-0.19F, 0.19F})
    kit::addBeam(balloon, {x, 0.25F, 0}, {x, 0.8F, 0}, 0.03F, {kit::kTimber});
  return balloon;
}

}  // namespace tinyworlds::village

#include "scenes/village/view/shapes/figures.h"

#include <cmath>
#include <glm/gtc/constants.hpp>

#include "scenes/village/view/shapes/pieces.h"

namespace tinyworlds::village {
namespace {

using gfx::MeshData;
using gfx::place;
using gfx::rgb;

// Grey, with the grain along u.
gfx::Image woodGrain() {
  gfx::Image image{{64, 64}, {}};
  for (int y = 0; y < image.size.y; ++y) {
    for (int x = 0; x < image.size.x; ++x) {
      const double wander = valueNoise(glm::dvec3(x * 0.05, y * 0.08, 0), 1);
      const auto grain = static_cast<float>(valueNoise(y * 0.3 + wander * 1.3, 2));
      image.pixels.push_back(
          gfx::packColour(glm::vec3(0.94F, 0.92F, 0.9F) + glm::vec3(0.06F, 0.08F, 0.1F) * grain));
    }
  }
  return image;
}

// One side of a crate of side 1 about the origin, facing +z.
MeshData crateSide(Random& random) {
  MeshData side;
  for (int plank = 0; plank < 4; ++plank) {
    const glm::vec3 colour = varied(rgb(0xf2b866), 0.05F, random);
    addPanel(side, {0, (static_cast<float>(plank) - 1.5F) * 0.19F, 0.455F}, {0.8F, 0.176F},
             {colour, colour * (plank == 3 ? 0.78F : 0.96F)});
  }
  addPanel(side, {0, 0, 0.445F}, {0.85F, 0.85F}, {rgb(0x5e3a22)});
  const glm::vec3 diagonal(0, 0, glm::quarter_pi<float>());
  side.add(gfx::box({1.08F, 0.13F, 0.07F}), place({0, 0, 0.457F}, glm::vec3(1), diagonal),
           {rgb(0xc98440), rgb(0xdc9a4e)});
  for (const float x : {-0.425F, 0.425F}) {
    for (const float y : {-0.425F, 0.425F}) {
      side.add(gfx::cone(0.03F, 0.016F, 3),
               place({x, y, 0.505F}, glm::vec3(1), {glm::half_pi<float>(), 0, 0}), {rgb(0xe8ecf2)});
    }
  }
  return side;
}

MeshData birdMesh(const glm::vec3& plumage, const glm::vec3& beak) {
  MeshData bird;
  bird.add(gfx::sphere(6, 3), place({0, 0.12F, 0}, {0.105F, 0.11F, 0.17F}),
           {plumage * 0.88F, plumage, 0, 0, 0.12F});
  bird.add(gfx::sphere(5, 3), place({0, 0.25F, 0.11F}, glm::vec3(0.075F)), {plumage, plumage, 0, 0, 0.12F});
  bird.add(gfx::cone(0.032F, 1, 3), gfx::stretch({0, 0.25F, 0.16F}, {0, 0.23F, 0.26F}), {beak});
  bird.add(gfx::cone(0.075F, 1, 4), gfx::stretch({0, 0.13F, -0.08F}, {0, 0.22F, -0.3F}), {plumage * 0.9F});
  return bird;
}

}  // namespace

gfx::Model crateModel() {
  Random random(7);
  MeshData crate;
  const auto quarter = glm::half_pi<float>();
  for (const glm::vec3& angles :
       {glm::vec3(0), {0, quarter, 0}, {0, 2 * quarter, 0}, {0, -quarter, 0}, {-quarter, 0, 0}}) {
    crate.add(crateSide(random), place({}, glm::vec3(1), angles));
  }
  const MeshData batten = gfx::box({0.8F, 0.125F, 0.125F});
  const MeshData bracket = gfx::roundedBox(glm::vec3(0.17F), 0.018F);
  for (const float a : {-0.435F, 0.435F}) {
    for (const float b : {-0.435F, 0.435F}) {
      const auto wood = [&] { return gfx::Paint{varied(rgb(0xc98440), 0.05F, random)}; };
      crate.add(batten, place({0, a, b}), wood());
      crate.add(batten, place({a, b, 0}, glm::vec3(1), {0, quarter, 0}), wood());
      crate.add(batten, place({a, 0, b}, glm::vec3(1), {0, 0, quarter}), wood());
      for (const float c : {-0.435F, 0.435F})
        crate.add(bracket, place(glm::vec3(a, b, c) * 0.965F), {rgb(0x66708a), rgb(0x7c88a2)});
    }
  }
  gfx::Model model{{}, woodGrain()};
  model.mesh.add(crate, place({0, 0.5F, 0}));
  return model;
}

MeshData doveMesh() { return birdMesh(rgb(0xfffdfa), rgb(0xff9a4a)); }

MeshData duckMesh() { return birdMesh(rgb(0xffe25e), rgb(0xff7a2a)); }

MeshData sheepMesh() {
  const gfx::Paint wool{rgb(0xe6dcd4), rgb(0xfffdf6), 0, 0, 0.05F};
  const gfx::Paint dark{rgb(0x5a4c54)};
  const MeshData ball = gfx::sphere(6, 3);
  MeshData sheep;
  for (int i = 0; i < 6; ++i) {
    const glm::vec2 at = heading(static_cast<float>(i) * 1.047F) * glm::vec2(0.13F, 0.21F);
    sheep.add(ball, place(onGround(at, i % 2 == 0 ? 0.35F : 0.42F), glm::vec3(0.2F)), wool);
  }
  sheep.add(ball, place({0, 0.45F, 0.44F}, {0.11F, 0.12F, 0.15F}, {0.5F, 0, 0}), dark);
  sheep.add(ball, place({0, 0.56F, 0.38F}, glm::vec3(0.1F)), wool);
  for (const float side : {-1.0F, 1.0F}) {
    sheep.add(gfx::sphere(4, 2), place({side * 0.15F, 0.49F, 0.4F}, {0.09F, 0.04F, 0.04F}), dark);
    addBud(sheep, {side * 0.065F, 0.5F, 0.525F}, 0.025F, {});
    for (const float z : {-0.17F, 0.17F})
      addBeam(sheep, {side * 0.12F, -0.04F, z}, {side * 0.12F, 0.25F, z}, 0.075F, dark);
  }
  return sheep;
}

MeshData wingMesh() {
  MeshData wing;
  wing.add(gfx::twoSided(gfx::quad({0, 0, 0.1F}, {0.22F, 0.04F, 0.14F}, {0.44F, 0, -0.08F}, {0, 0, -0.12F})),
           glm::mat4(1), {.bottom = rgb(0xfffdfa), .glow = 0.3F});
  return wing;
}

MeshData sailsMesh() {
  MeshData sail;
  addBeam(sail, {0, 0, 0.03F}, {0, 1.9F, 0.03F}, 0.08F, {kTimber});
  addBlock(sail, {0.23F, 1.15F, 0}, {0.42F, 1.4F, 0.02F}, {rgb(0xfff6e6)});
  MeshData sails;
  for (int i = 0; i < 4; ++i)
    sails.add(sail, place({}, glm::vec3(1), {0, 0, static_cast<float>(i) * glm::half_pi<float>()}));
  return sails;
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
    vertex.colour = gfx::packColour(rgb(gore % 2 == 0 ? 0xf5705e : 0xfff2dc));
    vertex.glow = 0.1F;
    balloon.indices.push_back(static_cast<std::uint32_t>(i));
    balloon.vertices.push_back(vertex);
  }
  balloon.add(gfx::cylinder(0.18F, 0.23F, 0.28F, 6), glm::mat4(1), {kTimber, kPaleWood});
  for (const float x : {-0.19F, 0.19F}) addBeam(balloon, {x, 0.25F, 0}, {x, 0.8F, 0}, 0.03F, {kTimber});
  return balloon;
}

}  // namespace tinyworlds::village

// The clock tower.
#include <glm/gtc/constants.hpp>

#include "scenes/village/view/shapes/pieces.h"

namespace tinyworlds::village {
namespace {

using gfx::MeshData;
using gfx::place;
using gfx::rgb;

void addSpire(MeshData& mesh, float foot, const glm::vec3& colour, Random& random) {
  constexpr int kRows = 8;
  const auto profile = [&](float row) {
    const float down = row / kRows;
    return glm::vec2(0.04F + 1.1F * down * (0.6F + 0.4F * down), foot + 1.9F * (1 - down));
  };
  for (int row = 0; row < kRows; ++row) {
    const glm::vec2 top = profile(static_cast<float>(row));
    const glm::vec2 tip = profile(static_cast<float>(row) + 1.35F) + glm::vec2(0.04F, 0.02F);
    const int count = 5 + row * 2;
    for (int i = 0; i < count; ++i) {
      const float step = glm::two_pi<float>() / static_cast<float>(count);
      const glm::vec2 out = heading(step * (static_cast<float>(i) + 0.3F * static_cast<float>(row)));
      addTile(mesh, onGround(out * top.x, top.y), onGround(out * tip.x, tip.y),
              onGround({out.y, -out.x}) * (top.x + tip.x) * step * 0.27F, varied(colour, 0.085F, random));
    }
  }
  mesh.add(gfx::lathe({{1.05F, foot}, {0.45F, foot + 0.7F}, {0, foot + 1.8F}}, 10), glm::mat4(1),
           {colour * 0.55F});
  mesh.add(gfx::sphere(6, 4), place({0, foot + 1.97F, 0}, glm::vec3(0.11F)), {rgb(0xe0a030), rgb(0xffe27a)});
  addBeam(mesh, {0, foot + 1.9F, 0}, {0, foot + 2.6F, 0}, 0.04F, {kTimber});
  MeshData flag = gfx::triangle({0, 0, 0}, {0.7F, 0.1F, 0.1F}, {0, 0.3F, 0});
  flag.vertices[1].sway = 2.5F;
  mesh.add(gfx::twoSided(flag), place({0, foot + 2.3F, 0}), {rgb(0xf0564a)});
}

void addClock(MeshData& mesh, const glm::vec3& centre) {
  const glm::vec3 upright(glm::half_pi<float>(), 0, 0);
  mesh.add(gfx::cylinder(0.48F, 0.48F, 0.16F, 14), place(centre, glm::vec3(1), upright), {kTimber});
  mesh.add(gfx::cylinder(0.39F, 0.39F, 0.18F, 14), place(centre, glm::vec3(1), upright),
           {.bottom = rgb(0xfffaf0), .glow = 0.15F});
  const glm::vec3 pin = centre + glm::vec3(0, 0, 0.2F);
  addBeam(mesh, pin, pin + glm::vec3(0.24F, 0.2F, 0), 0.045F, {rgb(0x3a3548)});
  addBeam(mesh, pin, pin + glm::vec3(-0.18F, 0.11F, 0), 0.06F, {rgb(0x3a3548)});
}

}  // namespace

void addTower(Scenery& scenery, const Layout& layout) {
  constexpr float kHeight = 4.25F;
  Random random(hash(layout.seed, 22));
  const float radius = layout.tower.radius - 0.1F;
  MeshData mesh;
  addSpire(mesh, kHeight, rgb(0x9488d6), random);
  std::vector<glm::vec2> profile;
  for (int i = 0; i <= 8; ++i) profile.emplace_back(radius, kHeight * static_cast<float>(i) / 8);
  mesh.add(gfx::lathe(profile, 12), glm::mat4(1), {rgb(0xe2d3bc), rgb(0xfff0d8)});
  mesh.add(gfx::lathe({{radius, 0}, {radius + 0.09F, 0.06F}, {radius, 0.16F}}, 12), place({0, 2.7F, 0}),
           {kTimber});
  MeshData stone;
  addPanel(stone, {0, 0, radius + 0.015F}, {0.27F, 0.15F}, {});
  for (int i = 0; i < 64; ++i) {
    const Marking ornament(mesh, kOrnament);
    const auto number = static_cast<float>(i);
    mesh.add(stone, place({0, 0.1F + number * number * 0.0006F, 0}, glm::vec3(1), {0, number * 2.4F, 0}),
             {varied(kStone * 0.95F, 0.09F, random)});
  }
  MeshData front;
  addDoor(front, 0, kTimber * 1.2F);
  addWindow(front, {0, 2.05F}, {0.22F, 0.42F});
  addClock(front, {0, 3.48F, -0.12F});
  mesh.add(front, place({0, 0, radius - 0.03F}));
  scenery.solid.add(mesh, place(onGround(layout.tower.centre), glm::vec3(1), {0, -0.2F, 0}));
}

}  // namespace tinyworlds::village

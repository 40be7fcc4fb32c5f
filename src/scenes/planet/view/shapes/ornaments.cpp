#include "scenes/planet/view/shapes/ornaments.h"

namespace tinyworlds::planet {

using gfx::MeshData;
using gfx::place;
using gfx::rgb;

MeshData skyLanternShape() {
  return MeshData().add(gfx::lathe({{0, -0.9F}, {0.45F, -0.9F}, {0.72F, 0.35F}, {0.55F, 0.85F}, {0, 1}}, 7),
                        glm::mat4(1), {.bottom = rgb(0xffe8a0), .top = rgb(0xf07838), .glow = 0.7F});
}

MeshData boatShape() {
  MeshData boat;
  const glm::mat4 hull = place({0, 0, 0}, {0.15F, 1, 0.34F});
  boat.add(gfx::lathe({{0.6F, -0.04F}, {0.92F, 0.06F}}, 10), hull, {rgb(0xf27e6e)});
  boat.add(gfx::lathe({{0.92F, 0.06F}, {1, 0.1F}, {0.85F, 0.1F}}, 10), hull, {rgb(0xfff6e2)});
  boat.add(gfx::lathe({{0.85F, 0.1F}, {0, 0.05F}}, 10), hull, {rgb(0xd8a878)});
  boat.add(gfx::cylinder(0.012F, 0.01F, 0.72F, 4), place({0, 0.05F, 0.05F}), {rgb(0xa8795a)});
  const auto addSail = [&](const glm::vec3& a, const glm::vec3& b, const glm::vec3& c,
                           const glm::vec3& colour) {
    boat.add(gfx::twoSided(gfx::triangle(a, b, c)), glm::mat4(1), {colour, colour, 0, 0, 0.15F});
  };
  addSail({0, 0.17F, 0.04F}, {0.06F, 0.18F, -0.3F}, {0, 0.7F, 0.04F}, rgb(0xfffaf0));
  addSail({0, 0.14F, 0.34F}, {0.05F, 0.16F, 0.08F}, {0, 0.62F, 0.06F}, rgb(0xffd873));
  addSail({0, 0.71F, 0.05F}, {0, 0.745F, -0.07F}, {0, 0.78F, 0.05F}, rgb(0xf27e6e));
  return boat;
}

MeshData gullShape() {
  MeshData wing = gfx::quad({0, 0, 0.05F}, {0.12F, 0.07F, 0.06F}, {0.12F, 0.07F, -0.03F}, {0, 0, -0.05F});
  wing.add(gfx::triangle({0.12F, 0.07F, 0.06F}, {0.27F, 0.06F, -0.04F}, {0.12F, 0.07F, -0.03F}));
  const gfx::Paint white{glm::vec3(1), glm::vec3(1), 0, 0, 0.3F};
  MeshData gull;
  for (const float side : {-1.0F, 1.0F}) gull.add(gfx::twoSided(wing), place({0, 0, 0}, {side, 1, 1}), white);
  return gull.add(gfx::sphere(4, 3), place({0, 0, 0}, {0.03F, 0.03F, 0.11F}), white);
}

}  // namespace tinyworlds::planet

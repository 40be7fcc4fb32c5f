#include "scenes/village/view/shapes/pieces.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <glm/geometric.hpp>
#include <glm/gtc/constants.hpp>
#include <utility>

namespace tinyworlds::village {

using gfx::MeshData;
using gfx::Paint;
using gfx::place;
using gfx::rgb;

void moveMarked(MeshData& from, glm::vec2 mark, MeshData& to) {
  constexpr std::uint32_t kNotCopied = ~0U;
  std::vector<std::uint32_t> copies(from.vertices.size(), kNotCopied);
  const std::vector<std::uint32_t> all = std::exchange(from.indices, {});
  for (auto corner = all.begin(); corner != all.end(); corner += 3) {
    if (std::none_of(corner, corner + 3,
                     [&](std::uint32_t index) { return from.vertices[index].uv == mark; })) {
      from.indices.insert(from.indices.end(), corner, corner + 3);
      continue;
    }
    for (const std::uint32_t index : std::span(corner, 3)) {
      if (copies[index] == kNotCopied) {
        copies[index] = static_cast<std::uint32_t>(to.vertices.size());
        to.vertices.push_back(from.vertices[index]);
      }
      to.indices.push_back(copies[index]);
    }
  }
}

glm::vec3 varied(const glm::vec3& colour, float amount, Random& random) {
  const float brightness = 1 + random.between(-amount, amount);
  const float warmth = random.between(-amount, amount) * 0.35F;
  return colour * brightness * glm::vec3(1 + warmth, 1, 1 - warmth);
}

glm::vec3 petalColour(Random& random) {
  constexpr std::array kPetals{0xff6f8eU, 0xffd84aU, 0xfffaf0U, 0xb48cf2U, 0xff8a5cU, 0xffb3cdU};
  return rgb(kPetals[random.below(kPetals.size())]);
}

void addPanel(MeshData& mesh, const glm::vec3& centre, glm::vec2 size, const Paint& paint) {
  const glm::vec3 right(size.x / 2, 0, 0);
  const glm::vec3 up(0, size.y / 2, 0);
  mesh.add(gfx::quad(-right - up, right - up, right + up, up - right), place(centre), paint);
}

void addBlock(MeshData& mesh, const glm::vec3& centre, const glm::vec3& size, const Paint& paint) {
  mesh.add(gfx::box(size), place(centre), paint);
}

void addBeam(MeshData& mesh, const glm::vec3& from, const glm::vec3& to, float width, const Paint& paint) {
  mesh.add(gfx::lathe({{0.62F, 0}, {0.62F, 1}}, 4), gfx::stretch(from, to, width), paint);
}

void addBud(MeshData& mesh, const glm::vec3& centre, float radius, const Paint& paint) {
  mesh.add(gfx::lathe({{0, -0.8F}, {1, 0}, {0, 0.8F}}, 4), place(centre, glm::vec3(radius), centre * 40.0F),
           paint);
}

void addTile(MeshData& mesh, const glm::vec3& top, const glm::vec3& tip, const glm::vec3& across,
             const glm::vec3& colour) {
  const glm::vec3 normal = glm::normalize(glm::cross(tip - top, across));
  const glm::vec3 shoulder = glm::mix(top, tip, 0.76F);
  const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
  const auto corner = [&](const glm::vec3& point, float shade) {
    mesh.vertices.push_back({point, normal, {}, gfx::packColour(colour * shade)});
  };
  // It darkens toward the tile above, which stands in for that one's shadow.
  corner(top - across, 0.72F);
  corner(shoulder - across * 0.96F, 1.04F);
  corner(tip, 1.12F);
  corner(shoulder + across * 0.96F, 0.94F);
  corner(top + across, 0.68F);
  mesh.vertices[first + 2].uv = kOrnament;
  for (const std::uint32_t i : {0U, 1U, 3U, 0U, 3U, 4U, 1U, 2U, 3U}) mesh.indices.push_back(first + i);
}

void addWindow(MeshData& wall, glm::vec2 at, glm::vec2 size) {
  const Paint frame{rgb(0xfffaf0)};
  addPanel(wall, {at, 0.045F}, size + 0.11F, frame);
  addPanel(wall, {at, 0.055F}, size, {rgb(0x8fd0ee), rgb(0x2f5c92), 0, 0, 0.2F});
  addPanel(wall, {at, 0.065F}, {0.04F, size.y}, frame);
  const Marking ornament(wall, kOrnament);
  addPanel(wall, {at, 0.065F}, {size.x, 0.04F}, frame);
}

MeshData arch(float halfWidth, float height) {
  MeshData mesh;
  mesh.vertices = {{{-halfWidth, 0, 0}, {0, 0, 1}}, {{halfWidth, 0, 0}, {0, 0, 1}}};
  for (std::uint32_t i = 0; i <= 6; ++i) {
    const float angle = static_cast<float>(i) * glm::pi<float>() / 6;
    mesh.vertices.push_back(
        {{std::cos(angle) * halfWidth, height + (std::sin(angle) - 1) * halfWidth, 0}, {0, 0, 1}});
    mesh.indices.insert(mesh.indices.end(), {0, i + 1, i + 2});
  }
  return mesh;
}

void addDoor(MeshData& wall, float x, const glm::vec3& colour) {
  wall.add(arch(0.39F, 1.27F), place({x, 0, 0.075F}), {kStone * 0.92F, kStone});
  wall.add(arch(0.3F, 1.18F), place({x, 0, 0.085F}), {colour, colour * 0.8F});
  const Marking ornament(wall, kOrnament);
  for (const float seam : {-0.1F, 0.1F})
    addPanel(wall, {x + seam, 0.57F, 0.095F}, {0.022F, 1.14F}, {colour * 0.62F});
  addBud(wall, {x + 0.2F, 0.6F, 0.12F}, 0.05F, {rgb(0xffd76a)});
  addBlock(wall, {x, 0.05F, 0.22F}, {0.85F, 0.12F, 0.42F}, {kStone * 0.85F, kStone});
}

void addRock(Scenery& scenery, const glm::vec3& foot, const glm::vec3& size, Random& random) {
  const glm::vec3 angles(0, random.between(0.0F, 6.28F), 0);
  const glm::vec3 colour = varied(rgb(0xc4bdb8), 0.1F, random);
  const std::uint32_t seed = random.bits();
  if (scenery.rock.model) {
    scenery.rock.placed.add(scenery.rock.model->mesh, place(foot, glm::vec3(size.x * 2), angles));
    return;
  }
  const MeshData dome = gfx::lathe({{1, -0.1F}, {0.78F, 0.8F}, {0, 1.1F}}, 6);
  scenery.solid.add(gfx::lumpy(dome, 0.25F, seed), place(foot, size, angles), {colour * 0.8F, colour});
}

}  // namespace tinyworlds::village

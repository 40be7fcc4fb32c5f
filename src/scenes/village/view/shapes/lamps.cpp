// Lamp posts, strings of bulbs and flags, and paper lanterns.
#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

#include "scenes/village/view/shapes/scenery.h"

namespace tinyworlds::village {
namespace {

using gfx::MeshData;
using gfx::place;
using gfx::rgb;
using kit::standAt;

constexpr float kLampHeight = kLampFlame.y - 0.15F;  // to the foot of its lantern

MeshData lampMesh(int sides) {
  const gfx::Paint iron{rgb(0x33484e), rgb(0x426068)};
  MeshData lamp;
  lamp.add(gfx::lathe({{0.16F, 0}, {0.06F, 0.3F}, {0.04F, kLampHeight - 0.1F}, {0.13F, kLampHeight}}, sides),
           glm::mat4(1), iron);
  const glm::mat4 lantern = standAt({0, kLampHeight, 0}, 0.5F);
  lamp.add(gfx::faceted(gfx::lathe({{0.12F, 0}, {0.19F, 0.32F}}, 4)), lantern,
           {.bottom = rgb(0xff9c40), .top = rgb(0xffc070), .glow = 1.9F});
  lamp.add(gfx::faceted(gfx::lathe({{0.25F, 0.3F}, {0.06F, 0.48F}, {0, 0.64F}}, 4)), lantern, iron);
  for (gfx::Vertex& vertex : lamp.vertices) vertex.quiver = 0.3F * vertex.position.y * vertex.position.y;
  return lamp;
}

// Bulbs and flags take turns along it.
void addString(Scenery& scenery, const glm::vec3& from, const glm::vec3& to) {
  constexpr float kSpacing = 0.52F;  // metres
  constexpr std::array kFlags{0xe05c4cU, 0x38a0b0U, 0xf8c040U};
  constexpr glm::vec3 kCord = rgb(0x4a3c38);
  const float length = glm::distance(from, to);
  const float count = std::floor(length / kSpacing);
  const auto slack = [&](float i) { return 4 * i / count * (1 - i / count); };
  const auto at = [&](float i) {
    return glm::mix(from, to, i / count) - glm::vec3(0, slack(i) * length * 0.06F, 0);
  };
  for (int bulb = 0; bulb < static_cast<int>(count); ++bulb) {
    const auto i = static_cast<float>(bulb);
    const glm::vec3 centre = at(i + 0.5F) - glm::vec3(0, 0.07F, 0);
    kit::addBud(scenery.props, centre, 0.07F,
                {.bottom = rgb(0xffd088), .swayBottom = slack(i + 0.5F), .glow = 3});
    if (bulb > 0) {
      const glm::vec3 colour = rgb(kFlags[bulb % kFlags.size()]);
      scenery.props.add(
          gfx::twoSided(gfx::triangle(at(i - 0.3F), at(i) - glm::vec3(0, 0.3F, 0), at(i + 0.3F))),
          glm::mat4(1), {colour, colour, slack(i) + 1.6F, slack(i), 0.35F});
    }
    if (scenery.fine()) scenery.halos.push_back({centre, 0.2F, 0.6F});
    if (scenery.fine())
      kit::addBeam(scenery.props, at(i), at(i + 1), 0.025F, {kCord, kCord, slack(i), slack(i + 1)});
  }
}

}  // namespace

std::array<glm::vec3, 5> lampPosts(const Layout& layout) {
  std::array<glm::vec3, 5> posts{kLookout.centre + glm::vec3(0.9F, 0, 0.7F)};
  std::ranges::transform(layout.lamps, posts.begin() + 1, [](glm::vec2 at) { return onGround(at); });
  return posts;
}

void addLantern(Scenery& scenery, const glm::vec3& foot, float size) {
  const glm::mat4 frame = standAt(foot, foot.x * 9, size);
  scenery.props.add(gfx::lathe({{0.3F, 0.1F}, {0.48F, 0.55F}, {0.3F, 1}}, scenery.fine() ? 6 : 4), frame,
                    {.bottom = rgb(0xf8c060), .top = rgb(0xe07838), .glow = 1.7F});
  scenery.props.add(gfx::cone(0.55F, 0.35F, 4), frame * place({0, 0.95F, 0}), {rgb(0x5c3830)});
  scenery.halos.push_back({foot + glm::vec3(0, size / 2, 0), 1.5F * size, 0.42F});
}

void addLamps(Scenery& scenery, const Layout& layout) {
  for (const glm::vec3& foot : lampPosts(layout)) {
    scenery.props.add(lampMesh(scenery.fine() ? 6 : 4), place(foot));
    scenery.halos.push_back({foot + kLampFlame, 0.55F, 0.42F});
  }
  const auto eaves = [&](std::size_t i, float side) {
    const House& house = layout.houses[i];
    return house.toWorld({side * house.size.x / 2, house.wallHeight() - 0.1F, house.size.y / 2 + 0.3F});
  };
  addString(scenery, eaves(0, -1), eaves(0, 1));
  addString(scenery, eaves(0, 1), onGround(layout.lamps[0], kLampHeight + 0.5F));
  addString(scenery, eaves(4, -1), onGround(layout.lamps[3], kLampHeight + 0.5F));
  addString(scenery, eaves(1, 1), eaves(3, -1));
}

}  // namespace tinyworlds::village

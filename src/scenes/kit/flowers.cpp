#include "scenes/kit/flowers.h"

#include <glm/gtc/constants.hpp>

#include "gfx/plant_cards.h"
#include "scenes/kit/pieces.h"
#include "techniques/noise.h"

namespace tinyworlds::kit {
namespace {

using gfx::byDetail;
using gfx::Detail;
using gfx::MeshData;
using gfx::place;
using gfx::rgb;

// A petal or a leaf, along +z. Each rib is its half width, then the y and z of its middle; the first and last
// ribs are points. Its normals lean upward, so that both of its sides are bright.
MeshData petalShape(std::initializer_list<glm::vec3> ribs, float curl) {
  MeshData petal;
  for (const glm::vec3& rib : ribs) {
    for (const float side : {-1.0F, 1.0F}) {
      if (rib.x == 0 && side > 0) continue;
      petal.vertices.push_back({{side * rib.x, rib.y, rib.z - curl * rib.x},
                                glm::normalize(glm::vec3(side * curl * 0.6F, 1, 1.5F * curl))});
    }
  }
  for (std::uint32_t i = 0; i + 2 < petal.vertices.size(); ++i)
    petal.indices.insert(petal.indices.end(), {i, i + 1, i + 2});
  return petal;
}

MeshData whorl(const MeshData& petal, int count, const gfx::Paint& paint) {
  MeshData ring;
  for (int i = 0; i < count; ++i) {
    const float angle = glm::two_pi<float>() * static_cast<float>(i) / static_cast<float>(count);
    ring.add(petal, place({0, 0, 0}, glm::vec3(i % 2 == 0 ? 1 : 0.92F), {0, angle, 0}), paint);
  }
  return ring;
}

MeshData daisyHead(const glm::vec3& colour) {
  const MeshData petal = petalShape({{0, 0, 0}, {0.02F, 0.014F, 0.05F}, {0.013F, 0.016F, 0.078F}}, 0);
  return whorl(petal, 8, {colour * 0.9F, colour})
      .add(gfx::cone(0.025F, 0.018F, 6), place({0, 0.008F, 0}), {rgb(0xf0a030), rgb(0xffcf50)});
}

MeshData tulipHead(const glm::vec3& colour) {
  return whorl(
      petalShape({{0, -0.02F, 0}, {0.03F, 0.01F, 0.052F}, {0.024F, 0.058F, 0.05F}, {0, 0.085F, 0.036F}},
                 0.45F),
      5, {colour * 0.85F, glm::mix(colour, glm::vec3(1), 0.35F)});
}

// Florets climb a spike along a golden-angle spiral, and are smaller and paler toward its tip.
MeshData lupinHead(const glm::vec3& colour) {
  const glm::vec3 pale = glm::mix(colour, rgb(0xfff0fc), 0.65F);
  MeshData spike;
  spike.add(gfx::cone(0.022F, 0.17F, 3), place({0, -0.09F, 0}),
            {.bottom = colour * 0.7F, .top = colour, .glow = 0.1F, .nightGlow = 0.12F});
  const MeshData floret = petalShape({{0, 0, 0}, {0.02F, 0.004F, 0.03F}, {0, -0.018F, 0.05F}}, 0.2F);
  constexpr int kFlorets = 18;
  for (int i = 0; i < kFlorets; ++i) {
    const float up = static_cast<float>(i) / kFlorets;
    const glm::vec3 own = glm::mix(colour, pale, 0.15F + 0.7F * up);
    spike.add(floret,
              place({0, 0.17F * up - 0.07F, 0}, glm::vec3(1.1F - 0.55F * up),
                    {0.45F, 2.4F * static_cast<float>(i), 0}),
              {.bottom = glm::mix(own, pale, 0.5F), .top = own * 0.9F, .glow = 0.1F, .nightGlow = 0.12F});
  }
  return spike;
}

// From further off, a card stands in for the petals.
MeshData flowerHead(Flower kind, const glm::vec3& colour, Detail detail, float tilt) {
  const auto index = static_cast<std::size_t>(kind);
  if (detail == Detail::fine) return std::array{daisyHead, tulipHead, lupinHead}[index](colour);
  constexpr std::array kCards{gfx::Card::daisy, gfx::Card::tulip, gfx::Card::lupin};
  constexpr std::array<glm::vec2, 3> kHalfSizes{{{0.07F, 0.052F}, {0.054F, 0.05F}, {0.036F, 0.085F}}};
  const glm::vec3 paler = glm::mix(colour, glm::vec3(1), kind == Flower::tulip ? 0.06F : 0);
  MeshData head;
  gfx::addPlantCard(head, {.position = {0, 0.02F, 0}, .colour = gfx::packColour(paler)}, kCards[index],
                    kHalfSizes[index], tilt);
  return head;
}

MeshData toadstool(const glm::vec3& colour, Detail detail) {
  const int sides = byDetail(detail, 10, 5, 4);
  const MeshData cap = detail == Detail::fine ? gfx::lathe({{0.1F, 0}, {0.072F, 0.055F}, {0, 0.08F}}, sides)
                                              : gfx::cone(0.11F, 0.08F, sides);
  MeshData shape;
  shape.add(cap, place({0, 0.11F, 0}), {.bottom = colour, .nightGlow = 0.4F});
  shape.add(gfx::lathe({{0.036F, -0.04F}, {0.024F, 0.12F}}, byDetail(detail, 5, 3, 3)), glm::mat4(1),
            {rgb(0xfff3dc)});
  for (int i = 0; i < byDetail(detail, 4, 0, 0); ++i) {
    const float angle = 1.5F * static_cast<float>(i);
    shape.add(
        gfx::cone(0.018F, 0.006F, 4),
        place({0.058F * std::sin(angle), 0.173F, 0.058F * std::cos(angle)}, glm::vec3(1), {0.45F, angle, 0}),
        {.nightGlow = 1.5F});
  }
  return shape;
}

}  // namespace

MeshData flowerClump(Flower kind, const glm::vec3& petals, Detail detail, std::uint32_t seed) {
  constexpr gfx::Paint kStem{rgb(0x206c48), rgb(0x58a858), 0, 1};
  const MeshData leaf = petalShape({{0, 0, 0}, {0.042F, 0.11F, 0.08F}, {0, 0.15F, 0.22F}}, 0.1F);
  const MeshData stem = detail == Detail::fine ? gfx::cone(0.014F, 1.1F, 3)
                                               : gfx::triangle({-0.016F, 0, 0}, {0.016F, 0, 0}, {0, 1.1F, 0});
  Random random(seed);
  MeshData clump;
  for (int i = 0; i < byDetail(detail, 3, 3, 2); ++i) {
    const float angle = 2.2F * static_cast<float>(i);
    const glm::vec3 out(std::sin(angle), 0, std::cos(angle));
    const float height = (kind == Flower::daisy ? 0.24F : 0.28F) * (1 - 0.2F * static_cast<float>(i));
    const glm::vec3 top = out * random.between(0.1F, 0.17F) + glm::vec3(0, height, 0);
    clump.add(flowerHead(kind, petals, detail, 0.2F * std::sin(angle + static_cast<float>(seed))),
              place(top, glm::vec3(1.3F), {0.25F, angle, 0}), {.swayBottom = 1});
    clump.add(stem, gfx::stretch(out * 0.04F - glm::vec3(0, 0.04F, 0), top), kStem);
    if (detail != Detail::coarse)
      clump.add(leaf, place({0, 0, 0}, glm::vec3(1), {0, angle + 1, 0}), {kStem.bottom, kStem.top, 0, 0.4F});
  }
  return clump;
}

MeshData flatFlower(const glm::vec3& petals, const glm::vec3& heart) {
  MeshData flower =
      whorl(gfx::triangle({0, 0, -0.7F}, {-0.42F, 0.1F, 1}, {0.42F, 0.1F, 1}), 5, {petals * 0.9F, petals});
  return flower.add(gfx::triangle({-0.35F, 0.2F, 0.2F}, {0.35F, 0.2F, 0.2F}, {0, 0.2F, -0.4F}), glm::mat4(1),
                    {heart});
}

MeshData lotusLantern() {
  constexpr int kPetals = 7;
  MeshData lotus;
  lotus.add(lilyPad(), place({0.1F, 0.1F, 0}, glm::vec3(1.25F)), {rgb(0x488858)});
  const MeshData petal = gfx::quad({0, 0, 0}, {-0.3F, 0.16F, 0.6F}, {0, 0.45F, 1}, {0.3F, 0.16F, 0.6F});
  for (int i = 0; i < 2 * kPetals; ++i) {
    const bool inner = i % 2 == 1;
    lotus.add(petal,
              place({0, 0.15F, 0}, glm::vec3(inner ? 0.85F : 1),
                    {inner ? -0.55F : -0.05F, kTurn * fraction(i, 2 * kPetals), 0}),
              {.bottom = rgb(0xffd890), .top = inner ? rgb(0xff98a8) : rgb(0xe85890)});
  }
  addBud(lotus, {0, 0.55F, 0}, 0.3F, {.bottom = rgb(0xfff0b0), .glow = 1.5F});
  return lotus;
}

MeshData toadstools(const glm::vec3& cap, Detail detail) {
  const MeshData one = toadstool(cap, detail);
  MeshData pair;
  pair.add(one, place({0, 0, 0.07F}, glm::vec3(0.9F), {0.15F, 0, 0}));
  return pair.add(one, place({0.07F, 0, -0.05F}, glm::vec3(0.58F), {0.15F, 2.2F, 0}));
}

}  // namespace tinyworlds::kit

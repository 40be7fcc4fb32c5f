#include "scenes/planet/view/shapes/turntable.h"

#include <glm/gtc/constants.hpp>
#include <glm/gtc/quaternion.hpp>

#include "techniques/noise.h"

namespace tinyworlds::planet {
namespace {

using gfx::MeshData;
using gfx::place;
using gfx::rgb;

constexpr int kDeckSectors = 48;
constexpr float kDeckSector = glm::two_pi<float>() / kDeckSectors;

// Wraps a flat shape round the deck: its x and z run along the surface, and its y is height above it.
MeshData wrapRoundDeck(MeshData flat, float deckRadius) {
  for (gfx::Vertex& vertex : flat.vertices) {
    const glm::vec3 along(vertex.position.x, 0, vertex.position.z);
    const float distance = glm::length(along);
    const glm::vec3 hinge = distance > 0 ? glm::cross({0, 1, 0}, along / distance) : glm::vec3(1, 0, 0);
    const glm::quat bend = glm::angleAxis(distance / deckRadius, hinge);
    vertex.position = bend * glm::vec3(0, deckRadius + vertex.position.y, 0);
    vertex.normal = bend * vertex.normal;
  }
  return flat;
}

glm::vec3 deckPoint(float distance, float sector, float lift = 0) {
  return {distance * std::sin(sector * kDeckSector), lift, distance * std::cos(sector * kDeckSector)};
}

// A ring of tiles, coloured by their sector.
template <typename Colour>
void addDeckRing(MeshData& deck, float inner, float outer, Colour colour) {
  for (int i = 0; i < kDeckSectors; ++i) {
    const auto sector = static_cast<float>(i);
    deck.add(gfx::quad(deckPoint(inner, sector), deckPoint(outer, sector), deckPoint(outer, sector + 1),
                       deckPoint(inner, sector + 1)),
             glm::mat4(1), {colour(i)});
  }
}

// A disc of paint, drawn out along the radius into a petal.
void addDeckSpot(MeshData& deck, const glm::vec3& at, float sector, glm::vec2 size, const gfx::Paint& paint) {
  deck.add(gfx::cone(1, 0.004F, 14), place(at, {size.x, 1, size.y}, {0, sector * kDeckSector, 0}), paint);
}

}  // namespace

MeshData deckShape(const TurntableSite& site, const glm::vec3& colour) {
  const auto radius = static_cast<float>(site.radius);
  const glm::vec3 cream = rgb(0xfff3dc);
  const glm::vec3 gold = rgb(0xffd271);
  const auto plank = [](int i) {
    return glm::mix(rgb(0xe6b888), rgb(0xf2cfa0),
                    static_cast<float>(i % 2) * 0.6F + 0.4F * static_cast<float>(unitInterval(hash(i + 1))));
  };
  const auto ray = [&](int i) { return i / 3 % 2 == 0 ? cream : glm::mix(colour, cream, 0.3F); };
  MeshData deck;
  addDeckRing(deck, 0, 0.72F, [&](int) { return colour; });
  addDeckRing(deck, 0.72F, 0.8F, [&](int) { return gold; });
  addDeckRing(deck, 0.8F, 1.3F, ray);
  addDeckRing(deck, 1.3F, 1.8F, ray);
  addDeckRing(deck, 1.8F, 1.86F, [&](int) { return gold; });
  addDeckRing(deck, 1.86F, radius - 0.2F, plank);
  addDeckRing(deck, radius - 0.2F, radius, [&](int) { return colour; });
  deck.add(gfx::lathe({{radius, -0.2F}, {radius, 0}}, kDeckSectors), glm::mat4(1),
           {colour * 0.6F, colour * 0.9F});

  for (int i = 0; i < kDeckSectors; i += 2) {
    const auto sector = static_cast<float>(i);
    addDeckSpot(deck, deckPoint(radius - 0.1F, sector, 0.004F), sector, glm::vec2(0.05F),
                {rgb(0xfff6c8), rgb(0xfff6c8), 0, 0, 1});
    if (i % 6 == 0)
      addDeckSpot(deck, deckPoint(0.4F, sector + 1.5F, 0.004F), sector + 1.5F, {0.12F, 0.24F}, {cream});
  }
  addDeckSpot(deck, {0, 0.01F, 0}, 0, glm::vec2(0.19F), {gold});
  return wrapRoundDeck(deck, static_cast<float>(site.deck));
}

MeshData kerbShape(const TurntableSite& site) {
  const auto drop = static_cast<float>(site.ground - site.deck);
  const auto radius = static_cast<float>(site.radius);
  MeshData kerb;
  Random random(9);
  for (int i = 0; i < kDeckSectors; ++i) {
    const auto from = static_cast<float>(i) + 0.02F;
    const float to = from + 0.96F;
    const float top = drop + random.between(0.045F, 0.055F);
    const gfx::Paint stone{rgb(0xd8cfd0) * random.between(0.9F, 1.05F)};
    kerb.add(gfx::quad(deckPoint(radius, from, top), deckPoint(radius + 0.13F, from, top),
                       deckPoint(radius + 0.13F, to, top), deckPoint(radius, to, top)),
             glm::mat4(1), stone);
    kerb.add(gfx::quad(deckPoint(radius + 0.13F, from, top), deckPoint(radius + 0.18F, from, drop - 0.02F),
                       deckPoint(radius + 0.18F, to, drop - 0.02F), deckPoint(radius + 0.13F, to, top)),
             glm::mat4(1), stone);
  }
  return wrapRoundDeck(kerb, static_cast<float>(site.deck));
}

MeshData plankedCrate() {
  MeshData side;  // faces +z
  for (int i = 0; i < 4; ++i) {
    const float left = 0.22F * static_cast<float>(i) - 0.435F;
    side.add(gfx::quad({left, -0.45F, 0.46F}, {left + 0.205F, -0.45F, 0.46F}, {left + 0.205F, 0.45F, 0.46F},
                       {left, 0.45F, 0.46F}),
             glm::mat4(1), {i % 2 == 0 ? rgb(0xf0bc7c) : rgb(0xf8cc90)});
  }
  const gfx::Paint batten{rgb(0xd08e58)};
  side.add(gfx::box({0.13F, 1.1F, 0.04F}),
           place({0, 0, 0.47F}, glm::vec3(1), {0, 0, glm::quarter_pi<float>()}), batten);
  MeshData crate;
  crate.add(gfx::box(glm::vec3(0.9F)), glm::mat4(1), {rgb(0xa87048)});
  crate.add(side, place({0, 0, 0}, glm::vec3(1), {-glm::half_pi<float>(), 0, 0}));
  for (int i = 0; i < 4; ++i) {
    const glm::mat4 turn =
        place({0, 0, 0}, glm::vec3(1), {0, glm::half_pi<float>() * static_cast<float>(i), 0});
    crate.add(side, turn);
    crate.add(gfx::box({0.14F, 1, 0.14F}), turn * place({0.43F, 0, 0.43F}), batten);
    for (const float y : {-0.43F, 0.43F})
      crate.add(gfx::box({0.72F, 0.14F, 0.14F}), turn * place({0, y, 0.43F}), batten);
  }
  return crate;
}

}  // namespace tinyworlds::planet

#include "scenes/planet/view/shapes/turntable.h"

#include <algorithm>
#include <array>
#include <glm/gtc/constants.hpp>
#include <glm/gtc/quaternion.hpp>

#include "scenes/kit/flowers.h"
#include "scenes/kit/pieces.h"

namespace tinyworlds::planet {
namespace {

using gfx::MeshData;
using gfx::place;
using gfx::rgb;

constexpr int kBeds = 5;
constexpr float kHalfJoint = 0.016F;  // metres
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

// A curved stone between two distances from the axis, with bevelled edges. Its top is at `lift`.
MeshData arcBlock(float inner, float outer, float from, int sectors, float lift, float drop) {
  constexpr float kBevel = 0.018F;
  const std::array<glm::vec2, 4> section{{{inner, lift - kBevel},
                                          {inner + kBevel, lift},
                                          {outer - kBevel, lift},
                                          {outer + 0.3F * drop, lift - drop}}};
  const float gap = 0.008F / (outer * kDeckSector);
  MeshData block;
  for (int i = 0; i < sectors; ++i) {
    const float a = from + static_cast<float>(i) + (i == 0 ? gap : 0);
    const float b = from + static_cast<float>(i + 1) - (i + 1 == sectors ? gap : 0);
    for (std::size_t k = 0; k + 1 < section.size(); ++k) {
      const glm::vec2 near = section[k];
      const glm::vec2 far = section[k + 1];
      block.add(gfx::quad(deckPoint(near.x, a, near.y), deckPoint(far.x, a, far.y),
                          deckPoint(far.x, b, far.y), deckPoint(near.x, b, near.y)));
    }
  }
  return block;
}

void addCobble(MeshData& deck, MeshData cobble, Random& random) {
  for (gfx::Vertex& corner : cobble.vertices)  // worn unevenly
    corner.normal = glm::normalize(corner.normal + 0.14F * glm::vec3(random.direction()));
  const glm::vec3 colour = glm::mix(rgb(0xc8b088), rgb(0xe0d0ac), random.between(0.0F, 1.0F));
  deck.add(cobble, glm::mat4(1), {.bottom = colour, .grain = gfx::Grain::stone});
}

// A path two cobbles wide that runs outward along +z.
MeshData spoke(float near, float far, Random& random) {
  constexpr int kRows = 5;
  constexpr float kHalfWidth = 0.2F;  // metres
  MeshData path;
  for (int row = 0; row < kRows; ++row) {
    const float from = glm::mix(near, far, kit::fraction(row, kRows)) + kHalfJoint;
    const float to = glm::mix(near, far, kit::fraction(row + 1, kRows)) - kHalfJoint;
    const float joint = row % 2 == 0 ? 0.06F : -0.06F;
    for (const glm::vec2 x : {glm::vec2(-kHalfWidth, joint - kHalfJoint), {joint + kHalfJoint, kHalfWidth}})
      addCobble(path, gfx::quad({x[0], 0, from}, {x[0], 0, to}, {x[1], 0, to}, {x[1], 0, from}), random);
  }
  return path;
}

// The turf between two spokes, with a crescent of flowers that are low enough to walk over.
MeshData flowerBed(float near, float far, const glm::vec3& petals, gfx::Detail detail, Random& random) {
  constexpr int kColumns = 6;
  constexpr int kRows = 3;
  const auto at = [&](float round, float out, float lift) {
    const float distance = glm::mix(near, far, out);
    const float margin = std::asin(0.22F / distance) / kDeckSector;
    return deckPoint(distance, glm::mix(margin, float{kDeckSectors} / kBeds - margin, round), lift);
  };
  MeshData bed = kit::sheet(kColumns, kRows, [&](int column, int row) {
    const bool border = row % kRows == 0 || column % kColumns == 0;
    const glm::vec3 turf = border ? rgb(0x84bc50) : rgb(0x509c4c);
    return gfx::Vertex{.position = at(kit::fraction(column, kColumns), 1 - kit::fraction(row, kRows), 0.004F),
                       .colour = gfx::packColour(turf * random.between(0.95F, 1.05F)),
                       .grain = gfx::Grain::leaves};
  });
  const int flowers = gfx::byDetail(detail, 30, 10, 0);
  for (int i = 0; i < flowers; ++i) {
    const float round = kit::fraction(i + 2, flowers + 3);
    const float out = 0.52F + 0.7F * (glm::fract(0.618F * static_cast<float>(i)) - 0.5F) *
                                  std::sin(glm::pi<float>() * round);
    const glm::vec3 head = at(round, out, random.between(0.04F, 0.12F));
    const float size = random.between(0.065F, 0.095F);
    const glm::vec3 facing = glm::normalize(glm::vec3(0, 1, 0) + 0.5F * glm::vec3(random.direction()));
    bed.add(kit::flatFlower(i % 6 == 3 ? rgb(0xfffcf0) : petals, rgb(0xffc030)),
            gfx::stretch(head, head + facing * size, size), {.swayBottom = 0.3F});
  }
  return bed;
}

void addGarden(MeshData& deck, float inner, float outer, gfx::Detail detail) {
  constexpr std::array<glm::vec3, kBeds> kPetals{rgb(0xff84a8), rgb(0xffa8c8), rgb(0xb090f8), rgb(0xff84a8),
                                                 rgb(0xffd048)};
  Random random(5);
  for (int i = 0; i < kBeds; ++i) {
    const glm::mat4 turn = kit::standAt({}, kit::kTurn * kit::fraction(i, kBeds));
    deck.add(spoke(inner - 0.02F, outer, random), turn);
    deck.add(flowerBed(inner + 0.02F, outer, kPetals[i], detail, random), turn);
  }
}

// An inlay: pale petals, with smaller painted ones over them. Each is cut into strips, to follow the curve.
void addFlowerInlay(MeshData& deck, const glm::vec3& colour) {
  constexpr int kPetals = 10;
  constexpr std::array kHalfWidths{0.03F, 0.1F, 0.17F, 0.2F, 0.17F, 0.1F, 0.0F};  // over its length
  constexpr std::array kAlong{0.1F, 0.33F, 0.56F, 0.75F, 0.88F, 0.96F, 1.0F};
  MeshData petal;
  for (std::size_t i = 0; i + 1 < kAlong.size(); ++i) {
    petal.add(gfx::quad({-kHalfWidths[i + 1], 0, kAlong[i + 1]},
                        {kHalfWidths[i + 1] + 1e-3F, 0, kAlong[i + 1]}, {kHalfWidths[i], 0, kAlong[i]},
                        {-kHalfWidths[i], 0, kAlong[i]}));
  }
  for (int i = 0; i < 2 * kPetals; ++i) {
    const bool inner = i % 2 == 1;
    const float length = inner ? 0.36F : 0.62F;  // metres
    const float angle = glm::pi<float>() * static_cast<float>(i) / kPetals;
    deck.add(petal, place({0, inner ? 0.016F : 0.009F, 0}, {length, 1, length}, {0, angle, 0}),
             {.bottom = inner ? glm::mix(colour, rgb(0xe8dcc0), 0.2F) : rgb(0xe4d4b0),
              .grain = gfx::Grain::stone});
  }
}

}  // namespace

MeshData deckShape(const TurntableSite& site, const glm::vec3& colour, gfx::Detail detail) {
  constexpr float kFrame = 0.28F;  // metres wide
  constexpr gfx::Paint kBrass{.bottom = rgb(0xb88c40), .top = rgb(0xf0d080), .nightGlow = 0.4F};
  const auto radius = static_cast<float>(site.radius);
  MeshData deck;
  for (int i = 0; i < kDeckSectors; i += 2) {
    const auto sector = static_cast<float>(i);
    const glm::vec3 paint = glm::mix(rgb(0xd4c09c), colour, i % 4 == 0 ? 0.2F : 0.05F);
    deck.add(arcBlock(radius - kFrame, radius - 0.03F, sector, 2, 0.018F, 0.14F), glm::mat4(1),
             {.bottom = paint * 0.7F, .top = paint, .grain = gfx::Grain::stone});
  }
  // The hub, and a flower round it.
  deck.add(gfx::lathe({{0.2F, 0}, {0.17F, 0.025F}, {0.1F, 0.025F}, {0.08F, 0.04F}, {0, 0.045F}}, 16),
           glm::mat4(1), kBrass);
  addFlowerInlay(deck, colour);
  deck.add(gfx::lathe({{0.7F, 0}, {0.35F, 0}, {0, 0}}, 20), glm::mat4(1),
           {glm::mix(colour, rgb(0x807868), 0.6F)});
  addGarden(deck, 0.7F, radius - kFrame + 0.02F, detail);
  // The bed that they lie in has rings enough to follow the planet's curve.
  constexpr float kBed = -0.012F;
  deck.add(gfx::lathe({{radius - 0.02F, -0.15F},
                       {radius - 0.06F, kBed},
                       {0.7F * radius, kBed},
                       {0.5F * radius, kBed},
                       {0.6F, kBed}},
                      kDeckSectors / 2),
           glm::mat4(1), {rgb(0x907c5c)});
  return wrapRoundDeck(deck, static_cast<float>(site.deck));
}

MeshData kerbShape(const TurntableSite& site) {
  const auto ground = static_cast<float>(site.ground - site.deck);
  const auto radius = static_cast<float>(site.radius);
  MeshData kerb;
  Random random(9);
  for (int i = 0; i < kDeckSectors; ++i) {
    const glm::vec3 stone = glm::mix(rgb(0x88a468), rgb(0xc0b89c), random.between(0.0F, 1.0F));
    const float outer = radius + random.between(0.14F, 0.2F);
    kerb.add(arcBlock(radius, outer, static_cast<float>(i), 1, ground + random.between(0.045F, 0.07F), 0.09F),
             glm::mat4(1), {.bottom = rgb(0x58904c), .top = stone, .grain = gfx::Grain::stone});
  }
  return wrapRoundDeck(kerb, static_cast<float>(site.deck));
}

}  // namespace tinyworlds::planet

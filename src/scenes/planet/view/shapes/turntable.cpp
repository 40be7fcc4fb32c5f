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

constexpr float kFrame = 0.16F;   // metres wide
constexpr float kBorder = 0.66F;  // of turf and flowers, inside the frame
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

// A ring of rounded stones, which reach down to the ground round the deck.
MeshData kerb(float radius, gfx::Detail detail) {
  const int stones = detail == gfx::Detail::fine ? 52 : 36;
  const MeshData dome = detail == gfx::Detail::fine
                            ? gfx::lathe({{1.05F, -0.14F}, {1, -0.02F}, {0.7F, 0.025F}, {0, 0.03F}}, 6)
                            : gfx::lathe({{1.4F, -0.14F}, {1.05F, 0.015F}, {0, 0.03F}}, 4);
  Random random(4);
  MeshData ring;
  for (int i = 0; i < stones; ++i) {
    const glm::vec3 colour = glm::mix(rgb(0xa8ac9c), rgb(0xd0c098), random.between(0.0F, 1.0F));
    const glm::vec3 size{0.53F * kit::kTurn * radius / static_cast<float>(stones), 1,
                         random.between(0.09F, 0.13F)};
    const float sector = kDeckSectors * kit::fraction(i, stones);
    ring.add(
        dome,
        place(deckPoint(radius, sector), size, {0, sector * kDeckSector + random.between(-0.15F, 0.15F), 0}),
        {.bottom = rgb(0x4c7c54), .top = colour, .glow = 0.2F, .grain = gfx::Grain::stone});
  }
  return ring;
}

// Rings of cobbles, whose joints show the bed under them. In one ring, every other has the deck's colour.
void addCobbles(MeshData& deck, const glm::vec3& accent, float inner, float outer) {
  constexpr int kRings = 4;
  constexpr int kColouredRing = 3;
  constexpr float kHalfJoint = 0.016F;  // metres
  Random random(5);
  const float width = (outer - inner) / kRings;
  for (int ring = 0; ring < kRings; ++ring) {
    const float near = inner + width * static_cast<float>(ring) + kHalfJoint;
    const float far = near + width - 2 * kHalfJoint;
    const int count = 2 * static_cast<int>(glm::pi<float>() * far / (1.25F * width));
    const float span = float{kDeckSectors} / static_cast<float>(count);
    const float gap = kHalfJoint / (far * kDeckSector);
    for (int i = 0; i < count; ++i) {
      glm::vec3 colour = glm::mix(rgb(0xc8b088), rgb(0xe0d0ac), random.between(0.0F, 1.0F));
      if (ring == kColouredRing && i % 2 == 0) colour = glm::mix(colour, accent, 0.8F);
      const float from = span * (static_cast<float>(i) + 0.37F * static_cast<float>(ring)) + gap;
      const float to = from + span - 2 * gap;
      MeshData cobble =
          gfx::quad(deckPoint(near, from), deckPoint(far, from), deckPoint(far, to), deckPoint(near, to));
      for (gfx::Vertex& corner : cobble.vertices)  // worn unevenly
        corner.normal = glm::normalize(corner.normal + 0.14F * glm::vec3(random.direction()));
      deck.add(cobble, glm::mat4(1), {.bottom = colour, .grain = gfx::Grain::stone});
    }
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
  constexpr gfx::Paint kBrass{.bottom = rgb(0xb88c40), .top = rgb(0xf0d080), .nightGlow = 0.4F};
  const auto radius = static_cast<float>(site.radius);
  MeshData deck;
  deck.add(kerb(radius - kFrame / 2, detail));
  // The hub, and a flower round it.
  deck.add(gfx::lathe({{0.2F, 0}, {0.17F, 0.025F}, {0.1F, 0.025F}, {0.08F, 0.04F}, {0, 0.045F}}, 16),
           glm::mat4(1), kBrass);
  addFlowerInlay(deck, colour);
  deck.add(gfx::lathe({{0.7F, 0}, {0.35F, 0}, {0, 0}}, 20), glm::mat4(1),
           {glm::mix(colour, rgb(0x807868), 0.6F)});
  addCobbles(deck, colour, 0.7F, radius - kFrame - kBorder);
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

MeshData borderTurfShape(const TurntableSite& site) {
  const float outer = static_cast<float>(site.radius) - kFrame;
  const MeshData turf = kit::sheet(kDeckSectors / 2, 2, [&](int column, int row) {
    const float distance = glm::mix(outer + 0.03F, outer - kBorder, kit::fraction(row, 2));
    const glm::vec3 point = deckPoint(distance, 2 * static_cast<float>(column), row == 1 ? 0.02F : -0.002F);
    return gfx::Vertex{.position = point,
                       .uv = glm::vec2(point.x, point.z),
                       .colour = gfx::packColour(row == 1 ? rgb(0x48984c) : rgb(0x68b050)),
                       .cover = 1};
  });
  return wrapRoundDeck(turf, static_cast<float>(site.deck));
}

// It leaves a gap to walk in by.
MeshData borderDriftShape(const TurntableSite& site, gfx::Detail detail) {
  constexpr int kClumps = 12;
  constexpr int kGap = 2;  // in clumps
  constexpr std::array kPetals{rgb(0xf878a8), rgb(0xffc848)};
  const float middle = static_cast<float>(site.radius) - kFrame - kBorder / 2;
  MeshData drift;
  for (int i = 0; i < kClumps; ++i) {
    const float sector = kDeckSectors * kit::fraction(i, kBorderDrifts * (kClumps + kGap));
    const glm::vec3 foot =
        deckPoint(middle + (i % 2 == 0 ? 0.14F : -0.14F), sector, -0.07F);  // on short stems
    drift.add(kit::flowerClump(kit::Flower::tulip, kPetals[2 * i / kClumps], detail, i),
              place(foot, {0.8F, 0.72F, 0.8F}, {0, 2.4F * static_cast<float>(i), 0}));
  }
  return wrapRoundDeck(drift, static_cast<float>(site.deck));
}

}  // namespace tinyworlds::planet

#include "scenes/planet/view/moons/decks.h"

#include <cmath>

#include "scenes/kit/pieces.h"

namespace tinyworlds::planet::moons {
namespace {

using gfx::MeshData;
using gfx::place;
using gfx::rgb;

constexpr glm::vec3 kTeal = rgb(0x40b0b0);
constexpr glm::vec3 kRed = rgb(0xe86454);
constexpr glm::vec3 kCream = rgb(0xfff2dc);
constexpr glm::vec3 kBrass = rgb(0xffcc58);
constexpr gfx::Paint kLampGlass{.bottom = rgb(0xffc860), .top = rgb(0xfff0b8), .glow = 1.6F};

glm::vec3 halfSizeOf(const Shape& shape) { return shape.halfSize + shape.radius; }

// Boards across x inside a painted frame, with a brass stud at each corner. `stripe` paints every other one.
MeshData boardedDeck(const glm::vec3& half, const glm::vec3& frame,
                     const std::optional<glm::vec3>& stripe = {}) {
  constexpr float kFrame = 0.14F;
  Random random(5);
  MeshData deck;
  const int boards = static_cast<int>(std::round(2 * (half.x - kFrame) / 0.3F));
  const float width = 2 * (half.x - kFrame) / static_cast<float>(boards);
  for (int i = 0; i < boards; ++i) {
    const glm::vec3 colour =
        stripe ? (i / 2 % 2 == 0 ? *stripe : kCream) : kit::varied(rgb(0xdcb078), 0.08F, random);
    deck.add(gfx::roundedBox({width, 2 * half.y - 0.02F, 2 * (half.z - kFrame)}, 0.015F),
             place({width * (static_cast<float>(i) + 0.5F) - half.x + kFrame, 0.01F, 0}), kit::wood(colour));
  }
  for (const float side : {-1.0F, 1.0F}) {
    deck.add(gfx::roundedBox({2 * half.x, 2 * half.y + 0.02F, kFrame}, 0.03F),
             place({0, 0, side * (half.z - kFrame / 2)}), kit::wood(frame));
    deck.add(gfx::roundedBox({kFrame, 2 * half.y + 0.015F, 2 * half.z - 0.02F}, 0.03F),
             place({side * (half.x - kFrame / 2), 0, 0}), kit::wood(frame));
    for (const float end : {-1.0F, 1.0F})
      deck.add(gfx::sphere(8, 5),
               place((half - glm::vec3(0.07F, 0, 0.07F)) * glm::vec3(side, 1, end), {0.08F, 0.05F, 0.08F}),
               {kBrass});
  }
  return deck;
}

// A lantern on a bracket that leans out from an edge, so that it is out of the walker's way.
void addLantern(MeshData& mesh, const glm::vec3& edge, const glm::vec3& out) {
  const glm::vec3 top = edge + out * 0.3F + glm::vec3(0, 1.05F, 0);
  kit::addBeam(mesh, edge - glm::vec3(0, 0.2F, 0), top, 0.05F, kit::wood());
  mesh.add(gfx::sphere(10, 6), place(top + glm::vec3(0, 0.08F, 0), {0.12F, 0.13F, 0.12F}), kLampGlass);
  mesh.add(gfx::cone(0.13F, 0.14F, 8), place(top + glm::vec3(0, 0.17F, 0)), {kRed});
}

// A boulder that floats, with its flat top at y = 0.
MeshData floatingRock(const glm::vec3& size, std::uint32_t seed) {
  const MeshData rock =
      gfx::lathe({{0, -1}, {0.35F, -0.8F}, {0.6F, -0.5F}, {0.95F, -0.22F}, {0.9F, 0}, {0, 0}}, 9);
  return MeshData().add(gfx::faceted(gfx::lumpy(rock, 0.16F, seed)), place({0, 0, 0}, size),
                        {.bottom = rgb(0x70649c), .top = rgb(0xc0a4ac), .grain = gfx::Grain::stone});
}

MeshData liftModel(const glm::vec3& half) {
  MeshData lift = boardedDeck(half, kTeal);
  lift.add(gfx::lathe({{0, -0.55F}, {0.2F, -0.5F}, {0.3F, -0.3F}, {0.85F, -0.1F}}, 12), glm::mat4(1),
           {kBrass * 0.8F, kBrass});
  for (const float side : {-1.0F, 1.0F})  // its shoes on the mast
    lift.add(gfx::roundedBox({0.42F, 0.5F, 0.26F}, 0.04F), place({half.x + 0.16F, 0, side * 0.55F}),
             {kBrass});
  return lift;
}

// A boat's hull under a square deck, with a pointed bow and stern below the level of the docks.
MeshData ferryModel(const glm::vec3& half) {
  MeshData ferry = boardedDeck(half, kRed);
  const std::array<glm::vec2, 5> section{
      {{0, -1.05F}, {0.5F, -0.9F}, {0.8F, -0.62F}, {0.94F, -0.35F}, {1, -0.1F}}};
  for (std::size_t i = 0; i + 1 < section.size(); ++i) {
    ferry.add(gfx::lathe({section[i], section[i + 1]}, 20), place({0, 0, 0}, {half.x, 1, half.z}),
              kit::plaster(i % 2 == 0 ? kTeal : kCream));
  }
  for (const float side : {-1.0F, 1.0F}) {
    kit::addBeam(ferry, {0, -0.35F, side * 0.9F}, {0, -0.1F, side * 1.9F}, 0.12F, kit::wood());
    ferry.add(gfx::sphere(10, 6), place({0, -0.05F, side * 1.9F}, {0.15F, 0.2F, 0.15F}), {kBrass});
  }
  addLantern(ferry, {-half.x + 0.1F, half.y, -half.z}, {0, 0, -1});
  addLantern(ferry, {half.x - 0.1F, half.y, -half.z}, {0, 0, -1});
  return ferry;
}

MeshData dockModel(const glm::vec3& half, int solid) {
  MeshData dock = boardedDeck(half, rgb(0x6484cc));
  dock.add(floatingRock({half.x * 0.95F, 1.9F, half.z * 0.95F}, solid), place({0, -half.y - 0.08F, 0}));
  addLantern(dock, {0.8F, half.y, -half.z}, {0, 0, -1});
  return dock;
}

// Two rails with rungs and lamps, beside the lift's way; and the rock and axle that the see-saw rests on.
MeshData frameModels(const Layout& layout) {
  MeshData frames;
  const Shape& lift = layout.shapes[kLift];
  const glm::vec3 foot = glm::vec3(lift.pose.position) + glm::vec3(halfSizeOf(lift).x + 0.25F, -0.6F, 0);
  const auto height = static_cast<float>(kLiftTravel) + 2;
  for (const float side : {-1.0F, 1.0F}) {
    const glm::vec3 rail = foot + glm::vec3(0, 0, side * 0.55F);
    kit::addBeam(frames, rail, rail + glm::vec3(0, height, 0), 0.14F, kit::wood(kCream));
    frames.add(gfx::sphere(10, 6), place(rail + glm::vec3(0, height + 0.1F, 0), glm::vec3(0.18F)),
               kLampGlass);
  }
  for (int rung = 0; rung < static_cast<int>(height); ++rung) {
    const float side = rung % 2 == 0 ? 0.55F : -0.55F;
    kit::addBeam(frames, foot + glm::vec3(0.05F, rung, side), foot + glm::vec3(0.05F, rung + 1, -side), 0.08F,
                 kit::wood(kRed));
  }
  frames.add(floatingRock({1, 1.8F, 1.2F}, 3), place(foot));

  const glm::vec3 pivot = layout.shapes[kSeeSaw].pose.position;
  frames.add(floatingRock({1.1F, 2, 1.4F}, 4), place(pivot - glm::vec3(0, 0.95F, 0)));
  for (const float side : {-1.0F, 1.0F}) {
    const glm::vec3 hub = pivot + glm::vec3(0, 0, side);
    for (const float leg : {-0.55F, 0.55F})
      kit::addBeam(frames, hub, hub + glm::vec3(leg, -1.1F, -0.15F * side), 0.14F, kit::wood(kTeal));
    frames.add(gfx::sphere(12, 6), place(hub, {0.24F, 0.24F, 0.13F}), {kBrass});
  }
  return frames;
}

MeshData propellerModel() {
  MeshData propeller;
  for (int blade = 0; blade < 3; ++blade) {
    const float bearing = kit::kTurn * kit::fraction(blade, 3);
    propeller.add(gfx::sphere(8, 4),
                  place(kit::outward(bearing) * 0.36F, {0.12F, 0.02F, 0.36F}, {0, bearing, 0.3F}), {kCream});
  }
  return propeller;
}

}  // namespace

Decks::Decks(const Layout& layout) : frames_(frameModels(layout)), propeller_(propellerModel()) {
  constexpr gfx::Material kBoards{.triangles = gfx::TriangleSize::large, .rimLight = 0.15F};
  const auto half = [&](int solid) { return halfSizeOf(layout.shapes[solid]); };
  decks_[kLift] = gfx::Drawable(liftModel(half(kLift)), kBoards);
  decks_[kFerry] = gfx::Drawable(ferryModel(half(kFerry)), kBoards);
  decks_[kSeeSaw] = gfx::Drawable(boardedDeck(half(kSeeSaw), kBrass, rgb(0xf08070)), kBoards);
  for (const int dock : {kLanding, kPier, kPerch})
    decks_[dock] = gfx::Drawable(dockModel(half(dock), dock), kBoards);
}

void Decks::addTo(gfx::RenderScene& scene, const Shot& shot, const Picture& picture) const {
  for (int solid = kLift; solid <= kPerch; ++solid) scene.add(decks_[solid], matrixOf(picture.poses[solid]));
  scene.add(frames_);
  const auto addPropeller = [&](int solid, const glm::vec3& at, float size) {
    scene.add(propeller_, matrixOf(picture.poses[solid]) * place(at, glm::vec3(size), {0, shot.phase(9), 0}));
  };
  addPropeller(kLift, {0, -0.55F, 0}, 1.3F);
  for (const float side : {-1.9F, 1.9F}) addPropeller(kFerry, {0, 0.15F, side}, 1);
}

}  // namespace tinyworlds::planet::moons

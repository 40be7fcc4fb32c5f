#include "scenes/planet/view/ornaments_view.h"

#include <glm/gtc/constants.hpp>

#include "scenes/planet/geography.h"

namespace tinyworlds::planet {
namespace {

using gfx::MeshData;
using gfx::place;
using gfx::rgb;

MeshData balloonShape() {
  constexpr int kGores = 14;
  MeshData balloon;
  MeshData envelope = gfx::lathe({{0.1F, 0.3F},
                                  {0.33F, 0.58F},
                                  {0.46F, 0.82F},
                                  {0.48F, 1.02F},
                                  {0.39F, 1.24F},
                                  {0.22F, 1.37F},
                                  {0, 1.42F}},
                                 kGores);
  const std::vector<std::uint32_t> indices = envelope.indices;
  for (int stripe = 0; stripe < 2; ++stripe) {
    envelope.indices.clear();
    for (std::size_t i = 0; i < indices.size(); i += 3) {
      if (static_cast<int>(indices[i] % 2) == stripe)
        envelope.indices.insert(envelope.indices.end(), &indices[i], &indices[i] + 3);
    }
    const glm::vec3 colour = stripe == 0 ? rgb(0xff9088) : rgb(0xfff4dc);
    balloon.add(envelope, glm::mat4(1), {colour, colour, 0, 0, 0.35F});
  }
  balloon.add(gfx::lathe({{0, 0}, {0.08F, 0}, {0.1F, 0.13F}, {0, 0.13F}}, 6), glm::mat4(1), {rgb(0xc08c5c)});
  for (const float side : {-0.08F, 0.08F})
    balloon.add(gfx::box({0.012F, 0.2F, 0.012F}), place({side, 0.22F, 0}), {rgb(0x9a7458)});
  return balloon;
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
    boat.add(gfx::twoSided(gfx::triangle(a, b, c)), glm::mat4(1), {colour, colour, 0, 0, 1.35F});
  };
  addSail({0, 0.17F, 0.04F}, {0.06F, 0.18F, -0.3F}, {0, 0.7F, 0.04F}, rgb(0xfffaf0));
  addSail({0, 0.14F, 0.34F}, {0.05F, 0.16F, 0.08F}, {0, 0.62F, 0.06F}, rgb(0xffd873));
  addSail({0, 0.71F, 0.05F}, {0, 0.745F, -0.07F}, {0, 0.78F, 0.05F}, rgb(0xf27e6e));
  return boat;
}

// Its wings are raised, so that scaling it in y beats them.
MeshData gullShape() {
  MeshData wing = gfx::quad({0, 0, 0.05F}, {0.12F, 0.07F, 0.06F}, {0.12F, 0.07F, -0.03F}, {0, 0, -0.05F});
  wing.add(gfx::triangle({0.12F, 0.07F, 0.06F}, {0.27F, 0.06F, -0.04F}, {0.12F, 0.07F, -0.03F}));
  const gfx::Paint white{glm::vec3(1), glm::vec3(1), 0, 0, 1.7F};
  MeshData gull;
  for (const float side : {-1.0F, 1.0F}) gull.add(gfx::twoSided(wing), place({0, 0, 0}, {side, 1, 1}), white);
  return gull.add(gfx::sphere(4, 3), place({0, 0, 0}, {0.03F, 0.03F, 0.11F}), white);
}

}  // namespace

OrnamentsView::OrnamentsView() : balloon_(balloonShape()), boat_(boatShape()), gull_(gullShape()) {}

void OrnamentsView::draw(const Shot& shot, const ModelPainter& painter) const {
  const glm::vec3 below = Geography::fromStart({4.9 + 0.5 * std::sin(shot.phase(0.11)), 7.6});
  const glm::vec3 basket = below * (13.8F + 0.15F * std::sin(shot.phase(0.5)));
  if (shot.sees(basket, 1.5F)) painter.draw(balloon_, gfx::Instance(standAt(basket, below, noonAxis())));

  const glm::vec3 mooring = Geography::fromStart({-3.9, 1.05});
  const glm::vec3 keel = mooring * static_cast<float>(kSeaRadius);
  if (shot.sees(keel, 0.9F)) {
    const glm::vec3 rocking(0.05F * std::sin(shot.phase(1.3)), 0.5F + 0.2F * std::sin(shot.phase(0.3)),
                            0.08F * std::sin(shot.phase(0.9)));
    painter.draw(boat_, gfx::Instance(standAt(keel, mooring, Geography::start()) *
                                      place({0, 0, 0}, glm::vec3(1), rocking)));
  }
  drawGulls(shot, painter);
}

// They circle by the lighthouse.
void OrnamentsView::drawGulls(const Shot& shot, const ModelPainter& painter) const {
  const glm::vec3 below = Geography::fromStart({-3.7, 4.6});
  const glm::mat4 thermal = standAt(below * 13.3F, below, Geography::start());
  if (!shot.sees(thermal[3], 1.8F)) return;
  for (const float bird : {0.0F, 1.0F, 2.0F}) {
    const float beat = 0.45F + 0.75F * std::sin(shot.phase(6) + 2 * bird);
    const glm::mat4 circling =
        place({0, 0.25F * bird, 0}, glm::vec3(1), {0, shot.phase(0.45) + 0.9F * bird * bird, 0});
    const glm::vec3 wings(1, std::copysign(std::max(std::abs(beat), 0.1F), beat), 1);
    painter.draw(
        gull_, gfx::Instance(thermal * circling * place({-0.9F - 0.2F * bird, 0, 0}, wings, {0, 0, -0.3F})));
  }
}

}  // namespace tinyworlds::planet

#include "scenes/village/world/layout.h"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

#include "techniques/noise.h"

namespace tinyworlds::village {
namespace {

float toSegment(glm::vec2 place, glm::vec2 from, glm::vec2 to) {
  const glm::vec2 along = to - from;
  const float part = std::clamp(glm::dot(place - from, along) / glm::dot(along, along), 0.0F, 1.0F);
  return glm::distance(place, from + along * part);
}

float toDisc(glm::vec2 place, const Disc& disc) { return glm::distance(place, disc.centre) - disc.radius; }

float toHouse(glm::vec2 place, const House& house) {
  const glm::vec2 front = heading(house.facing);
  const glm::vec2 offset = place - house.place;
  const glm::vec2 local(offset.x * front.y - offset.y * front.x, glm::dot(offset, front));
  const glm::vec2 outside = glm::abs(local) - house.size / 2.0F - 0.2F;
  return glm::length(glm::max(outside, 0.0F)) + std::min(std::max(outside.x, outside.y), 0.0F);
}

// The lesser of two distances, with the corner between them rounded.
float blendedMin(float a, float b, float width) {
  const float overlap = std::max(width - std::abs(a - b), 0.0F);
  return std::min(a, b) - overlap * overlap / (4 * width);
}

std::vector<House> planHouses() {
  using enum House::Extra;
  return {{{-6.3F, 0.4F}, 0.58F, {2.7F, 2.2F}, 1, 1.45F, false, dormer, 0xfff1d6, 0xe8b858, 0x4c8c88},
          {{-4.45F, -3.65F}, 0.36F, {2.4F, 2.5F}, 2, 1.65F, true, balcony, 0xfff0dc, 0x5c8c9c, 0xc85c48},
          {{-1.0F, -5.7F}, 0.06F, {3.2F, 2.3F}, 2, 1.5F, false, awning, 0xfff3da, 0xc45c50, 0x4c849c},
          {{4.5F, -3.9F}, -0.52F, {2.4F, 2.5F}, 2, 1.75F, true, porch, 0xf4e4c8, 0x5c8c9c, 0xc0543f},
          {{6.5F, 0.1F}, -0.85F, {2.3F, 2.3F}, 1, 1.6F, true, porch, 0xfdeee0, 0xc46470, 0x4c849c}};
}

std::vector<Tree> planTrees(Random& random) {
  using enum Tree::Kind;
  std::vector<Tree> trees{
      {oak, {-7.2F, -2.9F}, 1.35F},   {fir, {-5.75F, -6.1F}, 1.15F},  {poplar, {-3.6F, -7.1F}, 0.8F},
      {oak, {-0.6F, -8.2F}, 1.3F},    {fir, {4.3F, -7.0F}, 1.25F},    {golden, {7.2F, -3.3F}, 1.25F},
      {poplar, {6.3F, -5.5F}, 0.68F}, {blossom, {7.0F, 3.7F}, 1.2F},  {apple, {-7.2F, 3.7F}, 0.95F},
      {fir, {-8.35F, -0.7F}, 0.62F},  {fir, {8.45F, -1.2F}, 0.6F},    {bush, {-4.45F, 0.2F}, 0.42F},
      {bush, {-6.3F, 2.55F}, 0.4F},   {bush, {-2.95F, -4.75F}, 0.4F}, {bush, {0.95F, -4.75F}, 0.42F},
      {bush, {2.7F, -4.4F}, 0.36F},   {bush, {5.1F, -1.55F}, 0.45F},  {bush, {6.0F, 1.95F}, 0.38F},
      {bush, {5.8F, 5.7F}, 0.5F},     {bush, {6.35F, 5.2F}, 0.34F},   {bush, {2.1F, 7.75F}, 0.36F},
      {bush, {1.55F, 7.95F}, 0.24F},  {bush, {-3.3F, 7.4F}, 0.42F},   {bush, {-6.2F, 5.6F}, 0.4F},
      {bush, {-5.1F, -1.55F}, 0.42F}, {bush, {8.1F, 2.0F}, 0.45F},    {bush, {-8.1F, 2.2F}, 0.42F}};
  for (Tree& tree : trees) {
    tree.size *= random.between(0.94F, 1.06F);
    tree.place += heading(random.between(0.0F, 6.28F)) * 0.08F;
  }
  return trees;
}

}  // namespace

glm::vec2 heading(float angle) { return {std::sin(angle), std::cos(angle)}; }

glm::vec3 House::toWorld(const glm::vec3& local) const {
  const glm::vec2 front = heading(facing);
  return onGround(place + glm::vec2(front.y, -front.x) * local.x + front * local.z, local.y);
}

glm::vec3 House::chimneyTop() const {
  return {size.x * 0.29F, wallHeight() + roofRise + 0.3F, gableInFront ? -0.35F : -0.42F};
}

Layout::Layout(std::uint32_t worldSeed) : seed(worldSeed), houses(planHouses()) {
  Random random(hash(seed, 11));
  trees = planTrees(random);
  lamps = {heading(-1.12F) * 3.35F, heading(-2.42F) * 3.35F, heading(2.42F) * 3.35F, heading(1.3F) * 3.35F};
  for (House& house : houses) {
    house.facing += random.between(-0.04F, 0.04F);
    house.roofRise *= random.between(0.96F, 1.06F);
    const glm::vec2 door = flat(house.toWorld({-house.size.x * 0.22F, 0, house.size.y / 2 + 0.2F}));
    lanes.push_back({glm::normalize(door + heading(house.facing)) * (kPlazaRadius - 0.3F), door});
    perches.push_back(
        house.toWorld({house.gableInFront ? 0 : -0.7F, house.wallHeight() + house.roofRise + 0.16F,
                       house.gableInFront ? 0.8F : 0}));
  }
  lanes.push_back({glm::vec2(0.9F, -2.6F), tower.centre});
  lanes.push_back({glm::vec2(-0.2F, 2.7F), glm::vec2(-0.55F, 4.7F)});
  lanes.push_back({glm::vec2(-0.55F, 4.7F), glm::vec2(-1.4F, 6.4F)});
  lanes.push_back({glm::vec2(-1.4F, 6.4F), rim(jetty)});
  for (const float angle : {-1.0F, -0.72F, 0.75F, 1.05F, -1.6F}) {
    perches.push_back(onGround(heading(angle) * random.between(2.0F, 2.7F)));
  }
}

float Layout::rimRadius(float angle) const {
  const auto phase = static_cast<float>(hash(seed, 5) % 628) / 100;
  return 9.0F - 0.18F * std::cos(2 * angle) + 0.13F * std::sin(5 * angle + phase) +
         0.09F * std::sin(9 * angle + 2 * phase) + 0.04F * std::sin(17 * angle);
}

float Layout::toRim(glm::vec2 place) const {
  return glm::length(place) - rimRadius(std::atan2(place.x, place.y));
}

float Layout::toWater(glm::vec2 place) const {
  const float pools =
      blendedMin(toDisc(place, {pond.centre + glm::vec2(0.35F, 0), pond.radius * 0.86F}),
                 toDisc(place, {pond.centre + glm::vec2(-1.1F, 0.2F), pond.radius * 0.66F}), 0.5F);
  return blendedMin(pools, toSegment(place, pond.centre, heading(spillway) * 10.0F) - 0.42F, 0.7F);
}

float Layout::toPaving(glm::vec2 place) const {
  float distance = 100;
  for (const auto& lane : lanes) distance = std::min(distance, toSegment(place, lane[0], lane[1]) - 0.5F);
  return blendedMin(distance, glm::length(place) - kPlazaRadius, 0.5F);
}

float Layout::toObstacle(glm::vec2 place) const {
  float distance = std::min({toDisc(place, tower), toDisc(place, garden), toDisc(place, well)});
  for (const House& house : houses) distance = std::min(distance, toHouse(place, house));
  for (const Tree& tree : trees) distance = std::min(distance, toDisc(place, {tree.place, tree.size * 0.8F}));
  for (const Sheep& sheep : flock)
    distance = std::min(distance, toDisc(place, {sheep.place, 0.3F * sheep.size}));
  for (const glm::vec2& bench : benches) distance = std::min(distance, toDisc(place, {bench, 0.5F}));
  for (const glm::vec2& lamp : lamps) distance = std::min(distance, toDisc(place, {lamp, 0.15F}));
  return distance;
}

std::optional<glm::vec2> Layout::roomForCrate(glm::vec2 place) const {
  if (!(toRim(place) < 0)) return std::nullopt;
  const float reach = kCrateSide * 0.71F;  // to its corners
  // A sunflower spiral tries places in order of distance. It spans the island, so it finds the plaza at
  // worst.
  for (int i = 0; i < 4000; ++i) {
    const auto step = static_cast<float>(i);
    const glm::vec2 tried = place + heading(step * 2.39996F) * (0.15F * std::sqrt(step));
    if (toRim(tried) < -reach - 0.3F && toWater(tried) > reach && toObstacle(tried) > reach) return tried;
  }
  return glm::vec2(0);
}

}  // namespace tinyworlds::village

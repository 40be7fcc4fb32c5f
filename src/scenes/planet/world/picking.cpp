#include "scenes/planet/world/picking.h"

#include <array>
#include <limits>
#include <numbers>

#include "scenes/planet/world/scatter.h"
#include "techniques/sphere_picking.h"

namespace tinyworlds::planet {
namespace {

// A prop is picked as a stack of cylinders round its model. These are in metres at its kind's usual size.
struct Tier {
  double top;
  double radius;
};
using Outline = std::array<Tier, 4>;

Outline outlineOf(PropKind kind) {
  switch (kind) {
    case PropKind::oak: return {{{0.6, 0.18}, {0.8, 0.6}, {1.65, 0.83}, {1.93, 0.55}}};
    case PropKind::blossom: return {{{0.55, 0.18}, {0.75, 0.7}, {1.5, 0.85}, {1.78, 0.52}}};
    case PropKind::poplar: return {{{0.6, 0.13}, {1.65, 0.47}, {2.05, 0.34}}};
    case PropKind::pine: return {{{0.4, 0.19}, {0.85, 0.58}, {1.4, 0.41}, {2.0, 0.24}}};
    case PropKind::palm: return {{{1.2, 0.22}, {1.75, 1.0}}};
    case PropKind::bush: return {{{0.3, 0.43}, {0.5, 0.31}}};
    case PropKind::rock: return {{{0.15, 0.42}, {0.42, 0.32}}};
    case PropKind::lantern: return {{{0.6, 0.1}, {1.0, 0.29}}};
    case PropKind::cottage: return {{{0.68, 0.8}, {1.15, 1.03}, {1.72, 0.8}}};
    case PropKind::windmill: return {{{0.25, 0.8}, {1.95, 0.63}, {2.42, 0.45}}};
    case PropKind::lighthouse: return {{{0.5, 0.58}, {2.5, 0.42}, {2.8, 0.2}}};
    default: return {{{0.36, 0.22}}};  // flowers and mushrooms
  }
}

constexpr double kMiss = std::numeric_limits<double>::infinity();

double distanceToProp(const PickRay& ray, const Prop& prop) {
  const double scale = prop.height / usualHeight(prop.kind);
  double nearest = kMiss;
  double bottom = -0.3;  // models reach below their feet, which shows where the land falls away
  for (const Tier& tier : outlineOf(prop.kind)) {
    if (tier.radius == 0) break;
    const glm::dvec3 base = prop.foot() + prop.up * (bottom * scale);
    const auto hit = pickCylinder(ray, base, prop.up, tier.radius * scale, (tier.top - bottom) * scale);
    nearest = std::min(nearest, hit.value_or(kMiss));
    bottom = tier.top;
  }
  if (prop.kind == PropKind::windmill) {  // the disc that its sails sweep
    const glm::dvec3 hub = prop.foot() + prop.up * double{kSailsHub.y} + prop.facing * (kSailsHub.z - 0.05);
    nearest = std::min(nearest, pickCylinder(ray, hub, prop.facing, 1.15, 0.1).value_or(kMiss));
  }
  return nearest;
}

}  // namespace

std::optional<Destination> pick(const Surroundings& surroundings, const Ray& cameraRay) {
  const Landscape& landscape = *surroundings.landscape;
  const PickRay ray{cameraRay.origin, cameraRay.direction};
  std::optional<Destination> picked;
  double nearest = kMiss;
  const auto offer = [&](double distance, const Destination& destination) {
    if (distance >= nearest) return;
    nearest = distance;
    picked = destination;
  };

  const RadiusField surface = [&landscape](const glm::dvec3& place) { return landscape.surfaceAt(place); };
  const std::optional<double> ground = pickGround(ray, {.highestGround = kHighestLand}, surface);
  if (ground) offer(*ground, {.place = glm::normalize(ray.at(*ground))});

  for (const Prop& prop : landscape.geography().props()) {
    if (!prop.solid() && ground) continue;  // a click goes through flowers to the ground behind them
    const double distance = distanceToProp(ray, prop);
    if (distance >= nearest) continue;
    Destination destination{.place = prop.up, .radius = prop.radius};
    if (prop.kind >= PropKind::cottage)
      destination.side = glm::normalize(ray.at(distance));  // as at its door
    offer(distance, destination);
  }

  for (int i = 0; i < std::ssize(surroundings.crates.all()); ++i) {
    const Crate& crate = surroundings.crates[i];
    const glm::dmat3 axes(crate.pose.left(), crate.pose.up, crate.pose.forward);
    offer(pickBox(ray, crate.centre(), axes, glm::dvec3(Crate::kHalfSize)).value_or(kMiss),
          {.place = crate.pose.up, .radius = Crate::kCornerReach, .crate = i});
  }

  if (landscape.geography().terrain() == Terrain::hills) {
    const glm::dvec3 basket = balloonBasket(0);
    const glm::dvec3 below = glm::normalize(basket);
    constexpr double kRadius = 0.9;  // m; the balloon, and as far as it drifts
    if (const auto hit = pickCylinder(ray, basket - below * 0.15, below, kRadius, 1.72)) {
      offer(*hit, {.place = surroundings.nearestFreePlace(below)});
    }
  }
  return picked;
}

glm::dvec3 placeBeside(const Surroundings& surroundings, const Destination& thing, const glm::dvec3& walker) {
  constexpr int kSides = 32;
  constexpr double kGap = 0.12;  // m; more than a route's margin, and within reach of a crate
  const Landscape& landscape = *surroundings.landscape;
  const RouteMap& map = landscape.routeMap();
  const double angle = (thing.radius + kWalkerRadius + kGap) / landscape.surfaceAt(thing.place);
  const SurfacePose centre{thing.place, tangentAt(thing.place, thing.side.value_or(walker))};

  glm::dvec3 best = thing.place;
  double leastCost = kMiss;
  for (int i = 0; i < kSides; ++i) {
    const double bearing = 2 * std::numbers::pi * (i - kSides / 2.0) / kSides;
    const glm::dvec3 place = advanced(turned(centre, bearing), angle).up;
    if (!surroundings.isFree(place)) continue;
    // The side asked for is best, unless it is cramped or on a floor that does not move with the thing.
    const bool cramped = map.signedDistanceAt(place) < map.settings().margin;
    const bool otherFloor = landscape.deckAt(place) != landscape.deckAt(thing.place);
    const double cost = std::abs(bearing) + (cramped ? 4 : 0) + (otherFloor ? 8 : 0);
    if (cost < leastCost) {
      leastCost = cost;
      best = place;
    }
  }
  return best;
}

}  // namespace tinyworlds::planet

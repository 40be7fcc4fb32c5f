#include "scenes/planet/world/landscape.h"

#include <algorithm>
#include <cmath>

#include "techniques/platform_carry.h"
#include "techniques/sphere_geometry.h"

namespace tinyworlds::planet {
namespace {

constexpr int kBucketsPerEdge = 20;

glm::ivec3 bucketOf(const glm::dvec3& point) {
  return glm::clamp(glm::ivec3((point + 1.0) * (kBucketsPerEdge / 2.0)), 0, kBucketsPerEdge - 1);
}

int bucketIndex(const glm::ivec3& bucket) {
  return (bucket.z * kBucketsPerEdge + bucket.y) * kBucketsPerEdge + bucket.x;
}

std::vector<std::vector<Pillar>> sortIntoBuckets(std::span<const Prop> props) {
  std::vector<std::vector<Pillar>> buckets(kBucketsPerEdge * kBucketsPerEdge * kBucketsPerEdge);
  int id = kFirstPropId;
  for (const Prop& prop : props) {
    if (!prop.solid()) continue;
    const Pillar pillar{.up = prop.up,
                        .foot = prop.ground,
                        .top = prop.ground + prop.height,
                        .radius = prop.radius,
                        .screenRadius = prop.kind >= PropKind::cottage ? prop.radius + 0.15 : 0,
                        .id = id++};
    const double reach = (prop.radius + 0.6) / prop.ground;
    const glm::ivec3 low = bucketOf(prop.up - reach);
    const glm::ivec3 high = bucketOf(prop.up + reach);
    for (int z = low.z; z <= high.z; ++z) {
      for (int y = low.y; y <= high.y; ++y) {
        for (int x = low.x; x <= high.x; ++x) buckets[bucketIndex({x, y, z})].push_back(pillar);
      }
    }
  }
  return buckets;
}

}  // namespace

Landscape::Landscape(std::uint32_t seed, Terrain terrain)
    : geography_(std::make_shared<const Geography>(seed, terrain)),
      buckets_(sortIntoBuckets(geography_->props())),
      routeMap_({.radius = kSeaRadius}, [this](const glm::dvec3& place) { return signedDistanceAt(place); }) {
}

std::span<const Pillar> Landscape::pillarsNear(const glm::dvec3& place) const {
  return buckets_[bucketIndex(bucketOf(place))];
}

int Landscape::deckAt(const glm::dvec3& place) const {
  const std::span<const TurntableSite> sites = geography_->turntables();
  for (int deck = 0; deck < std::ssize(sites); ++deck) {
    if (glm::dot(place, sites[deck].axis) >= std::cos(sites[deck].radius / sites[deck].deck)) return deck;
  }
  return kNoPlatform;
}

double Landscape::beyondRim(int deck, const glm::dvec3& place) const {
  const TurntableSite& site = geography_->turntables()[deck];
  return angleBetween(place, site.axis) * site.deck - site.radius;
}

std::optional<Overlap> Landscape::seaAt(const glm::dvec3& place) const {
  const double land = geography_->land(place);
  const double shortfall = geography_->sea() + kDryMargin - land;
  if (shortfall < 0) return std::nullopt;

  // The way out is uphill, and the slope tells how far it is.
  constexpr double kProbe = 0.01;
  const SurfacePose pose{place, tangentAt(place, place)};
  glm::dvec3 uphill(0);
  for (const glm::dvec3& along : {pose.forward, pose.left()}) {
    uphill += along * (geography_->land(glm::normalize(place * land + along * kProbe)) - land) / kProbe;
  }
  return Overlap{tangentAt(place, uphill), 1.05 * shortfall / std::max(glm::length(uphill), 1e-3), kSeaId};
}

double Landscape::signedDistanceAt(const glm::dvec3& place) const {
  constexpr double kBeachSlope = 0.2;
  double distance = (geography_->land(place) - geography_->sea() - kDryMargin) / kBeachSlope;
  for (const Pillar& pillar : pillarsNear(place))
    distance = std::min(distance, pillar.gapTo(place) - kWalkerRadius);
  return distance;
}

double Landscape::surfaceAt(const glm::dvec3& place) const {
  const int deck = deckAt(place);
  return deck == kNoPlatform ? geography_->surface(place) : geography_->turntables()[deck].deck;
}

double Landscape::skylineAt(const glm::dvec3& place) const {
  double skyline = geography_->surface(place);
  for (const Pillar& pillar : pillarsNear(place)) {
    if (pillar.gapTo(place) + pillar.radius < pillar.screenRadius) skyline = std::max(skyline, pillar.top);
  }
  return skyline;
}

}  // namespace tinyworlds::planet

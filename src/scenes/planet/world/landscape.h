// The geography as a walker meets it: what is in the way, how high things stand, and the map for routes.
// It never changes, so the two sides of a comparison share one.
#pragma once

#include <glm/vec3.hpp>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "scenes/planet/world/geography.h"
#include "techniques/sphere_routing.h"
#include "techniques/surface_walker.h"

namespace tinyworlds::planet {

inline constexpr double kWalkerRadius = 0.22;
inline constexpr double kWalkerHeight = 0.75;

// The ids of floors and overlaps. The turntables, crates and props are numbered on from theirs.
inline constexpr int kLandId = 0;
inline constexpr int kSeaId = 1;
inline constexpr int kFirstDeckId = 10;
inline constexpr int kFirstCrateId = 20;
inline constexpr int kFirstPropId = 100;

// A solid prop, as an upright cylinder.
struct Pillar {
  glm::dvec3 up{0, 1, 0};
  double foot = 0;  // foot and top are from the planet's centre
  double top = 0;
  double radius = 0;
  double screenRadius = 0;  // within it the camera must look over the top; 0 for trees, which the view thins
  int id = 0;

  // From its side to a place; negative inside.
  [[nodiscard]] double gapTo(const glm::dvec3& place) const {
    return glm::distance(place, up) * foot - radius;
  }
};

class Landscape {
 public:
  Landscape(std::uint32_t seed, Terrain terrain);
  Landscape(const Landscape&) = delete;  // the route map points into it
  Landscape& operator=(const Landscape&) = delete;

  [[nodiscard]] const Geography& geography() const { return *geography_; }
  [[nodiscard]] const std::shared_ptr<const Geography>& sharedGeography() const { return geography_; }
  [[nodiscard]] const RouteMap& routeMap() const { return routeMap_; }

  // Includes every pillar within 0.6 of the place.
  [[nodiscard]] std::span<const Pillar> pillarsNear(const glm::dvec3& place) const;
  [[nodiscard]] int deckAt(const glm::dvec3& place) const;                  // or kNoPlatform
  [[nodiscard]] double beyondRim(int deck, const glm::dvec3& place) const;  // negative on the deck
  [[nodiscard]] std::optional<Overlap> seaAt(const glm::dvec3& place) const;
  // For the walker's centre, as a SignedDistanceField. Turntables and crates are not counted.
  [[nodiscard]] double signedDistanceAt(const glm::dvec3& place) const;

  [[nodiscard]] double surfaceAt(const glm::dvec3& place) const;  // land, sea or deck
  [[nodiscard]] double skylineAt(const glm::dvec3& place) const;  // land, sea or building

 private:
  std::shared_ptr<const Geography> geography_;
  std::vector<std::vector<Pillar>> buckets_;  // a grid over the cube that holds the unit sphere
  RouteMap routeMap_;
};

}  // namespace tinyworlds::planet

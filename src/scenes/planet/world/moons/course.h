// The stations as they are at one tick: the layout, with the rides where they have got to.
#pragma once

#include <memory>

#include "scenes/planet/world/moons/rides.h"
#include "scenes/planet/world/moons/waypoints.h"

namespace tinyworlds::planet::moons {

// What is slow to build, and is shared between twins.
struct Chart {
  Layout layout;
  Waypoints waypoints{layout};
};

struct Course {
  explicit Course(std::shared_ptr<const Chart> shared)
      : chart(std::move(shared)), solids(chart->layout.solids) {
    placeRides();
  }

  [[nodiscard]] const Layout& layout() const { return chart->layout; }
  [[nodiscard]] glm::dvec3 locate(const Spot& spot) const {
    return solids.poseOf(spot.solid).toWorld(spot.local);
  }
  [[nodiscard]] Spot anchor(int solid, const glm::dvec3& point) const {
    return {solid, solids.poseOf(solid).toLocal(point)};
  }
  // The solid that can be walked over from a floor: the whole of a moon or the garden, or one deck.
  [[nodiscard]] int bodyOf(const Contact& floor) const {
    return floor.id <= kPerch ? floor.id : layout().stationOf(floor.id);
  }

  void placeRides() {
    for (const int ride : {kLift, kFerry, kSeeSaw}) solids.move(ride, rides.poseOf(layout(), ride));
  }

  std::shared_ptr<const Chart> chart;
  CollisionWorld solids;
  Rides rides;
};

}  // namespace tinyworlds::planet::moons

// The land, the sea and the grass of one planet, at one quality level.
#pragma once

#include "scenes/planet/view/ground/land.h"
#include "scenes/planet/view/ground/water_lanterns.h"

namespace tinyworlds::planet {

class GroundView {
 public:
  GroundView(const GroundShapes& shapes, Terrain terrain, const gfx::QualityLevel& level);
  GroundView(const GroundView&) = delete;  // the land points to the peaks
  GroundView& operator=(const GroundView&) = delete;

  void addTo(gfx::RenderScene& scene, const Shot& shot) const;

 private:
  gfx::Drawable peaks_;
  gfx::Drawable land_;
  gfx::Drawable sea_;
  gfx::Drawable meadow_;
  gfx::Drawable turf_;
  std::vector<gfx::Instance> turfPlaces_;
  gfx::Drawable paving_;
  gfx::Drawable boulders_;
  gfx::Drawable waterPlants_;
  WaterLanterns lanterns_;
};

}  // namespace tinyworlds::planet

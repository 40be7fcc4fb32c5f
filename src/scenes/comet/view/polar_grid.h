// Which cell of the tails' polar image a particle's light falls in.
#pragma once

#include <glm/mat3x3.hpp>

#include "scenes/comet/view/read_ahead.h"
#include "scenes/comet/view/shell_points.h"
#include "scenes/comet/world/subject.h"

namespace tinyworlds::comet {

// The way from a direction to a cell; shaders/comet/sky.frag follows it too. Distance on the sky is the
// tangent of half the angle from the nucleus, which is finite everywhere but straight behind.
struct PolarGrid {
  struct Request {
    int rings = 128;      // a multiple of kRingsInBand
    int spokes = 1024;    // a power of two
    double blur = 1e-3;   // radians: the radius to which a point is smeared
    double farthest = 3;  // radians from the nucleus that the view reaches
    int samples = 60000;  // about how many points the particles' shells are drawn with

    bool operator==(const Request&) const = default;
  };

  Request request;
  glm::dvec3 eye{0};
  glm::dmat3 axes{1};   // across the sky (the first is away from the Sun), and toward the nucleus
  double distance = 1;  // of the nucleus from the eye
  double unit = 1;      // Moment::scale, as a distance on the sky
  double core = 1;      // nothing is sharper than this
  // A point's ring is ((its distance² + core²)^(1/4) - innermost) * ringsPerStep.
  double innermost = 0;
  double ringsPerStep = 1;

  PolarGrid() = default;
  PolarGrid(const Moment& moment, const glm::dvec3& from, const Request& wanted);

  // Cells are stored a spoke at a time. Points beyond the last ring land in a spare cell after it.
  [[nodiscard]] int cellsInSpoke() const { return request.rings + 8; }
  [[nodiscard]] double ringDistance(double ring) const;  // with the core added, as above
  [[nodiscard]] double cellSolidAngle(int ring) const;   // in steradians
};

// Adds each particle's light to the cells, shared among these points of its shell.
void deposit(const ParticleBatch& batch, std::span<const ShellSample> samples, const PolarGrid& grid,
             std::span<float> cells, const ReadAhead& next);

}  // namespace tinyworlds::comet

// The lines drawn over the planet: the route, the marks and the arrows.
#pragma once

#include <array>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "scenes/planet/view/picture.h"
#include "scenes/planet/world/marks.h"
#include "scenes/planet/world/world.h"

namespace tinyworlds::planet {

struct WalkerArrow {
  std::string_view key;  // of its label
  glm::dvec3 from;
  glm::dvec3 to;
  glm::dvec3 label;
  glm::vec4 colour;
};

std::array<WalkerArrow, 3> walkerArrows(const Picture::Walker& walker);
std::optional<Picture::Target> targetMarker(const World& world, const Turntables& turntables);

class OverlayLines {
 public:
  OverlayLines();

  // The turntables and the walker are those of the frame. The result is valid until the next call.
  std::span<const gfx::Line> build(const World& world, const Marks& marks, const Turntables& turntables,
                                   const Picture::Walker& walker,
                                   const std::optional<Destination>& underCursor);

 private:
  void addCursorMark(const World& world, const Destination& destination);
  void addRoute(const World& world, const Turntables& turntables, const Picture::Walker& walker);
  void addGuides(const World& world, const Marks& marks, const Picture::Walker& walker);
  void addJump(const Marks& marks, const Turntables& turntables);
  void addGrab(const Marks& marks, const Turntables& turntables);

  // A line is a run of points, closed by endLine.
  void addPoint(const glm::dvec3& point);
  void addOnGround(const glm::dvec3& place);
  void addArc(const SurfacePose& along, double from, double to);  // lengths ahead of the pose
  void addRing(const glm::dvec3& centre, double radius);
  void addRingAt(const glm::dvec3& point, double radius);  // level, whatever is below
  void addTrack(const Track& track, const Turntables& turntables);
  void endLine(gfx::Line style);

  const Landscape* landscape_ = nullptr;
  std::vector<glm::vec3> points_;
  std::size_t lineStart_ = 0;
  std::vector<gfx::Line> lines_;
};

}  // namespace tinyworlds::planet

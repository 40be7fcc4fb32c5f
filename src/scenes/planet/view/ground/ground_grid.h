// The planet's surface, sampled and painted on a grid over each face of a cube. The land and the sea are one
// surface, so no pixel is drawn twice.
#pragma once

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <span>
#include <vector>

#include "scenes/planet/view/shot.h"
#include "scenes/planet/world/geography.h"

namespace tinyworlds::planet {

struct GroundPoint {
  glm::vec3 position{0};
  glm::vec3 normal{0};
  glm::vec3 cover{0};  // sRGB of the grass or snow
  glm::vec3 bare{0};   // and of the sand, path or rock
  float covered = 0;  // about the distance from where the one gives way to the other; negative on bare ground
  float altitude = 0;   // of the land above the sea
  float lamplight = 0;  // at night
};

// A square of the grid, which is drawn or culled as one.
struct GroundPatch {
  int face = 0;
  glm::ivec2 corner{0};  // in cells
  glm::vec3 centre{0};
  float size = 0;    // radius of a ball that holds it
  float spread = 0;  // radians from its centre to its corners
  float top = 0;     // its greatest radius

  [[nodiscard]] bool inSight(const Shot& shot) const {
    return shot.frustum.sees(centre, size) && shot.clearsHorizon(glm::normalize(centre), spread, top);
  }
};

class GroundGrid {
 public:
  static constexpr int kCells = 96;  // along a face
  static constexpr int kPatchCells = 12;

  explicit GroundGrid(const Geography& geography);

  [[nodiscard]] static int index(int face, glm::ivec2 corner) {
    return (face * (kCells + 1) + corner.y) * (kCells + 1) + corner.x;
  }
  [[nodiscard]] std::span<const GroundPoint> points() const { return points_; }
  [[nodiscard]] std::span<const GroundPatch> patches() const { return patches_; }
  [[nodiscard]] GroundPoint between(int face, glm::vec2 cell) const;  // bilinear

 private:
  void sampleFace(const Geography& geography, int face);
  void addPatch(int face, glm::ivec2 corner);
  void lightLamps(const Geography& geography, const GroundPatch& patch);

  std::vector<GroundPoint> points_;
  std::vector<GroundPatch> patches_;
};

// How far a place lies outside the nearest turntable's rim; negative under a deck.
float beyondTurntables(const Geography& geography, const glm::vec3& up);

}  // namespace tinyworlds::planet

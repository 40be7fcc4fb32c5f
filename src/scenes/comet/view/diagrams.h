// What is drawn over the photograph: orbits, swept areas and the dust grid.
#pragma once

#include <vector>

#include "gfx/render_scene.h"
#include "scenes/comet/view/shot.h"

namespace tinyworlds::comet {

class Diagrams {
 public:
  // Floats cannot hold both a coma and an orbit, so each point is moved along its ray to this far from the
  // eye.
  static constexpr double kDome = 100;

  Diagrams() { points_.reserve(kMaxPoints); }

  void draw(const Shot& shot, gfx::RenderScene& scene);  // its lines point into this, until the next call

 private:
  static constexpr std::size_t kMaxPoints = 8000;  // what does not fit is left out

  void addOrbits();
  void addOrbit(const OrbitState& state, double reach, const glm::vec4& colour, int segments, double gap);
  void addTimeMarks();
  void addSweptAreas();
  void addDustGrid();

  [[nodiscard]] glm::vec3 onDome(const glm::dvec3& point) const;
  void lineTo(const glm::dvec3& point);
  void endLine(const glm::vec4& colour);

  const Shot* shot_ = nullptr;
  gfx::RenderScene* scene_ = nullptr;
  std::vector<glm::vec3> points_;
  std::size_t lineStart_ = 0;
};

}  // namespace tinyworlds::comet

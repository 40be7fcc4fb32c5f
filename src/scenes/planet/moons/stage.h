// The moons as the planet scene runs them: their world, and what is remembered of it for the picture and for
// the comparisons' measures.
#pragma once

#include <array>
#include <span>
#include <string_view>

#include "core/frame.h"
#include "scenes/planet/view/moons/picture.h"
#include "scenes/planet/world/moons/world.h"

namespace tinyworlds::planet::moons {

class Stage {
 public:
  // The settings must outlive it.
  Stage(const Settings& settings, std::shared_ptr<const Chart> chart);

  void update(const Input& input);
  void act(std::string_view action, std::span<const double> numbers);
  void look(const glm::dvec2& drag, double zoom);
  void refreshCamera() { lastCamera_ = world_.camera(); }  // after it has changed between ticks

  [[nodiscard]] const World& world() const { return world_; }
  [[nodiscard]] Picture picture(const Frame& frame) const;

  // Degrees that up turned in the sharpest tick of the last second or so.
  [[nodiscard]] double sharpestTurn() const { return sharpestTurn_; }
  // Metres by which the last jump's height above its floor missed v² / 2g.
  [[nodiscard]] double jumpError() const { return jumpError_; }

 private:
  void cut();
  void copyPose();
  void measure();

  World world_;
  planet::Picture::Walker walker_;
  planet::Picture::Walker lastWalker_;
  Spot landedAt_;
  Camera lastCamera_;
  glm::dvec3 lastViewUp_{0};
  std::array<glm::vec3, 160> trail_{};  // the latest first
  std::size_t trailLength_ = 0;

  double sharpestTurn_ = 0;
  double sharpestTurnAt_ = 0;  // s
  double apex_ = 0;
  double jumpError_ = 0;
};

}  // namespace tinyworlds::planet::moons

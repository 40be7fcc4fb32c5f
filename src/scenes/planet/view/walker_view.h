// Poses and draws the walker, from the picture alone.
// A user's own model replaces its body, and still bobs, leans and squashes.
#pragma once

#include <optional>

#include "scenes/planet/view/model_painter.h"

namespace tinyworlds::planet {

class WalkerView {
 public:
  explicit WalkerView(gfx::Device& device);

  void draw(const Picture& picture, const Shot& shot, const ModelPainter& painter, float sunlight) const;

 private:
  struct Pose;

  void drawHead(const Pose& pose, const ModelPainter& painter) const;
  void drawLimbs(const Pose& pose, const ModelPainter& painter) const;
  void drawScarf(const Pose& pose, const ModelPainter& painter) const;
  void drawUmbrella(const Pose& pose, const ModelPainter& painter) const;

  Figure body_;
  Figure head_;
  Figure eyes_;
  Figure ear_;
  Figure earTip_;
  Figure arm_;
  Figure foot_;
  Figure scarf_;
  Figure canopy_;
  Figure handle_;
  std::optional<Figure> usersOwn_;
};

}  // namespace tinyworlds::planet

// Draws the props in sight, instanced by shape. Those that would hide the walker turn to glass.
#pragma once

#include <vector>

#include "scenes/planet/view/ground/ground_atlas.h"
#include "scenes/planet/view/model_painter.h"
#include "scenes/planet/view/shapes/prop_models.h"

namespace tinyworlds::planet {

class PropsView {
 public:
  explicit PropsView(const PropModels& models);

  void build(const Geography& geography, const GroundAtlas& atlas);
  void draw(const Shot& shot, const ModelPainter& painter, bool upright);
  void addInvisibleGhost();
  void drawGhosts(const ModelPainter& painter) const;  // after everything opaque

 private:
  struct Planted {
    const Prop* prop;
    gfx::Instance instance;
  };
  struct Batch {
    Figure figure;
    std::vector<gfx::Instance> instances;
  };
  struct Ghost {
    const Figure* figure;
    gfx::Instance instance;
    float opacity;
  };

  void gather(const Shot& shot, const Planted& planted, bool upright);

  std::vector<Batch> batches_;  // one for each shape, then the user's models, then the windmill's sails
  std::array<int, kPropKinds> userBatch_{};  // by kind; 0 for none
  std::vector<Planted> planted_;
  std::vector<Ghost> ghosts_;
};

}  // namespace tinyworlds::planet

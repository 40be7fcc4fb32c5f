// Draws the comet scene: the photograph as the renderer's backdrop, and the diagrams as its lines and
// sprites.
#pragma once

#include "gfx/renderer.h"
#include "scenes/comet/view/diagrams.h"
#include "scenes/comet/view/photograph.h"

namespace tinyworlds::comet {

// It keeps nothing from one picture to the next, so two scenes can share one.
class View {
 public:
  explicit View(gfx::Device& device) : renderer_(device), photograph_(device) {}

  void prepare(Quality quality);  // before drawing at that level
  void draw(const Shot& shot);

 private:
  gfx::Renderer renderer_;
  gfx::RenderScene scene_;
  Photograph photograph_;
  Diagrams diagrams_;
};

}  // namespace tinyworlds::comet

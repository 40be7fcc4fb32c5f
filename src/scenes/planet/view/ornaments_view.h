// What floats near the start, out of the walker's reach: a balloon, a sailing boat and a few gulls.
#pragma once

#include "scenes/planet/view/model_painter.h"

namespace tinyworlds::planet {

class OrnamentsView {
 public:
  OrnamentsView();

  void draw(const Shot& shot, const ModelPainter& painter) const;

 private:
  void drawGulls(const Shot& shot, const ModelPainter& painter) const;

  Figure balloon_;
  Figure boat_;
  Figure gull_;
};

}  // namespace tinyworlds::planet

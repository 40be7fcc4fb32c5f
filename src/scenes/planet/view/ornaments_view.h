// What floats near the start, out of the walker's reach: a balloon, a sailing boat and a few gulls.
#pragma once

#include "scenes/planet/view/shot.h"

namespace tinyworlds::planet {

class OrnamentsView {
 public:
  OrnamentsView();

  void addTo(gfx::RenderScene& scene, const Shot& shot) const;

 private:
  void addGulls(gfx::RenderScene& scene, const Shot& shot) const;

  gfx::Drawable balloon_;
  gfx::Drawable boat_;
  gfx::Drawable gull_;
};

}  // namespace tinyworlds::planet

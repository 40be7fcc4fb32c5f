// The lift, the ferry, the see-saw, and the fixed decks between them.
#pragma once

#include <array>

#include "scenes/planet/view/moons/picture.h"
#include "scenes/planet/view/shot.h"

namespace tinyworlds::planet::moons {

class Decks {
 public:
  explicit Decks(const Layout& layout);

  void addTo(gfx::RenderScene& scene, const Shot& shot, const Picture& picture) const;

 private:
  std::array<gfx::Drawable, kPerch + 1> decks_;  // by solid, from kLift on
  gfx::Drawable frames_;                         // the lift's mast and the see-saw's rest
  gfx::Drawable propeller_;
};

}  // namespace tinyworlds::planet::moons

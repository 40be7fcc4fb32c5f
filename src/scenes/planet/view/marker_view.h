// The mark where the walker was sent: a ring, and above it a pin or, if there is no way there, a cross.
#pragma once

#include <array>

#include "scenes/planet/view/shot.h"

namespace tinyworlds::planet {

class MarkerView {
 public:
  MarkerView();

  void addTo(gfx::RenderScene& scene, const Shot& shot, const Picture::Target& target);

 private:
  gfx::Drawable pin_;
  gfx::Drawable cross_;
  std::array<glm::vec3, 33> ring_{};
};

}  // namespace tinyworlds::planet

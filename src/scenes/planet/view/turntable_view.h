// The turntables and the crates.
#pragma once

#include <array>

#include "gfx/levels_of_detail.h"
#include "gfx/models/model_drawables.h"
#include "scenes/planet/view/shot.h"
#include "scenes/planet/world/geography.h"

namespace tinyworlds::planet {

class TurntableView {
 public:
  explicit TurntableView(gfx::Device& device);

  void build(const Geography& geography, gfx::Detail detail);
  void addTo(gfx::RenderScene& scene, const Shot& shot, const Picture& picture) const;

 private:
  const Geography* geography_ = nullptr;
  std::array<gfx::Drawable, 2> decks_;
  std::array<gfx::Drawable, 2> turfs_;
  std::optional<gfx::LevelsOfDetail> border_;
  std::optional<gfx::ModelDrawables> usersCrate_;
  gfx::Drawable crateShadow_;
  gfx::Drawable crate_;  // of side 1, standing on the origin
};

}  // namespace tinyworlds::planet

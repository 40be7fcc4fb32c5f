// Draws the turntables and the crates.
#pragma once

#include <array>

#include "scenes/planet/view/model_painter.h"
#include "scenes/planet/world/geography.h"

namespace tinyworlds::planet {

class TurntableView {
 public:
  explicit TurntableView(gfx::Device& device);

  void build(const Geography& geography);

  void draw(const Picture& picture, const Shot& shot, const ModelPainter& painter) const;
  void drawShadow(const CrateShadow& shadow, const Picture& picture, const ModelPainter& painter) const;

 private:
  [[nodiscard]] gfx::Instance turnedBy(std::size_t site, double angle) const;

  std::span<const TurntableSite> sites_;
  std::array<Figure, 2> decks_;
  std::array<Figure, 2> kerbs_;
  Figure crate_;  // of side 1
};

}  // namespace tinyworlds::planet

// Poses the walker, from the picture alone. A user's own model replaces its body, and still bobs, leans and
// squashes.
#pragma once

#include <optional>

#include "scenes/planet/view/shot.h"

namespace tinyworlds::planet {

class WalkerView {
 public:
  explicit WalkerView(gfx::Device& device);

  void addTo(gfx::RenderScene& scene, const Shot& shot, const Picture::Walker& walker) const;

 private:
  struct Pose;

  void addHead(gfx::RenderScene& scene, const Pose& pose) const;
  void addLimbs(gfx::RenderScene& scene, const Pose& pose) const;
  void addScarf(gfx::RenderScene& scene, const Pose& pose) const;
  void addUmbrella(gfx::RenderScene& scene, const Pose& pose) const;

  gfx::Drawable body_;
  gfx::Drawable head_;
  gfx::Drawable eyes_;
  gfx::Drawable ear_;
  gfx::Drawable earTip_;
  gfx::Drawable arm_;
  gfx::Drawable leg_;
  gfx::Drawable foot_;
  gfx::Drawable scarf_;
  gfx::Drawable canopy_;
  gfx::Drawable handle_;
  std::optional<gfx::Drawable> usersOwn_;
};

}  // namespace tinyworlds::planet

// Poses the walker, from the picture alone. A user's own model replaces its body. It plays its own clips, or
// if it has none it bobs, leans and squashes.
#pragma once

#include <optional>

#include "gfx/levels_of_detail.h"
#include "gfx/models/animated_model.h"
#include "scenes/planet/view/shot.h"

namespace tinyworlds::planet {

class WalkerView {
 public:
  explicit WalkerView(gfx::Device& device);

  void addTo(gfx::RenderScene& scene, const Shot& shot, const Picture::Walker& walker);

 private:
  struct Pose;
  using Part = gfx::LevelsOfDetail;

  void addHead(gfx::RenderScene& scene, const Pose& pose) const;
  void addLimbs(gfx::RenderScene& scene, const Pose& pose) const;
  void addScarf(gfx::RenderScene& scene, const Pose& pose) const;
  void addUmbrella(gfx::RenderScene& scene, const Pose& pose) const;

  Part body_;
  Part head_;
  Part eyes_;
  Part ear_;
  Part earTip_;
  Part arm_;
  Part leg_;
  Part foot_;
  gfx::Drawable scarf_;
  gfx::Drawable canopy_;
  gfx::Drawable handle_;
  std::optional<gfx::AnimatedModel> usersOwn_;
};

}  // namespace tinyworlds::planet

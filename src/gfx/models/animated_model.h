// A user's character, ready to draw. It is skinned on the GPU.
#pragma once

#include "gfx/models/gait_player.h"
#include "gfx/models/model_drawables.h"

namespace tinyworlds::gfx {

class AnimatedModel {
 public:
  AnimatedModel(const Asset& asset, const glm::vec3& box);  // as in fitTransform()

  [[nodiscard]] bool animated() const { return player_.animated(); }
  // It holds one pose at a time, so render the scene before the next call.
  void addTo(RenderScene& scene, const glm::mat4& transform, const GaitMotion& motion);

 private:
  GaitPlayer player_;
  std::shared_ptr<const Texture> joints_;  // a row for each matrix
  ModelDrawables drawables_;
};

}  // namespace tinyworlds::gfx

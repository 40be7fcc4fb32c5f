#include "gfx/models/animated_model.h"

#include "gfx/texture.h"

namespace tinyworlds::gfx {

AnimatedModel::AnimatedModel(const Asset& asset, const glm::vec3& box)
    : player_(asset, fitTransform(asset, box)),
      joints_(std::make_shared<const Texture>(
          makeTexture({4, asset.model->rig.joints.size()}, kRgba32f, nullptr))),
      drawables_(ModelDrawables::skinnedBy(asset, joints_, {{0, box.y / 2, 0}, glm::length(box)})) {
  setFilter(*joints_, GL_NEAREST);
}

void AnimatedModel::addTo(RenderScene& scene, const glm::mat4& transform, const GaitMotion& motion) {
  const std::span<const glm::mat4> matrices = player_.jointMatrices(motion);
  fillTexture(*joints_, {0, 0}, {4, matrices.size()}, kRgba32f, matrices.data());
  drawables_.addTo(scene, Instance(transform));
}

}  // namespace tinyworlds::gfx

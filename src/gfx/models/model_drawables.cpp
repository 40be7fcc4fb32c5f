#include "gfx/models/model_drawables.h"

#include <algorithm>
#include <glm/gtc/constants.hpp>

namespace tinyworlds::gfx {
namespace {

// The visible parts, joined by material.
std::map<int, ModelPart> mergedParts(const Asset& asset) {
  std::map<int, ModelPart> merged;
  for (const ModelPart& part : asset.model->parts) {
    if (asset.choices.hiddenParts.contains(part.name)) continue;
    ModelPart& whole = merged[part.material];
    const auto first = static_cast<std::uint32_t>(whole.skin.size());
    for (const std::uint32_t index : part.mesh.indices) whole.mesh.indices.push_back(first + index);
    whole.mesh.vertices.insert(whole.mesh.vertices.end(), part.mesh.vertices.begin(),
                               part.mesh.vertices.end());
    whole.skin.insert(whole.skin.end(), part.skin.begin(), part.skin.end());
  }
  return merged;
}

std::shared_ptr<const Texture> uploaded(const ModelTexture& source) {
  auto texture = std::make_shared<const Texture>(source.image.upload(source.filter));
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, source.wrap.x);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, source.wrap.y);
  return texture;
}

}  // namespace

glm::mat4 fitTransform(const Asset& asset, const glm::vec3& box) {
  const float angle = glm::half_pi<float>() * static_cast<float>(asset.choices.quarterTurns);
  const glm::mat4 turn = place({}, glm::vec3(1), {0, angle, 0});
  Pose rest(asset.model->rig);
  const std::span<const glm::mat4> matrices = rest.jointMatrices(turn);
  Bounds bounds{glm::vec3(1e10F), glm::vec3(-1e10F)};
  for (const ModelPart& part : asset.model->parts) {
    if (asset.choices.hiddenParts.contains(part.name)) continue;
    for (std::size_t i = 0; i < part.skin.size(); ++i) {
      const glm::vec3 point = skinned(part.mesh.vertices[i], part.skin[i], matrices).position;
      bounds = {glm::min(bounds.low, point), glm::max(bounds.high, point)};
    }
  }
  const glm::vec3 crowding = (bounds.high - bounds.low) / box;
  const float scale = 1 / std::max({crowding.x, crowding.y, crowding.z, 1e-10F});
  const glm::vec3 foot((bounds.low.x + bounds.high.x) / 2, bounds.low.y, (bounds.low.z + bounds.high.z) / 2);
  return place(-foot * scale, glm::vec3(scale)) * turn;
}

template <typename Finish>
ModelDrawables::ModelDrawables(const Asset& asset, Finish finish) {
  const Model& model = *asset.model;
  std::map<int, std::shared_ptr<const Texture>> textures{{-1, nullptr}};
  const auto texture = [&](int index) {
    if (!textures.contains(index)) textures[index] = uploaded(model.textures[index]);
    return textures[index];
  };
  for (auto& [index, part] : mergedParts(asset)) {
    const ModelMaterial& material = model.materials[index];
    Drawable& drawable = drawables_.emplace_back();
    drawable.material = material.surface;
    drawable.texture = texture(material.colourTexture);
    drawable.emissionTexture = texture(material.emissionTexture);
    finish(part, drawable);
  }
}

ModelDrawables ModelDrawables::atRest(const Asset& asset, const glm::vec3& box, const Paint& motion,
                                      Caster caster) {
  Pose rest(asset.model->rig);
  const std::span<const glm::mat4> matrices = rest.jointMatrices(fitTransform(asset, box));
  return {asset, [&](ModelPart& part, Drawable& drawable) {
            for (std::size_t i = 0; i < part.skin.size(); ++i) {
              Vertex& vertex = part.mesh.vertices[i] = skinned(part.mesh.vertices[i], part.skin[i], matrices);
              vertex.sway = motion.swayTop * vertex.position.y / box.y;
              vertex.quiver = motion.quiverTop * vertex.position.y / box.y;
            }
            drawable.mesh = Mesh(part.mesh);
            drawable.material.caster = caster;
          }};
}

ModelDrawables ModelDrawables::skinnedBy(const Asset& asset, const std::shared_ptr<const Texture>& joints,
                                         const Sphere& reach) {
  return {asset, [&](const ModelPart& part, Drawable& drawable) {
            drawable.mesh = Mesh(part.mesh);
            drawable.mesh.attachSkin(part.skin, reach);
            drawable.joints = joints;
            drawable.material.triangles = TriangleSize::tiny;
          }};
}

std::optional<ModelDrawables> drawablesOfSlot(const Device& device, std::string_view slot,
                                              const glm::vec3& box, const Paint& motion, Caster caster) {
  const Asset* asset = device.assets.find(slot);
  return asset == nullptr ? std::nullopt : std::optional(ModelDrawables::atRest(*asset, box, motion, caster));
}

}  // namespace tinyworlds::gfx

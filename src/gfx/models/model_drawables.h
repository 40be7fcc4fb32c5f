// A user's model on the GPU: turned and trimmed as the user chose, with one drawable for each material.
#pragma once

#include <vector>

#include "gfx/models/asset_library.h"
#include "gfx/render_scene.h"

namespace tinyworlds::gfx {

// Turns the rest pose's visible parts, scales them evenly to fit a box of this size, and stands them on y =
// 0, centred in x and z.
glm::mat4 fitTransform(const Asset& asset, const glm::vec3& box);

class ModelDrawables {
 public:
  // Fitted to the box, in its rest pose. Of the paint, only the sway and the quiver at the top count.
  static ModelDrawables atRest(const Asset& asset, const glm::vec3& box, const Paint& motion = {},
                               Caster caster = Caster::dynamic);
  // Moved on the GPU by the matrices in `joints`, and never out of `reach`.
  static ModelDrawables skinnedBy(const Asset& asset, const std::shared_ptr<const Texture>& joints,
                                  const Sphere& reach);

  void addTo(RenderScene& scene, const Instance& instance) const {
    for (const Drawable& drawable : drawables_) scene.add(drawable, instance);
  }

 private:
  template <typename Finish>
  ModelDrawables(const Asset& asset, Finish finish);

  std::vector<Drawable> drawables_;
};

// The slot's model at rest, if the user has one.
std::optional<ModelDrawables> drawablesOfSlot(const Device& device, std::string_view slot,
                                              const glm::vec3& box, const Paint& motion = {},
                                              Caster caster = Caster::dynamic);

}  // namespace tinyworlds::gfx

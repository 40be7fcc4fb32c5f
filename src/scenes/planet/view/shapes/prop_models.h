// The shapes of the props, on the CPU. Each kind has a few variants, each at three levels of detail, modelled
// at the kind's usual size, standing on the origin and facing +z. A user's own models replace them.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "gfx/model.h"
#include "scenes/planet/world/geography.h"

namespace tinyworlds::planet {

enum class Detail { fine, plain, coarse };

template <typename T>
constexpr T byDetail(Detail detail, T fine, T plain, T coarse) {
  return detail == Detail::fine ? fine : (detail == Detail::plain ? plain : coarse);
}

class PropModels {
 public:
  static constexpr int kVariants = 3;
  static constexpr int kDetails = 3;
  static constexpr int kShapes = kPropKinds * kVariants * kDetails;

  explicit PropModels(gfx::Device& device);

  [[nodiscard]] static int shapeIndex(const Prop& prop, Detail detail);
  [[nodiscard]] static PropKind kindOf(int shape) {
    return static_cast<PropKind>(shape / (kVariants * kDetails));
  }
  [[nodiscard]] const gfx::MeshData& shape(int index) const { return shapes_[index]; }
  [[nodiscard]] const gfx::MeshData& shadowShape(const Prop& prop) const;
  [[nodiscard]] const gfx::Model* userModel(PropKind kind) const;  // null for none

 private:
  std::vector<gfx::MeshData> shapes_;
  std::optional<gfx::Model> tree_;
  std::optional<gfx::Model> rock_;
  std::optional<gfx::Model> house_;
};

// Stands a model on the prop's place: upright, or by the mistake of upright-props.
glm::mat4 propTransform(const Prop& prop, bool upright = true);

gfx::MeshData treeShape(PropKind kind, int variant, Detail detail);  // bushes too
gfx::MeshData rockShape(int variant, Detail detail);
gfx::MeshData flowerShape(PropKind kind, int variant, Detail detail);    // mushrooms too
gfx::MeshData buildingShape(PropKind kind, int variant, Detail detail);  // lanterns too
gfx::MeshData windmillSails();                                           // they turn about z

// Places on the models, for what moves or shines there.
inline constexpr glm::vec3 kChimneyTop{0.36F, 1.72F, -0.12F};
inline constexpr glm::vec3 kLanternFlame{0, 0.74F, 0.2F};
inline constexpr glm::vec3 kLighthouseLamp{0, 2.22F, 0};

}  // namespace tinyworlds::planet

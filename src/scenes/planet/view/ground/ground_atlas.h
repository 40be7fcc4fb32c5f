// One picture of the whole ground, baked once: the props' shadows (red), their contact shade (green), and two
// patterns of noise (blue is fine, alpha broad). With it a pixel of ground costs a single texture fetch.
#pragma once

#include <glm/ext/vector_uint4_sized.hpp>
#include <vector>

#include "gfx/shade_mask.h"
#include "gfx/texture.h"
#include "scenes/planet/view/shapes/prop_models.h"
#include "scenes/planet/world/geography.h"

namespace tinyworlds::planet {

class GroundAtlas {
 public:
  GroundAtlas(const Geography& geography, const PropModels& models, int faceTexels);  // a multiple of 128

  [[nodiscard]] gfx::Texture upload() const;
  [[nodiscard]] glm::vec2 uv(int face, const glm::vec2& point) const;
  // The sunlight (x) and skylight (y) that reach the ground, from 0 to 1.
  [[nodiscard]] glm::vec2 lightAt(int face, const glm::vec2& point) const;
  [[nodiscard]] glm::vec2 lightAt(const glm::vec3& up) const;

 private:
  [[nodiscard]] glm::vec2 texelOnFace(const glm::vec2& point) const;
  [[nodiscard]] glm::ivec2 corner(int face) const { return glm::ivec2(face % 3, face / 3) * faceTexels_; }
  [[nodiscard]] glm::ivec2 size() const { return glm::ivec2(3, 2) * faceTexels_; }
  void bakeFace(int face, const Geography& geography, const PropModels& models,
                std::span<const std::uint8_t> pattern);
  void addBroadNoise(int face);
  void castShadow(gfx::ShadeMask& mask, int face, const Prop& prop, const gfx::MeshData& shape,
                  const Geography& geography) const;

  int faceTexels_;
  std::vector<glm::u8vec4> texels_;
};

}  // namespace tinyworlds::planet

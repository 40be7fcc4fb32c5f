// Sunlight and skylight on what stands still, worked out once on the CPU.
// For each direction that light comes from, everything is flattened along it onto the ground, and a mask
// keeps the greatest height that landed on each texel. A point is in shadow if it is lower than that.
#pragma once

#include <vector>

#include "gfx/mesh_builder.h"
#include "gfx/shade_mask.h"

namespace tinyworlds::village {

inline constexpr glm::vec3 kToSun(-0.68F, 0.64F, 0.35777F);  // a unit vector

class LightBake {
 public:
  explicit LightBake(std::initializer_list<const gfx::MeshData*> casters);

  // Darkens each vertex where the sky is hidden from it, and puts its share of the sun in its alpha.
  void apply(gfx::MeshData& mesh) const;

  // From 0 to 1.
  [[nodiscard]] float sunAt(const glm::vec3& point) const;
  // The same for the sun and the sky at places on the ground, `step` apart in x.
  void alongGround(glm::vec2 first, float step, std::span<float> sun, std::span<float> sky) const;

 private:
  struct HeightMap {
    HeightMap(const glm::vec3& direction, int side);

    glm::vec3 toLight;
    glm::vec2 lean;  // across the ground, for each metre up the ray
    gfx::ShadeMask heights;

    void add(std::span<const glm::vec3> corners);  // three for each triangle
    [[nodiscard]] glm::vec2 texel(const glm::vec3& point) const;
    [[nodiscard]] float light(const glm::vec3& point, float softness) const;
  };

  HeightMap sun_;
  std::vector<HeightMap> sky_;
  gfx::ShadeMask groundShadow_;
  gfx::ShadeMask groundShade_;
};

}  // namespace tinyworlds::village

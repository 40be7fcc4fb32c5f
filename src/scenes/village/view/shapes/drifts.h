// Where the flowers grow. The ground's picture has them too, so that a few meshes make a thick drift.
#pragma once

#include <cmath>

#include "gfx/mesh_builder.h"
#include "scenes/village/world/layout.h"
#include "techniques/noise.h"

namespace tinyworlds::village {

inline constexpr glm::vec3 kDaisy = gfx::rgb(0xfffaf0);
inline constexpr glm::vec3 kPoppy = gfx::rgb(0xf86878);
inline constexpr glm::vec3 kButtercup = gfx::rgb(0xffd850);
inline constexpr glm::vec3 kLavender = gfx::rgb(0x9078e8);

inline bool isMeadow(const Layout& layout, glm::vec2 at) {
  return layout.toRim(at) < -0.08F && layout.toPaving(at) > 0.06F && layout.toWater(at) > 0.2F &&
         glm::distance(at, layout.garden.centre) > 1.3F;
}

inline glm::vec2 anywhereWithin(float radius, Random& random) {
  const float angle = random.between(0.0F, 6.283F);
  return heading(angle) * radius * std::sqrt(random.between(0.0F, 1.0F));
}

// It is of one flower, and thins out toward its ends.
struct Drift {
  glm::vec2 from;
  glm::vec2 to;
  glm::vec3 colour;

  [[nodiscard]] glm::vec2 anywhere(Random& random) const {
    const float along = random.between(0.0F, 1.0F);
    return glm::mix(from, to, along) + anywhereWithin(0.15F + 1.3F * along * (1 - along), random);
  }
};

inline constexpr std::array kDrifts{
    Drift{{-1.6F, 3.2F}, {-3.0F, 2.4F}, kDaisy},     Drift{{0.7F, 3.5F}, {3.2F, 2.3F}, kPoppy},
    Drift{{-0.9F, 8.3F}, {2.0F, 8.3F}, kDaisy},      Drift{{-2.6F, 7.0F}, {-5.4F, 6.6F}, kPoppy},
    Drift{{-6.6F, 4.9F}, {-5.9F, 3.1F}, kButtercup}, Drift{{5.0F, 1.2F}, {5.6F, 2.5F}, kLavender},
    Drift{{-5.6F, 2.3F}, {-4.9F, 2.6F}, kLavender},  Drift{{1.6F, -3.6F}, {3.3F, -2.0F}, kButtercup},
    Drift{{-2.4F, -7.6F}, {-4.6F, -6.6F}, kPoppy},   Drift{{0.9F, -8.2F}, {3.6F, -7.9F}, kDaisy},
    Drift{{8.2F, -2.2F}, {7.2F, -4.9F}, kDaisy},     Drift{{-8.4F, 0.4F}, {-7.9F, 3.0F}, kLavender}};

}  // namespace tinyworlds::village

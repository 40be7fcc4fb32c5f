// Trees and bushes, standing on the origin. Draw them with Shading::foliage. Every level of detail of one
// seed has much the same outline, so the coarse one can cast the others' shadow.
#pragma once

#include "gfx/mesh_builder.h"

namespace tinyworlds::kit {

struct Foliage {
  glm::vec3 deep;        // underneath and inside
  glm::vec3 bright;      // on top
  glm::vec3 fruit{0};    // or flowers; black for none
  bool inBloom = false;  // its cards show flowers, which pass light on from one to the next
};

inline constexpr Foliage kGreenLeaves{gfx::rgb(0x2c7048), gfx::rgb(0xa2cc52)};
inline constexpr Foliage kBlossom{gfx::rgb(0xb05888), gfx::rgb(0xecbccc), {}, true};
inline constexpr Foliage kAutumnLeaves{gfx::rgb(0xb85c2c), gfx::rgb(0xf0bc50)};
inline constexpr Foliage kNeedles{gfx::rgb(0x1c5448), gfx::rgb(0x64a860)};

// In metres.
struct TreeSize {
  float height;
  float radius;                        // of the crown
  float crownHeight = 1.75F * radius;  // the rest is bare trunk
};

// `leafiness` multiplies the number of cards of a fine one, and makes them smaller to match.
gfx::MeshData broadleaf(const TreeSize& size, const Foliage& foliage, gfx::Detail detail, std::uint32_t seed,
                        float leafiness = 1);
gfx::MeshData bush(float radius, const Foliage& foliage, gfx::Detail detail, std::uint32_t seed,
                   float leafiness = 1);
gfx::MeshData conifer(const TreeSize& size, const Foliage& foliage, gfx::Detail detail, std::uint32_t seed,
                      float leafiness = 1);

}  // namespace tinyworlds::kit

// What each quality level turns off, shrinks or caches. The renderer and the views read nothing else about
// it.
#pragma once

#include <array>

#include "gfx/material.h"
#include "gfx/mesh_builder.h"

namespace tinyworlds::gfx {

inline constexpr int kMaxPointLights = 16;  // as in shaders/lighting.glsl

struct QualityLevel {
  // Light at each pixel in floating point, with soft shadows, ambient occlusion, reflections, bloom and depth
  // of field. Without it, light and tone mapping are worked out at the vertices.
  bool hdr;
  int samples;          // of MSAA; 0 for no anti-aliasing
  bool msaaInSoftware;  // if false, a software rasteriser runs an edge filter instead
  int pointLights;

  int shadowMapSize;              // texels a side
  TriangleSize pixelShadowsFrom;  // smaller triangles read the shadow map at their vertices
  bool allCasters;                // if false: no minor casters, simpler meshes, and static ones are cached

  bool fullTextures;  // if false, the sky's picture is half as large and not filtered

  Detail detail;         // of the meshes near the camera
  float detailDistance;  // metres; beyond it they are one step coarser
  float terrainDensity;  // vertices a metre, relative to medium
  float grassDensity;    // relative to medium
  float spriteDensity;   // of dust, smoke and far clouds
};

// clang-format off
inline constexpr std::array<QualityLevel, 3> kQualityTable{{
    // low
    {.hdr = false, .samples = 0, .msaaInSoftware = false, .pointLights = 4,
     .shadowMapSize = 768, .pixelShadowsFrom = TriangleSize::large, .allCasters = false,
     .fullTextures = false,
     .detail = Detail::plain, .detailDistance = 10.5F, .terrainDensity = 0.5F, .grassDensity = 0.07F, .spriteDensity = 0.6F},
    // medium
    {.hdr = false, .samples = 4, .msaaInSoftware = false, .pointLights = 8,
     .shadowMapSize = 1280, .pixelShadowsFrom = TriangleSize::usual, .allCasters = false,
     .fullTextures = true,
     .detail = Detail::fine, .detailDistance = 17, .terrainDensity = 1, .grassDensity = 1, .spriteDensity = 1},
    // high
    {.hdr = true, .samples = 4, .msaaInSoftware = true, .pointLights = kMaxPointLights,
     .shadowMapSize = 3072, .pixelShadowsFrom = TriangleSize::tiny, .allCasters = true,
     .fullTextures = true,
     .detail = Detail::fine, .detailDistance = 200, .terrainDensity = 1.75F, .grassDensity = 2, .spriteDensity = 1},
}};
// clang-format on

}  // namespace tinyworlds::gfx
